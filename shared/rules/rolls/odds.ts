import type { Bonus, Outcome } from "./records.ts";

/** What Influence, Aid, Sabotage, a Setback, an Insight and a Misstep are each worth. */
export const EDGE = 2;

export const sumOfBonuses = (bonuses: readonly Bonus[]): number => bonuses.reduce((sum, { value }) => sum + value, 0);

export const totalOf = (faces: readonly number[], bonus: number): number => faces.reduce((a, b) => a + b, bonus);

/** A1. Double ones are a Disaster whatever is added. */
export function outcomeOf(faces: readonly number[], bonus: number): Outcome {
  const total = totalOf(faces, bonus);
  if (total <= 2 || faces.every((face) => face === 1)) return "disaster";
  if (total >= 12) return "triumph";
  return total >= 7 ? "success" : "complication";
}

/** How many of the 36 throws give each outcome. */
export type Odds = Record<Outcome, number>;

export function oddsAt(bonus: number): Odds {
  const odds = { disaster: 0, complication: 0, success: 0, triumph: 0 };
  for (let first = 1; first <= 6; first++) {
    for (let second = 1; second <= 6; second++) odds[outcomeOf([first, second], bonus)]++;
  }
  return odds;
}

/** The chance of a Success or better, from 0 to 1. */
export const chanceOf = (odds: Odds): number => (odds.success + odds.triumph) / 36;
