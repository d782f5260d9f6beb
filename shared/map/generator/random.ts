import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** Chance that follows from a seed alone (sfc32). Its state is too large to find by trying each against a seen room. */
export class Random {
  readonly #state: Int32Array;

  constructor(seed: string) {
    const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
    this.#state = Int32Array.from([0, 4, 8, 12], (offset) => digest.getInt32(offset));
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    const [a = 0, b = 0, c = 0, count = 0] = this.#state;
    const next = (a + b + count) | 0;
    this.#state.set([b ^ (b >>> 9), c + (c << 3), ((c << 21) | (c >>> 11)) + next, count + 1]);
    return (next >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(odds: number): boolean {
    return this.fraction() < odds;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const pool = [...items];
    return items.map(() => pool.splice(this.between(0, pool.length - 1), 1)[0] as T);
  }
}
