import type { Icon } from "../../../shared/engine/values.ts";
import { type Brush, bloom, fill, haloed, medallion, stroke } from "../brush.ts";
import { chanceAt, hash, phase, smooth, TAU, times, toward } from "../maths.ts";
import { COLD, TONES, white } from "../palette.ts";
import { lump, oval } from "../paths.ts";
import type { Pen } from "../pen.ts";
import { reducedMotion } from "../timing.ts";
import type { Figure } from "./figures.ts";

const GUISES: readonly Icon[] = [
  "gi:spectre",
  "gi:all-seeing-eye",
  "gi:grim-reaper",
  "gi:tentacles-skull",
  "gi:angel-wings",
  "gi:floating-ghost",
];
const GUISE_MS = 1900;
/** A Jailer never rests, so it is drawn at a slow rate. */
const FRAME_MS = 60;

/** A hole in the world, with a ragged white corona. */
function paintEclipse(): Brush {
  const brush = medallion(256);
  const chance = chanceAt(1, 1);
  times(3, () => haloed(brush, COLD, 0.25, 0, () => stroke(brush, lump(0, 0, 0.6, chance, 22), white(0.55), 0.014)));
  haloed(brush, TONES.veil, 0.14, 0, () => fill(brush, oval(0, 0, 0.56), TONES.veil));
  bloom(brush, 0, 0, 0.54, "#16213c", "#070b18", "#01020a");
  return brush;
}

/** A Jailer keeps no shape: one guise melts into the next inside a ring of turning shards. */
export function drawJailer(pen: Pen, { creature: { id }, at, alpha }: Figure, now: number): void {
  const headStart = hash(id.charCodeAt(id.length - 1), id.charCodeAt(id.length - 2)) * GUISES.length;
  const time = headStart + (reducedMotion() ? 0 : now / GUISE_MS);
  if (!reducedMotion()) pen.easel.stage.redrawIn(FRAME_MS);
  const melt = smooth(phase(time % 1, 0.55, 1));
  pen.glow(at, 2.6, { color: COLD, alpha: alpha * 0.5 });
  pen.stamp(pen.easel.textures.get("eclipse", paintEclipse), at, 2.6, { alpha, angle: time * 0.4 });
  times(11, (i) => {
    const angle = (i / 11) * TAU + time * (i % 2 ? 0.7 : -0.45);
    const length = 0.42 + 0.2 * Math.sin(time * 3 + i * 2.1);
    pen.glow(toward(at, angle, 0.72 + length * 0.55), length, { color: TONES.veil, alpha, angle, aspect: 0.16 });
  });
  for (const [step, share] of [1 - melt, melt].entries()) {
    const guise = GUISES[(Math.floor(time) + step) % GUISES.length] as Icon;
    const angle = (1 - share) * (step ? -0.5 : 0.5);
    pen.icon(guise, at, 1.05 + (1 - share) * 0.3, { color: TONES.veil, alpha: alpha * share, angle });
  }
}
