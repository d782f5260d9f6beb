import { Worker } from "node:worker_threads";
import { Refusal } from "../../shared/engine/refusal.ts";
import { buffersIn } from "./buffers.ts";
import type { Answer, Jobs } from "./worker.ts";

type Result<Job extends keyof Jobs> = ReturnType<Jobs[Job]>;

/** A thread for work on pictures, started on first use. sharp is loaded there and never on the tables' thread. */
export class Workshop {
  #worker: Worker | null = null;
  #lastId = 0;
  readonly #waiting = new Map<number, (answer: Answer) => void>();

  /** Rejects with a `Refusal` for a bad file. Buffers among the arguments may be moved away, and left empty. */
  run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Result<Job> {
    const id = ++this.#lastId;
    return new Promise<unknown>((resolve, reject) => {
      this.#waiting.set(id, (answer) => {
        this.#waiting.delete(id);
        if (this.#waiting.size === 0) this.#worker?.unref();
        if ("value" in answer) resolve(answer.value);
        else reject("refusal" in answer ? new Refusal(answer.refusal) : answer.error);
      });
      this.#worker ??= this.#start();
      this.#worker.ref();
      this.#worker.postMessage({ id, job, args }, buffersIn(args));
    }) as Result<Job>;
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    return new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] })
      .on("message", (answer: Answer) => this.#waiting.get(answer.id)?.(answer))
      .on("error", (error) => {
        this.#worker = null;
        for (const [id, settle] of this.#waiting) settle({ id, error });
      });
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** For work that may take a gigabyte: one at a time. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** In a thread that ends with the job, and so gives the memory back. */
export function runAlone<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Result<Job> {
  const workshop = new Workshop();
  return inTurn((): Promise<unknown> => workshop.run(job, ...args).finally(() => workshop.close())) as Result<Job>;
}
