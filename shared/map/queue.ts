/** A binary heap of whole numbers that hands out the one of the lowest rank first. */
export class Queue {
  size = 0;
  readonly #items: number[] = [];
  readonly #ranks: number[] = [];

  push(item: number, rank: number): void {
    const items = this.#items;
    const ranks = this.#ranks;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && (ranks[parent] as number) > rank; parent = (at - 1) >> 1) {
      items[at] = items[parent] as number;
      ranks[at] = ranks[parent] as number;
      at = parent;
    }
    items[at] = item;
    ranks[at] = rank;
  }

  /** It must not be empty. */
  pop(): number {
    const items = this.#items;
    const ranks = this.#ranks;
    const first = items[0] as number;
    const size = --this.size;
    const rank = ranks[size] as number;
    let at = 0;
    for (let child = 1; child < size; child = at * 2 + 1) {
      if (child + 1 < size && (ranks[child + 1] as number) < (ranks[child] as number)) child++;
      if ((ranks[child] as number) >= rank) break;
      items[at] = items[child] as number;
      ranks[at] = ranks[child] as number;
      at = child;
    }
    items[at] = items[size] as number;
    ranks[at] = rank;
    return first;
  }
}
