import { signal } from "@preact/signals";
import type { Stage } from "../../../shared/forecast/stage.ts";
import { addTallies, NO_PLAYS, PLAYS, type Tally } from "../../../shared/forecast/tally.ts";
import type { Answer, Batch } from "./forecast-worker.ts";

const MOST_WORKERS = 4;
/** Plays between two reports. */
const BATCH = 25;

/** Shares a forecast's plays among workers, which stay warm for the next. The same stage gives the same numbers. */
export class Forecaster {
  readonly tally = signal<Tally>(NO_PLAYS);
  readonly fault = signal<string | null>(null);
  readonly #workers: Worker[];
  #job = 0;
  #handedOut = 0;

  constructor() {
    this.#workers = Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency) }, () => {
      const worker = new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" });
      worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => {
        if (data.job !== this.#job) return;
        this.tally.value = addTallies(this.tally.value, data.tally);
        this.#handOut(worker, null);
      });
      worker.addEventListener("error", (event) => {
        this.fault.value = event.message || "its script could not be loaded";
      });
      return worker;
    });
  }

  #handOut(worker: Worker, stage: Stage | null): void {
    if (this.#handedOut >= PLAYS) return;
    worker.postMessage({ job: this.#job, stage, plays: BATCH, seed: String(this.#handedOut) } satisfies Batch);
    this.#handedOut += BATCH;
  }

  /** Drops any forecast that is under way. */
  start(stage: Stage): void {
    this.#job++;
    this.#handedOut = 0;
    this.tally.value = NO_PLAYS;
    this.fault.value = null;
    for (const worker of this.#workers) this.#handOut(worker, stage);
  }

  close(): void {
    for (const worker of this.#workers) worker.terminate();
  }
}
