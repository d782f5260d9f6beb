import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { cellDistance, centreOf } from "../../map/cells.ts";
import { geometryOf } from "../../map/geometry.ts";
import { isClear } from "../../map/lines.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { findPath } from "../../map/paths.ts";
import { isAble, isInPlay } from "../creatures/condition.ts";
import type { Creature, Weapon } from "../creatures/records.ts";
import { checkFeet, stepsLeft, tellStoppedShort, walkPath, wayFor } from "./movement.ts";
import { turnOf } from "./order.ts";

/** In steps. The search spreads evenly, so with no bound one walled-off target would flood the whole map. */
const LONGEST_APPROACH = 40;

function rangeOf(view: View, { heft }: Weapon): number {
  const { rangeFeet, heavyRangeFeet } = view.ruleset.the.combat;
  return Math.floor((heft === "heavy" ? heavyRangeFeet : rangeFeet) / FEET_PER_CELL);
}

/** C3. Whether a target would be in reach from a cell, with a weapon or with none. With no map, always (C2). */
export function reachTest(
  view: View,
  actor: Creature,
  target: Creature,
  weapon: Weapon | null,
): (from: Cell) => boolean {
  if (actor.scene === null || actor.scene !== target.scene) return () => false;
  const geometry = geometryOf(view, actor.scene);
  if (!geometry || turnOf(view, actor.id)?.waived) return () => true;
  const range = weapon?.ranged ? rangeOf(view, weapon) : 1;
  const passer = weapon?.ranged ? "sight" : "body";
  return (from) => cellDistance(from, target) <= range && isClear(geometry, centreOf(from), centreOf(target), passer);
}

export const isInReach = (view: View, actor: Creature, target: Creature, weapon: Weapon | null = null): boolean =>
  reachTest(view, actor, target, weapon)(actor);

/** The shortest walk that brings a target into reach, even past this turn's feet: empty if it is in reach, null if there is none. */
export function approach(view: View, actor: Creature, target: Creature, weapon: Weapon | null = null): Cell[] | null {
  const reaches = reachTest(view, actor, target, weapon);
  if (reaches(actor)) return [];
  if (actor.scene !== target.scene) return null;
  const way = wayFor(view, actor, LONGEST_APPROACH);
  const shortest = findPath(view, actor.scene, actor, reaches, way);
  if (!shortest || way.isVacant(shortest.at(-1) ?? actor)) return shortest;
  // Nobody stands over the fallen who has the feet to stand beside them.
  const maxSteps = Math.min(LONGEST_APPROACH, stepsLeft(view, actor));
  return findPath(view, actor.scene, actor, reaches, { ...way, canStop: way.isVacant, maxSteps }) ?? shortest;
}

/** For a `plan`: the approach, if this turn's feet allow it. */
export function planApproach(view: View, actor: Creature, target: Creature, weapon: Weapon | null = null): Cell[] {
  if (actor.scene === null || actor.scene !== target.scene) refuse(`${target.name} is not in this scene.`);
  const steps =
    approach(view, actor, target, weapon) ??
    refuse(`${actor.name} has no way to ${target.name} within ${LONGEST_APPROACH * FEET_PER_CELL} feet.`);
  checkFeet(view, actor, steps);
  return steps;
}

/** For an `apply`: walks the approach, and says whether the target truly is in reach at its end. */
export function closeIn(
  play: Play,
  actor: CreatureId,
  target: CreatureId,
  steps: readonly Cell[],
  weapon: Weapon | null = null,
): boolean {
  const wasInPlay = isInPlay(play.get("creatures", target));
  const isThere = walkPath(play, actor, steps);
  const [arrived, sought] = [play.get("creatures", actor), play.get("creatures", target)];
  // Whatever the walk set off may have felled either of them.
  if ((!isThere && !isAble(arrived)) || wasInPlay !== isInPlay(sought)) return false;
  if (isInReach(play.game, arrived, sought, weapon)) return true;
  if (isThere) tellStoppedShort(play, arrived);
  return false;
}
