import type { Shown } from "./contract.ts";
import { clamp } from "./maths.ts";

let calm: MediaQueryList | undefined;

export function reducedMotion(): boolean {
  calm ??= matchMedia("(prefers-reduced-motion: reduce)");
  return calm.matches;
}

export const TUMBLE_MS = 1000;
/** When a die strikes the table, as shares of its tumble. */
export const BOUNCES = [0.22, 0.5, 0.7, 0.82];
/** From the start of a blow, a shot or a spell to when it lands. */
export const STRIKE_MS = 170;
const GAP_MS = 260;
/** However much one command did, the last of it starts within this. */
const LONGEST_WAIT_MS = 1800;

export const walkTime = (cells: number, side: string): number =>
  side === "veil" ? clamp(cells * 250, 500, 2400) : clamp(cells * 110, 220, 1000);

/** How long after its arrival each entry is acted out, in sight and sound alike: walks at once, then blows in turn. */
export function timed(entries: readonly Shown[]): { entry: Shown; delay: number }[] {
  let next = 0;
  return entries.map((entry) => {
    const delay = entry.kind === "walked" ? 0 : Math.min(next, LONGEST_WAIT_MS);
    if (entry.kind === "walked")
      next = Math.max(next, walkTime(entry.steps.length, entry.actor.side) - (entry.headStart ?? 0));
    if (entry.kind === "harmed" || entry.kind === "missed") next += GAP_MS;
    return { entry, delay };
  });
}
