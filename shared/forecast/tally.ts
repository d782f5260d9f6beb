import type { CreatureId } from "../engine/values.ts";

export const PLAYS = 1000;
/** A fight that lasts longer counts as undecided. */
export const MAX_ROUNDS = 30;

/** What came of some plays, for the cult. Each number counts plays. */
export interface Tally {
  readonly plays: number;
  readonly won: number;
  readonly lost: number;
  /** By how many rounds the fight took. */
  readonly rounds: Counts;
  /** By how many of the cult died, and by how many were down at the end, dead or not. */
  readonly deaths: Counts;
  readonly falls: Counts;
  readonly deathsOf: Counts<CreatureId>;
  readonly fallsOf: Counts<CreatureId>;
}

export type Counts<Key extends string | number = number> = Readonly<Partial<Record<Key, number>>>;

export const NO_PLAYS: Tally = {
  plays: 0,
  won: 0,
  lost: 0,
  rounds: {},
  deaths: {},
  falls: {},
  deathsOf: {},
  fallsOf: {},
};

function addCounts(a: Counts<string>, b: Counts<string>): Counts<string> {
  const sum = { ...a };
  for (const key in b) sum[key] = (sum[key] ?? 0) + (b[key] ?? 0);
  return sum;
}

export const addTallies = (a: Tally, b: Tally): Tally => ({
  plays: a.plays + b.plays,
  won: a.won + b.won,
  lost: a.lost + b.lost,
  rounds: addCounts(a.rounds, b.rounds),
  deaths: addCounts(a.deaths, b.deaths),
  falls: addCounts(a.falls, b.falls),
  deathsOf: addCounts(a.deathsOf, b.deathsOf),
  fallsOf: addCounts(a.fallsOf, b.fallsOf),
});

export function meanOf(counts: Counts, plays: number): number {
  return Object.entries(counts).reduce((sum, [value, count = 0]) => sum + Number(value) * count, 0) / plays;
}
