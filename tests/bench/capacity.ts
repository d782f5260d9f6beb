import type { Spell } from "./rig/measure.ts";

const WITHIN_MS = 50;
/** A search goes on for so many more trials while it has had no pass. */
const SPARE_TRIALS = 4;

interface Search {
  /** Commands at each table, as fast as they go, for a first guess. */
  readonly flatOut: number;
  readonly trials: number;
  readonly seconds: number;
  /** The share by which the rate goes up after a pass. */
  readonly step: number;
}
export const QUICK: Search = { flatOut: 6, trials: 5, seconds: 1, step: 0.1 };
export const FULL: Search = { flatOut: 40, trials: 12, seconds: 2, step: 0.06 };

/** No table plays more than this in all, at up to 3,000 commands a second. */
export const commandsFor = ({ flatOut, trials, seconds }: Search) => flatOut + (trials + SPARE_TRIALS) * seconds * 30;

interface Contender {
  /** `count` commands at each table, `rate` a second. */
  play(count: number, rate: number): Promise<Spell>;
  lighten(): Promise<unknown>;
}

/**
 * The most commands a second at which each contender's 99th percentile stays under 50 ms. A command is timed from when
 * it was due, so a server that falls behind fails. They take turns, each going up after a pass and down after a failure.
 */
export async function capacities(field: readonly Contender[], tables: number, search: Search): Promise<number[]> {
  const { flatOut, trials, seconds, step } = search;
  await Promise.all(field.map(({ lighten }) => lighten()));
  const rungs = [];
  for (const { play } of field)
    rungs.push({ play, rate: (0.8 * flatOut) / (await play(flatOut, 1e6)).seconds, held: 0 });
  for (let trial = 0; trial < trials + SPARE_TRIALS; trial++) {
    for (const rung of rungs.filter(({ held }) => trial < trials || held === 0)) {
      const { lateP99 } = await rung.play(Math.ceil(rung.rate * seconds), rung.rate);
      if (lateP99 < WITHIN_MS) rung.held = Math.max(rung.held, rung.rate * tables);
      rung.rate *= lateP99 < WITHIN_MS ? 1 + step : 1 - 1.5 * step;
    }
  }
  return rungs.map(({ held }) => held);
}
