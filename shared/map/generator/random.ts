/** Chance that follows from a seed alone (mulberry32). Quick and repeatable, and not for dice that must be secret. */
export class Random {
  #state = 0;

  constructor(seed: string) {
    for (const letter of seed) this.#state = Math.imul(this.#state ^ (letter.codePointAt(0) ?? 0), 0x01000193) + 1;
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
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
