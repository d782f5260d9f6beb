import type { View } from "../../engine/game.ts";
import { question } from "../../engine/question.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";

/** The percent of its usual feet that a creature has. Every answer counts. */
export const feetPercent = question<[view: View, creature: CreatureId], number>();

/** Any answer takes a creature's Major Action. */
export const lacksMajor = question<[view: View, creature: CreatureId], true>();

/** How many times the usual feet a step into a cell takes, where it is more than once. */
export const stepFactor = question<[view: View, mover: Creature, to: Cell], number>();

export const shareOfFeet = (view: View, creature: CreatureId): number =>
  feetPercent.all(view, creature).reduce((share, percent) => (share * percent) / 100, 1);

/** C2 and E2. What a creature has at the start of its turn. */
export function allowanceOf(view: View, { id, nature }: Creature): { feet: number; major: number } {
  const { feetPerTurn, jailerFeet } = view.ruleset.the.combat;
  const feet = Math.floor((nature === "jailer" ? jailerFeet : feetPerTurn) * shareOfFeet(view, id));
  return { feet: Math.min(9999, feet), major: lacksMajor.ask(view, id) ? 0 : 1 };
}
