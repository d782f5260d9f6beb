import type { LairMap, Segment } from "../../../shared/map/model.ts";
import { type Brush, carve, fill, placed, stroke } from "../brush.ts";
import { type Box, type Chance, chanceAt, holds, times } from "../maths.ts";
import { BEDROCK, black, tone } from "../palette.ts";
import { lump, plate } from "../paths.ts";
import { grain } from "./patterns.ts";
import { pathOf, stretchesOf } from "./segments.ts";

export const WALL_THICKNESS = 0.36;
/** The width of a wall's top, inside its outline. */
export const WALL_TOP = WALL_THICKNESS - 0.05;

interface Masonry {
  readonly color: string;
  /** The length of one block. */
  readonly block: number;
  lay(brush: Brush, length: number, color: string, chance: Chance): void;
}

const ashlar: Masonry["lay"] = (brush, length, color, chance) =>
  carve(brush, plate(0, chance(-0.012, 0.012), length - 0.02, WALL_TOP, 0.04), tone(color, chance(0.82, 1.14)), 0.035);

export const MASONRY: Record<Exclude<LairMap["wallStyle"], "none">, Masonry> = {
  stone: { color: "#77747c", block: 0.5, lay: ashlar },
  sandstone: { color: "#b09668", block: 1, lay: ashlar },
  brick: {
    color: "#87523f",
    block: 1 / 3,
    lay(brush, length, color, chance) {
      for (const side of [-1, 1]) {
        const brick = plate((side * length) / 4, (side * WALL_TOP) / 4, length - 0.025, WALL_TOP / 2 - 0.015, 0.015);
        carve(brush, brick, tone(color, chance(0.75, 1.2)), 0.018);
      }
    },
  },
  earth: {
    color: "#6b5c4d",
    block: 0.25,
    lay(brush, _, color, chance) {
      carve(brush, lump(0, chance(-0.08, 0.08), chance(0.14, 0.25), chance), tone(color, chance(0.7, 1.15)), 0.035);
    },
  },
  plaster: {
    color: "#b3a890",
    block: 1,
    lay(brush, length, color, chance) {
      fill(brush, plate(0, 0, length, WALL_TOP - 0.04, 0), tone(color, chance(0.96, 1.03)));
      carve(brush, plate(0, 0, 0.13, WALL_TOP, 0.01), "#553b26", 0.02);
    },
  },
};

/** The rock that the walls are cut into, fading away from them. The floors are painted over it. */
export function paintBedrock(brush: Brush, walls: readonly Segment[], detail: number): void {
  const path = pathOf(walls);
  if (detail >= 32) for (const width of [2, 1.75]) stroke(brush, path, tone(BEDROCK, 1, 0.4), width);
  stroke(brush, path, BEDROCK, 1.5);
}

/** Darkens the floor where it meets the walls. */
export function paintWallShadows(brush: Brush, walls: readonly Segment[], detail: number): void {
  const path = pathOf(walls);
  const steps = detail < 32 ? 2 : 7;
  placed(brush, 0.04, 0.08, 0, () => {
    times(steps, (i) =>
      stroke(brush, path, black(0.8 / steps), WALL_THICKNESS + 0.1 + ((i + 0.5) / steps) ** 2 * 1.15),
    );
  });
}

export function paintWalls(
  brush: Brush,
  walls: readonly Segment[],
  style: LairMap["wallStyle"],
  box: Box,
  detail: number,
): void {
  if (style === "none") return;
  const { color, block, lay } = MASONRY[style];
  const path = pathOf(walls);
  stroke(brush, path, "#0d0d10", WALL_THICKNESS + 0.04);
  stroke(brush, path, tone(color, detail < 32 ? 0.95 : 0.6), WALL_TOP);
  if (detail < 32) return;
  for (const { x, y, angle, length } of walls.flatMap((wall) => stretchesOf(wall, block))) {
    if (holds(box, { x, y })) placed(brush, x, y, angle, () => lay(brush, length, color, chanceAt(x, y)));
  }
  if (style !== "earth") {
    for (const [x, y] of cornersOf(walls)) {
      const post = style === "plaster" ? "#553b26" : tone(color, 1.08);
      if (holds(box, { x, y }))
        carve(brush, plate(x, y, WALL_THICKNESS + 0.04, WALL_THICKNESS + 0.04, 0.06), post, 0.035);
    }
  }
  stroke(brush, path, grain(brush, detail), WALL_TOP);
}

/** The points at which walls meet squarely. */
function cornersOf(walls: readonly Segment[]): [number, number][] {
  const endsOf = (segments: readonly Segment[]): [number, number][] =>
    segments.flatMap(([x1, y1, x2, y2]): [number, number][] => [
      [x1, y1],
      [x2, y2],
    ]);
  const upright = new Set(endsOf(walls.filter(([x1, , x2]) => x1 === x2)).map(String));
  return endsOf(walls.filter(([, y1, , y2]) => y1 === y2)).filter((end) => upright.has(String(end)));
}
