import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** Chance that follows from a seed alone (sfc32). Its state is too large to find by trying each against a seen room. */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #count: number;

  constructor(seed: string) {
    const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
    this.#a = digest.getInt32(0);
    this.#b = digest.getInt32(4);
    this.#c = digest.getInt32(8);
    this.#count = digest.getInt32(12);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    const next = (this.#a + this.#b + this.#count) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + next) | 0;
    this.#count = (this.#count + 1) | 0;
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
    const order = items.slice();
    for (let done = 0; done < order.length; done++) {
      let at = this.between(done, order.length - 1);
      const drawn = order[at] as T;
      // The rest keep their order, or every seed would give another lair than it has.
      for (; at > done; at--) order[at] = order[at - 1] as T;
      order[done] = drawn;
    }
    return order;
  }
}
