const MINUTE_MS = 60_000;

/** Counts by key. Each count is forgotten a minute after it began. */
export class Tally {
  readonly #counts = new Map<string, number>();

  of(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  /** Returns the new count. */
  add(key: string): number {
    const count = this.of(key) + 1;
    if (count === 1) setTimeout(() => this.#counts.delete(key), MINUTE_MS).unref();
    this.#counts.set(key, count);
    return count;
  }
}
