import { forecast } from "../../../shared/forecast/simulate.ts";
import type { Stage } from "../../../shared/forecast/stage.ts";
import type { Tally } from "../../../shared/forecast/tally.ts";
import { Random } from "../../../shared/map/generator/random.ts";

/** A job's `stage` comes only with a worker's first batch of it. */
export interface Batch {
  readonly job: number;
  readonly stage: Stage | null;
  readonly plays: number;
  readonly seed: string;
}

export interface Answer {
  readonly job: number;
  readonly tally: Tally;
}

let current: Stage;

addEventListener("message", ({ data: { job, stage, plays, seed } }: MessageEvent<Batch>) => {
  current = stage ?? current;
  postMessage({ job, tally: forecast(current, plays, new Random(seed)) } satisfies Answer);
});
