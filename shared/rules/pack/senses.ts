import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { cellDistance, sameCell } from "../../map/cells.ts";
import { findPath } from "../../map/paths.ts";
import { byName, creaturesIn, isAble, isBodiless } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { canSee } from "../lair/vision.ts";

/** How far the noise of a fight carries, in steps along the floor and through doors. */
const EARSHOT = 12;

/** Everyone else in its scene who is on their feet, has a body and is not hiding. */
export const othersAbout = (view: View, creature: Creature): Creature[] =>
  creaturesIn(view, creature.scene).filter(
    (other) => other.id !== creature.id && !other.hidden && isAble(other) && !isBodiless(other),
  );

export const nearestTo =
  (from: Cell) =>
  (a: Creature, b: Creature): number =>
    cellDistance(from, a) - cellDistance(from, b) || a.endurance - b.endurance || byName(a, b);

function canHear(view: View, creature: Creature, other: Creature): boolean {
  if (cellDistance(creature, other) > EARSHOT) return false;
  return findPath(view, creature.scene, creature, other, { maxSteps: EARSHOT, through: "doors" }) !== null;
}

/** Those of some others whom a creature sees or, if it sees none of them, hears. */
export function noticed(view: View, creature: Creature, others: readonly Creature[]): Creature[] {
  const seen = others.filter((other) => sameCell(creature, other) || canSee(view, creature, other));
  return seen.length > 0 ? seen : others.filter((other) => canHear(view, creature, other));
}

export const distanceToNearest = (from: Cell, others: readonly Cell[]): number =>
  others.reduce((least, other) => Math.min(least, cellDistance(from, other)), Number.POSITIVE_INFINITY);
