import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, creatureId, MAX_MAP_CELLS } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { isHeld } from "../conditions/bearing.ts";
import { isAble } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { isWitnessed, keepersOf, who } from "../creatures/witnesses.ts";
import { type Aim, aimOf, caughtIn, cellsOf } from "../effects/area.ts";
import { windUpOf } from "./readiness.ts";
import type { Ability, WindUp } from "./records.ts";
import { abilityOf } from "./repertoire.ts";
import { reaches, release } from "./use.ts";

/** Nothing once it is broken: its creature is held, felled or gone, or has the ability no more. */
function pending(view: View, wound: WindUp): { user: Creature; ability: Ability; aim: Aim } | undefined {
  const user = wound.creature && view.creatures[wound.creature];
  const ability = user && abilityOf(view, user, wound.ability);
  if (!user || !ability?.windUp || !isAble(user) || user.scene !== wound.scene || isHeld(view, user.id)) return;
  // A cone or a line keeps its direction, but the middle of a burst has to stay a cell.
  const kept = (at: number): number =>
    ability.area.shape === "burst" ? Math.min(MAX_MAP_CELLS - 1, Math.max(0, at)) : at;
  const at = { x: kept(user.x + wound.offset.dx), y: kept(user.y + wound.offset.dy) };
  const aim = { ...aimOf(user, at), target: wound.target };
  if (ability.area.shape !== "one") return { user, ability, aim };
  // It follows one target for as long as that one is in its reach.
  const target = wound.target && view.creatures[wound.target];
  const followed = target && target.scene === user.scene && aimOf(user, target);
  const isFollowed = followed && reaches(view, user, ability, followed);
  return { user, ability, aim: isFollowed ? followed : { ...aimOf(user), target: null } };
}

function breakOff(play: Play, { id, creature, name }: WindUp): void {
  play.remove("windUps", id);
  const user = creature && play.game.creatures[creature];
  if (!user) return;
  const audience = isWitnessed(play.game, user) ? undefined : keepersOf(play.game, user.id);
  play.tell({ kind: "windUpBroken", actor: who(user), name }, audience);
}

export function land(play: Play, wound: WindUp): void {
  const due = pending(play.game, wound);
  play.remove("windUps", wound.id);
  if (due) release(play, due.user, due.ability, due.aim);
  else breakOff(play, wound);
}

/** E3. Keeps each area with its creature, and drops those that are broken. */
export function settleWindUps(play: Play): void {
  for (const wound of Object.values(play.game.windUps)) {
    const due = pending(play.game, wound);
    if (!due) {
      breakOff(play, wound);
      continue;
    }
    const { area, name } = due.ability;
    const caught = caughtIn(play.game, area, due.aim).map(({ id }) => id);
    const cells = area.shape === "one" && caught.length === 0 ? [] : cellsOf(play.game, area, due.aim);
    const now = { ...wound, name, catches: area.catches, side: due.user.side, cells, caught };
    if (JSON.stringify(now) !== JSON.stringify(wound)) play.put("windUps", now);
  }
}

/** The wound-up areas that the viewer knows of which would catch a creature that stood on a cell. */
export const windUpsOver = (view: View, { id, scene, side }: Creature, at: Cell): WindUp[] =>
  Object.values(view.windUps).filter((it) => {
    const isFoe = it.side !== side && it.side !== "bystanders" && side !== "bystanders";
    const counts = it.catches === "all" || (it.catches === "foes" ? isFoe : it.side === side);
    return it.scene === scene && it.creature !== id && counts && it.cells.some((cell) => sameCell(cell, at));
  });

/** For the GM, above all outside a fight, where no next turn comes. */
export const endWindUp = command({
  shape: z.object({ creature: creatureId, lands: z.boolean() }),
  by: "gm",
  plan(view, { creature, lands }) {
    const { name } = findCreature(view, creature);
    return { wound: windUpOf(view, creature) ?? refuse(`${name} has nothing wound up.`), lands };
  },
  apply: (play, { wound, lands }) => (lands ? land : breakOff)(play, wound),
  label: ({ wound, lands }) => `${lands ? "landing" : "breaking off"} ${wound.name}`,
});
