import { setFlagsFromString } from "node:v8";

/** V8 reads both of these each time that it collects, so they can be set while it runs. */
export function keepHeapSmall(): void {
  // Left to itself, it lets garbage grow to several times the live heap, and a few survivors keep each of those pages.
  setFlagsFromString("--heap-growing-percent=15");
  // Each table's latest game outlives a collection, from which V8 concludes that every copy of a game will last.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
