import { getHeapStatistics, setFlagsFromString } from "node:v8";

/** Garbage may grow to this share of the heap, or to this size if that is more, before all of the heap is collected. */
const HEADROOM_PERCENT = 10;
const HEADROOM_BYTES = 64e6;
const REVIEW_MS = 10_000;

/** Left to itself, V8 lets garbage grow to several times the live heap, and a few survivors keep each of those pages. */
function limitHeadroom(): void {
  const percent = Math.max(HEADROOM_PERCENT, (100 * HEADROOM_BYTES) / getHeapStatistics().used_heap_size);
  setFlagsFromString(`--heap-growing-percent=${Math.round(percent)}`);
}

/** V8 reads these flags each time that it collects, so they can be set while it runs. */
export function keepHeapSmall(): void {
  limitHeadroom();
  setInterval(limitHeadroom, REVIEW_MS).unref();
  // Each table's latest game outlives a collection, from which V8 concludes that every copy of a game will last.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
