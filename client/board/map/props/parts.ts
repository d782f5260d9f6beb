import { type Brush, bloom, carve, clipped, fill, type Paint, placed, raised, stroke } from "../../brush.ts";
import { type Chance, TAU, times } from "../../maths.ts";
import { black, tone } from "../../palette.ts";
import { arc, lump, oval, plate, trace } from "../../paths.ts";

/** Paints a prop about the origin, unturned, in cells. */
export type Painter = (brush: Brush, chance: Chance) => void;

export const STONE = "#8e8c8a";
export const WOOD = "#80562f";
export const IRON = "#3e4047";
export const IVORY = "#e2d8bc";
export const CLOTH = "#772226";
export const GOLD = "#c9a24f";
export const HOLLOW = "#120f0e";

/** A shape that stands on the floor and casts a shadow. */
export function solid(brush: Brush, path: Path2D, paint: Paint, height = 0.08): void {
  raised(brush, height, () => fill(brush, path, "#000"));
  carve(brush, path, paint);
}

/** A top made of planks that run along x. */
export function boards(brush: Brush, chance: Chance, width: number, height: number, color = WOOD): void {
  const top = plate(0, 0, width, height);
  const count = Math.max(2, Math.round(height / 0.2));
  raised(brush, 0.09, () => fill(brush, top, "#000"));
  times(count, (i) => {
    const y = ((i + 0.5) / count - 0.5) * height;
    carve(brush, plate(0, y, width, height / count, 0.012), tone(color, chance(0.85, 1.15)), 0.015);
    stroke(
      brush,
      trace(chance(-0.45, 0) * width, y, chance(0.1, 0.45) * width, y + chance(-0.04, 0.04)),
      black(0.16),
      0.012,
    );
  });
}

export function cross(brush: Brush, y: number, size: number, paint: Paint): void {
  stroke(brush, trace(0, y - size * 0.4, 0, y + size * 0.6, 0, y, -size * 0.28, y, size * 0.28, y), paint, size * 0.1);
}

export function bone(brush: Brush, x: number, y: number, angle: number, length: number): void {
  placed(brush, x, y, angle, () => {
    const shape = plate(0, 0, length, 0.042, 0);
    for (const end of [-1, 1]) for (const side of [-1, 1]) shape.addPath(oval((end * length) / 2, side * 0.02, 0.028));
    stroke(brush, shape, black(0.55), 0.025);
    fill(brush, shape, tone(IVORY, 0.92));
  });
}

export function skull(brush: Brush, x: number, y: number, angle: number, radius: number): void {
  const draw = (): void => {
    const shape = oval(0, -0.12, 1, 0.92);
    shape.addPath(plate(0, 0.72, 1.1, 0.8, 0.25));
    raised(brush, 0.2, () => stroke(brush, shape, black(0.7), 0.2));
    fill(brush, shape, IVORY);
    clipped(brush, shape, () => stroke(brush, oval(-0.15, -0.2, 1.25, 1.4), "rgba(70,50,20,0.3)", 0.5));
    for (const side of [-1, 1]) fill(brush, oval(side * 0.4, 0.08, 0.27, 0.3), HOLLOW);
    fill(brush, oval(0, 0.52, 0.1, 0.15), HOLLOW);
    for (const tooth of [-0.22, 0, 0.22]) stroke(brush, trace(tooth, 0.85, tooth, 1.1), black(0.6), 0.07);
  };
  placed(brush, x, y, angle, draw, radius);
}

export function ribs(brush: Brush, x: number, y: number, angle: number): void {
  const cage = trace(0, -0.14, 0, 0.26);
  times(4, (i) => cage.addPath(arc(0, 0.1 + i * 0.075, 0.22, 3.9 + i * 0.07, 5.52 - i * 0.07)));
  placed(brush, x, y, angle, () => {
    stroke(brush, cage, black(0.55), 0.055);
    stroke(brush, cage, tone(IVORY, 0.92), 0.03);
  });
}

export function candle(brush: Brush, x: number, y: number, radius = 0.055): void {
  bloom(brush, x, y, radius * 5, "rgba(255,200,110,0.5)", "rgba(255,170,70,0.14)", "rgba(255,170,70,0)");
  raised(brush, 0.025, () => fill(brush, oval(x, y, radius), "#eadcb6"));
  bloom(brush, x, y - radius * 0.3, radius * 1.1, "#ffffff", "#fff0a8", "rgba(255,150,40,0)");
}

export function fire(brush: Brush, chance: Chance, radius: number): void {
  fill(brush, oval(0, 0, radius), "#2a0d05");
  times(16, () => {
    const [angle, reach] = [chance(0, TAU), chance(0.2, 0.8) * radius];
    const coal = lump(Math.cos(angle) * reach, Math.sin(angle) * reach, radius * 0.22, chance, 5);
    fill(brush, coal, tone("#d4491a", chance(0.4, 1.2)));
  });
  for (const [i, color] of ["rgba(255,120,30,0.75)", "rgba(255,190,70,0.9)", "#fff3c4"].entries()) {
    fill(brush, lump(0, 0, radius * (0.68 - i * 0.2), chance, 9), color);
  }
  bloom(brush, 0, 0, radius * 2.2, "rgba(255,200,110,0.55)", "rgba(255,140,40,0.18)", "rgba(255,140,40,0)");
}

/** Calls `draw` turned to each of so many even angles. */
export function spokes(brush: Brush, count: number, draw: (index: number) => void): void {
  times(count, (i) => placed(brush, 0, 0, (i / count) * TAU, () => draw(i)));
}
