import type { Icon } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";
import { times } from "../brush.ts";
import { phase, smooth, TAU, toward } from "../maths.ts";
import { COLD, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";

const GUISES: readonly Icon[] = [
  "gi:spectre",
  "gi:all-seeing-eye",
  "gi:grim-reaper",
  "gi:tentacles-skull",
  "gi:angel-wings",
  "gi:evil-hand",
];
const GUISE_MS = 1900;

/** A Jailer keeps no shape: one guise melts into the next inside a ring of turning shards. `seed` is from 0 to 1. */
export function drawJailer(pen: Pen, at: Point, seed: number, now: number, alpha: number): void {
  const time = now / GUISE_MS + seed * GUISES.length;
  const melt = smooth(phase(time % 1, 0.55, 1));
  pen.glow(at, 2.6, { color: COLD, alpha: alpha * 0.5 });
  pen.glow(at, 1.35, { color: "#02040c", alpha, shine: false });
  pen.glow(at, 1, { color: "#02040c", alpha, shine: false });
  times(11, (i) => {
    const angle = (i / 11) * TAU + time * (i % 2 ? 0.7 : -0.45);
    const length = 0.42 + 0.2 * Math.sin(time * 3 + i * 2.1);
    pen.glow(toward(at, angle, 0.68 + length * 0.6), length, { color: TONES.veil, alpha, angle, aspect: 0.16 });
  });
  for (const [step, share] of [1 - melt, melt].entries()) {
    const guise = GUISES[(Math.floor(time) + step) % GUISES.length] as Icon;
    const angle = (1 - share) * (step ? -0.5 : 0.5);
    pen.icon(guise, at, 1.35 + (1 - share) * 0.4, { color: TONES.veil, alpha: alpha * share, angle });
  }
}
