import { applyChanges } from "../../engine/changes.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { cellDistance, sameCell } from "../../map/cells.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { canStep } from "../../map/steps.ts";
import type { Creature, Weapon } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { isByTheBook } from "../effects/house.ts";
import { audienceFor } from "./harm.ts";
import { announceArrival, tellWalk, untilHalted, wayFor } from "./movement.ts";

export interface Push {
  /** The cell that it leads away from, or with `pull` towards. */
  readonly from: Cell;
  readonly feet: number;
  readonly pull?: boolean;
}

/** E6. */
export const isImmovable = ({ nature, traits }: Creature): boolean =>
  nature === "jailer" || traits.includes("steadfast");

/** The cells that a push takes a creature through, in a straight line, until a wall or a body stops it. */
export function pushPath(view: View, creature: Creature, { from, feet, pull = false }: Push): Cell[] {
  const apart = cellDistance(from, creature);
  if (apart === 0 || isImmovable(creature) || creature.carrier) return [];
  const { canStop } = wayFor(view, creature);
  const steps: Cell[] = [];
  for (let count = 1; count <= feet / FEET_PER_CELL; count++) {
    const moved = (axis: "x" | "y"): number => {
      const gap = (creature[axis] - from[axis]) * (pull ? -1 : 1);
      return creature[axis] + Math.sign(gap) * Math.round((Math.abs(gap) * count) / apart);
    };
    const to = { x: moved("x"), y: moved("y") };
    const isOpen = canStop(to) && canStep(view, creature.scene, steps.at(-1) ?? creature, to);
    if (!isOpen) break;
    steps.push(to);
    if (sameCell(to, from)) break;
  }
  return [...untilHalted(view, creature, steps, "push")];
}

/** It costs the creature no feet. On a stage with no map nobody changes place, but a hold still breaks. */
export function push(play: Play, id: CreatureId, given: Push, by: Creature | undefined, because = ""): void {
  const creature = play.get("creatures", id);
  const steps = pushPath(play.game, creature, given);
  const resisted = isImmovable(creature);
  const hasMap = creature.scene !== null && creature.scene in play.game.maps;
  const feet = hasMap || resisted ? steps.length * FEET_PER_CELL : given.feet;
  const named = { target: who(creature), ...(by && { actor: who(by) }) };
  play.tell(
    { kind: "pushed", ...named, feet, pull: given.pull ?? false, resisted, because },
    audienceFor(play, creature),
  );
  if (resisted) return;
  play.patch("creatures", id, { ...steps.at(-1) });
  if (steps.length > 0) tellWalk(play, creature, steps);
  play.announce({ type: "pushed", creature: id, from: { x: creature.x, y: creature.y }, steps });
  if (steps.length > 0) play.announce({ type: "walked", creature: id, steps });
  if (steps.length > 0) announceArrival(play, { actor: creature, steps });
}

/** E6. */
export const shoveFrom = (view: View, { x, y }: Cell): Push => ({
  from: { x, y },
  feet: view.ruleset.the.effects.shoveFeet,
});

/** For a `plan`. */
export function checkShove(view: View, target: Creature, { ranged }: Weapon): void {
  if (isByTheBook(view)) refuse("This table plays by the book, which has no shove.");
  if (ranged) refuse("Only a melee attack can shove.");
  if (isImmovable(target)) refuse(`${target.name} cannot be moved.`);
}

/** Where a shove would take its target, once the attacker has walked up to `from`. */
export function shovePath(view: View, actor: Creature, target: Creature, from: Cell): Cell[] {
  const arrived = applyChanges(view, [
    { collection: "creatures", key: actor.id, after: { ...actor, x: from.x, y: from.y } },
  ]);
  return pushPath(arrived, target, shoveFrom(view, from));
}
