import { type Brush, pixels, rgba } from "../brush.ts";
import { clamp, hash, surface } from "../maths.ts";

const GRAIN_PIXELS = 128;
const STAIN_PIXELS = 256;
const SMALL_PIXELS = 64;

const painted = new Map<string, HTMLCanvasElement>();

/** A picture `size` pixels wide that repeats every so many cells. Of its large sizes, only the latest is kept. */
export function repeated(
  brush: Brush,
  key: string,
  cells: number,
  size: number,
  paint: () => HTMLCanvasElement,
): CanvasPattern {
  const slot = size > SMALL_PIXELS ? key : `${key} ${size}`;
  const kept = painted.get(slot);
  const canvas = kept?.width === size ? kept : paint();
  painted.set(slot, canvas);
  const pattern = brush.createPattern(canvas, "repeat") as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(cells / size));
  return pattern;
}

/** Light and dark specks, as a tint to lay over a surface. */
const specks = (size: number, strength: number, valueAt: (x: number, y: number) => number): HTMLCanvasElement =>
  pixels(size, size, (x, y) => {
    const light = clamp(valueAt(x, y)) - 0.5;
    return light > 0 ? rgba(255, 250, 235, light * strength * 0.6) : rgba(0, 0, 0, -light * strength);
  });

/** Smooth noise from 0 to 1 that repeats after `size`, with so many knots on the way. */
function swells(size: number, knots: number): (x: number, y: number) => number {
  const values = Float32Array.from({ length: knots * knots }, (_, i) => hash(i % knots, Math.floor(i / knots), knots));
  const knotAt = (x: number, y: number): number => values[(y % knots) * knots + (x % knots)] as number;
  return (x, y) => surface((x / size) * knots, (y / size) * knots, knotAt);
}

/** Fine grit, a pixel at a time, over small patches of wear. */
export const grain = (brush: Brush, detail: number): CanvasPattern =>
  repeated(brush, "grain", GRAIN_PIXELS / detail, GRAIN_PIXELS, () => {
    const wear = swells(GRAIN_PIXELS, 16);
    return specks(GRAIN_PIXELS, 78, (x, y) => hash(x, y) * 0.55 + wear(x, y) * 0.45);
  });

/** Broad stains. They repeat out of step with the floors, which hides the repeats of both. */
export const stains = (brush: Brush): CanvasPattern =>
  repeated(brush, "stains", 21, STAIN_PIXELS, () => {
    const [broad, middling, fine] = [swells(STAIN_PIXELS, 9), swells(STAIN_PIXELS, 23), swells(STAIN_PIXELS, 61)];
    return specks(STAIN_PIXELS, 240, (x, y) => broad(x, y) * 0.45 + middling(x, y) * 0.33 + fine(x, y) * 0.22 - 0.06);
  });
