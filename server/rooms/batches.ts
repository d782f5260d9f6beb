import { fanOut } from "./fan-out.ts";

/** Chosen so that the hold and the writing that follows come to less than 250 ms. A very large crowd takes longer. */
export const LONGEST_HOLD_MS = 206;
const QUICK_WRITING_MS = 30;
const HOLD_MS_PER_SPECTATOR = 1;
const FEW = 20;
const PHASES = 3;

let galleriesOpened = 0;

/** Decides how long a gallery's change waits for others to go out with it. A write costs the same whatever it holds. */
export class Batches {
  /** After a lull each gallery waits a different share of its hold, so that from then on they write in turns. */
  readonly #phase = (galleriesOpened++ % PHASES) / (PHASES - 1);
  #sentAt = Number.NEGATIVE_INFINITY;

  /** As long as the lag allows, and never so short that writes pile up. A handful of spectators is not made to wait. */
  holdFor(spectators: number): number {
    if (spectators <= FEW) return 0;
    // Slow writing also varies more, so it counts double.
    const allowed = LONGEST_HOLD_MS - 2 * Math.max(0, fanOut.crowdMs - QUICK_WRITING_MS);
    const hold = Math.min(spectators * HOLD_MS_PER_SPECTATOR, Math.max(allowed, fanOut.crowdMs));
    return performance.now() - this.#sentAt > 2 * hold ? hold * this.#phase : hold;
  }

  sent(): void {
    this.#sentAt = performance.now();
  }
}
