import type { Spell } from "./rig/measure.ts";

const WITHIN_MS = 50;
const TRIAL_SECONDS = 1.5;
const FLAT_OUT = 20;
const MOST_TRIALS = 12;
/** No table plays more than this in all, at up to 4,000 commands a second. */
export const CAPACITY_COMMANDS = 2 * FLAT_OUT + MOST_TRIALS * TRIAL_SECONDS * 40;

interface Contender {
  /** `count` commands at each table, `rate` a second. */
  play(count: number, rate: number): Promise<Spell>;
  lighten(): Promise<unknown>;
}

/**
 * The most commands a second at which each contender's 99th percentile stays under 50 ms. A command is timed from when
 * it was due, so a server that falls behind fails. They take turns, each going up after a pass and down after a failure.
 */
export async function capacities(field: readonly Contender[], tables: number, trials: number): Promise<number[]> {
  const searches = [];
  for (const { play, lighten } of field) {
    await lighten();
    await play(FLAT_OUT, 1e6);
    const { seconds } = await play(FLAT_OUT, 1e6);
    searches.push({ play, rate: (0.8 * FLAT_OUT) / seconds, held: 0 });
  }
  for (let trial = 0; trial < MOST_TRIALS; trial++) {
    for (const search of searches.filter(({ held }) => trial < trials || held === 0)) {
      const { lateP99 } = await search.play(Math.ceil(search.rate * TRIAL_SECONDS), search.rate);
      if (lateP99 < WITHIN_MS) search.held = Math.max(search.held, search.rate * tables);
      search.rate *= lateP99 < WITHIN_MS ? 1.08 : 0.88;
    }
  }
  return searches.map(({ held }) => held);
}
