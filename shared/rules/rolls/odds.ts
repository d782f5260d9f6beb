import type { Bonus, Outcome } from "./records.ts";

/** What Influence, Aid, Sabotage, a Setback, an Insight and a Misstep are each worth. */
export const EDGE = 2;

export const sumOfBonuses = (bonuses: readonly Bonus[]): number => bonuses.reduce((sum, { value }) => sum + value, 0);

export const totalOf = (faces: readonly number[], bonus: number): number => faces.reduce((a, b) => a + b, bonus);

function outcomeAt(total: number): Outcome {
  if (total <= 2) return "disaster";
  if (total >= 12) return "triumph";
  return total >= 7 ? "success" : "complication";
}

/** A1. Double ones are a Disaster whatever is added. */
export const outcomeOf = (faces: readonly number[], bonus: number): Outcome =>
  faces.every((face) => face === 1) ? "disaster" : outcomeAt(totalOf(faces, bonus));

/** How many of the 36 throws give each outcome. */
export type Odds = Record<Outcome, number>;

export function oddsAt(bonus: number): Odds {
  const odds = { disaster: 1, complication: 0, success: 0, triumph: 0 };
  for (let sum = 3; sum <= 12; sum++) odds[outcomeAt(sum + bonus)] += 6 - Math.abs(sum - 7);
  return odds;
}

/** The chance of a Success or better, from 0 to 1. */
export const chanceOf = (odds: Odds): number => (odds.success + odds.triumph) / 36;
