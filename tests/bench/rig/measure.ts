import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Step } from "./fight.ts";

export type Figures = Record<string, number>;

export const TABLES = 100;

export const PROBED = ["--expose-gc", "--import", new URL("probe.js", import.meta.url).href];

/** V8 shrinks an idle heap, at a cost to the next few seconds. A contender's rest between turns is not in its workload. */
export const AS_IF_BUSY = "--no-memory-reducer";

/** CPU in microseconds, and the rest in bytes. "memory" collects the garbage first. `hold` is since "watch". */
export async function probe(child: ChildProcess, question: "usage" | "memory" | "watch" = "usage") {
  child.send(question);
  return (await once(child, "message"))[0] as { cpu: number; heap: number; rss: number; hold: number };
}

/** The bytes that this process's sockets have had from a server. */
export function receivedFrom(port: number) {
  const handles = (process as unknown as { _getActiveHandles(): Socket[] })._getActiveHandles();
  return handles.reduce((sum, handle) => sum + (handle.remotePort === port ? handle.bytesRead : 0), 0);
}

export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;

export const median = (values: readonly number[]) => percentile(values, 0.5);

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Maps a list with at most `width` calls under way. */
export async function pooled<T, R>(items: readonly T[], width: number, work: (item: T, index: number) => Promise<R>) {
  const results: R[] = [];
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < items.length; index = next++) results[index] = await work(items[index]!, index);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}

/** One table on some server, with its viewers connected, at some place in the script. */
export class Bout {
  send!: (step: Step) => unknown;
  leave!: () => void;
  /** From now on its viewers hear of changes without applying them, so that the server is what runs out first. */
  lighten!: () => unknown;
  /** Whether a command counts as played only once its viewers have it. */
  isAwaited = true;
  #waiting = new Set<number>();
  #arrive = () => {};
  readonly #steps: readonly Step[];
  #next: number;

  constructor(steps: readonly Step[], start: number) {
    this.#steps = steps;
    this.#next = start;
  }

  /** A viewer has the outcome of the latest command. */
  heard(viewer: number) {
    if (this.#waiting.delete(viewer) && this.#waiting.size === 0) this.#arrive();
  }

  /** Sends the next command, and resolves with the milliseconds until the last viewer had it. */
  play(viewers = 6) {
    const step = this.#steps[this.#next++]!;
    this.#waiting = new Set(step.seenBy.filter((viewer) => viewer < viewers));
    const start = performance.now();
    return new Promise<number>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Step ${this.#next - 1} (${step.intent.type}) reached nobody`)),
        30_000,
      );
      this.#arrive = () => {
        clearTimeout(timer);
        resolve(performance.now() - start);
      };
      Promise.resolve(this.send(step)).catch(reject);
      if (!this.isAwaited) this.#arrive();
    });
  }
}

export interface Stand {
  child: ChildProcess;
  port: number;
  bouts: Bout[];
  stop(): Promise<void>;
}

/** Plays `count` commands at each table, `rate` a second, with the tables spread evenly over each interval. */
export async function drive({ child, port, bouts }: Stand, count: number, rate: number, viewers = 6) {
  const received = receivedFrom(port);
  const before = await probe(child);
  const start = performance.now();
  const latencies: number[] = [];
  const sinceDue: number[] = [];
  await Promise.all(
    bouts.map(async (bout, index) => {
      for (let n = 0; n < count; n++) {
        const due = start + ((n + index / bouts.length) * 1000) / rate;
        await sleep(Math.max(0, due - performance.now()));
        latencies.push(await bout.play(viewers));
        sinceDue.push(performance.now() - due);
      }
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const after = await probe(child);
  const bytes = (receivedFrom(port) - received) / latencies.length / 6;
  const spell = summed([{ cpu: (after.cpu - before.cpu) / latencies.length, bytes, latencies }]);
  return { ...spell, seconds, lateP99: percentile(sinceDue, 0.99) };
}

export type Spell = Awaited<ReturnType<typeof drive>>;

/** Spells of equal length, taken as one. CPU is for each command, and bytes for each viewer too. */
export function summed(spells: readonly { cpu: number; bytes: number; latencies: number[] }[]) {
  const mean = (key: "cpu" | "bytes") => spells.reduce((sum, spell) => sum + spell[key], 0) / spells.length;
  const latencies = spells.flatMap((spell) => spell.latencies);
  return {
    cpu: mean("cpu"),
    bytes: mean("bytes"),
    p50: median(latencies),
    p99: percentile(latencies, 0.99),
    latencies,
  };
}
