import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { turnOf } from "../combat/order.ts";
import { isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { type Aim, aimOf, isAimed, isInRange } from "../effects/area.ts";
import { fallingOn, runEffects, showArea } from "../effects/run.ts";
import type { BookSpell } from "./records.ts";

/** Where a spell is pointed: at a creature, or else at a cell. */
export interface Pointing {
  readonly target: CreatureId | null;
  readonly at: Cell | null;
}

/** E9. Refuses a spell of the book that cannot be cast so. It is asked again once a waiting roll is settled. */
export function planAim(view: View, caster: Creature, { name, area }: BookSpell, { target: id, at }: Pointing): Aim {
  if (caster.scene === null) refuse(`${caster.name} is in no scene.`);
  if (!isAimed(area)) return aimOf(caster);
  const map = view.maps[caster.scene];
  const target = id && findCreature(view, id);
  if (target && target.scene !== caster.scene) refuse(`${target.name} is not in this scene.`);
  if (target && !isInPlay(target)) refuse(`${target.name} is ${target.state}.`);
  const aim = aimOf(caster, target || (map && area.shape !== "one" && at) || refuse(`${name} needs a target.`));
  if (map && (aim.at.x >= map.width || aim.at.y >= map.height)) refuse("That is off the map.");
  if (turnOf(view, caster.id)?.waived || isInRange(view, area, aim)) return aim;
  const isPointed = area.shape === "cone" || area.shape === "line";
  return refuse(isPointed ? "Point it away from its caster." : `${name} reaches ${area.range} feet, in a clear line.`);
}

export function workBookSpell(play: Play, caster: Creature, spell: BookSpell, pointing: Pointing): void {
  const aim = planAim(play.game, caster, spell, pointing);
  const occasion = fallingOn(play.game, spell.area, aim);
  showArea(play, spell.area, aim);
  runEffects(play, spell.effects, {
    ...occasion,
    cause: { kind: "spell", name: spell.name },
    targets: occasion.targets.filter((id) => play.get("creatures", id).nature !== "jailer"),
  });
}
