import type { LairMap, Portal, Segment } from "../../../shared/map/model.ts";
import {
  arc,
  type Brush,
  carve,
  fill,
  linear,
  lump,
  oval,
  placed,
  plate,
  raised,
  saved,
  stroke,
  times,
  trace,
} from "../brush.ts";
import { type Box, type Chance, chanceAt, holds } from "../maths.ts";
import { BEDROCK, black, TONES, tone } from "../palette.ts";
import { grain } from "./floors.ts";
import { pathOf, type Stretch, stretchesOf } from "./survey.ts";

export const WALL_THICKNESS = 0.36;
const FACE = WALL_THICKNESS - 0.05;

interface Masonry {
  readonly color: string;
  /** The length of one block. */
  readonly block: number;
  lay(brush: Brush, length: number, color: string, chance: Chance): void;
}

const ashlar: Masonry["lay"] = (brush, length, color, chance) =>
  carve(brush, plate(0, chance(-0.012, 0.012), length - 0.02, FACE, 0.04), tone(color, chance(0.82, 1.14)), 0.035);

const MASONRY: Record<Exclude<LairMap["wallStyle"], "none">, Masonry> = {
  stone: { color: "#77747c", block: 0.5, lay: ashlar },
  sandstone: { color: "#b09668", block: 1, lay: ashlar },
  brick: {
    color: "#87523f",
    block: 1 / 3,
    lay(brush, length, color, chance) {
      for (const side of [-1, 1]) {
        const brick = plate((side * length) / 4, (side * FACE) / 4, length - 0.025, FACE / 2 - 0.015, 0.015);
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
      fill(brush, plate(0, 0, length, FACE - 0.04, 0), tone(color, chance(0.96, 1.03)));
      carve(brush, plate(0, 0, 0.13, FACE, 0.01), "#553b26", 0.02);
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
  stroke(brush, path, tone(color, detail < 32 ? 0.95 : 0.6), FACE);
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
  stroke(brush, path, grain(brush, detail), FACE);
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

/** A door's leaf, from its hinge at the origin. */
function leaf(brush: Brush, length: number): void {
  const board = plate(length / 2, 0, length, 0.19, 0.02);
  raised(brush, 0.06, () => fill(brush, board, "#000"));
  carve(brush, board, linear(brush, [0, -0.1, 0, 0.1], "#b07a42", "#80522a"), 0.022);
  stroke(brush, trace(0.03, 0, length - 0.03, 0), black(0.35), 0.014);
  for (const share of [0.2, 0.8]) carve(brush, plate(length * share, 0, 0.07, 0.22, 0.01), "#45464d", 0.012);
}

function padlock(brush: Brush): void {
  raised(brush, 0.03, () => fill(brush, oval(0, 0, 0.21), "#17161a"));
  stroke(brush, arc(0, -0.04, 0.07, Math.PI, 0), "#e8d9ae", 0.035);
  fill(brush, plate(0, 0.04, 0.22, 0.16, 0.03), "#e0b25c");
  fill(brush, oval(0, 0.04, 0.026), "#17161a");
}

function paintDoor(brush: Brush, { open }: Portal, length: number): void {
  const hinges = length > 1.5 ? [-1, 1] : [-1];
  fill(brush, plate(0, 0, length, 0.26, 0), black(0.25));
  for (const side of hinges) {
    const swing = (side < 0 ? 0 : Math.PI) + (open ? side * 1.35 : 0);
    placed(brush, side * (length / 2 - 0.08), 0, swing, () => leaf(brush, (length - 0.16) / hinges.length));
  }
}

function paintWindow(brush: Brush, { open }: Portal, length: number): void {
  carve(brush, plate(0, 0, length, 0.26, 0), "#55545a", 0.02);
  if (!open)
    fill(
      brush,
      plate(0, 0, length, 0.11, 0),
      linear(brush, [-length / 2, 0, length / 2, 0], "#7fa9c4", "#cfe6f2", "#7fa9c4"),
    );
  const bars = Math.round(length * 4);
  times(bars, (i) => fill(brush, oval(((i + 0.5) / bars - 0.5) * length, 0, 0.028), "#1b1b20"));
}

/** Only the GM gets a secret door before it is found. */
function paintSecret(brush: Brush, { open }: Portal, length: number): void {
  const slab = plate(0, 0, length - 0.1, FACE);
  if (!open) carve(brush, slab, "#5b5566");
  saved(brush, () => {
    brush.setLineDash([0.1, 0.09]);
    stroke(brush, slab, "#cdb0f5", 0.035);
  });
}

const PORTAL_PAINTERS = { door: paintDoor, window: paintWindow, secret: paintSecret };

export function paintPortal(brush: Brush, portal: Portal, style: LairMap["wallStyle"]): void {
  const [{ x, y, angle, length }] = stretchesOf(portal.line) as [Stretch];
  placed(brush, x, y, angle, () => {
    PORTAL_PAINTERS[portal.kind](brush, portal, length);
    if (portal.kind === "secret" || style === "none") return;
    for (const side of [-1, 1]) {
      carve(brush, plate((side * length) / 2, 0, 0.2, WALL_THICKNESS + 0.1, 0.04), tone(MASONRY[style].color, 1.12));
    }
  });
  if (portal.locked) placed(brush, x, y, 0, () => padlock(brush));
  else if (portal.kind === "secret") {
    placed(
      brush,
      x,
      y,
      0,
      () => {
        Object.assign(brush, { font: "700 30px Cinzel", textAlign: "center", fillStyle: TONES.plain });
        brush.fillText("S", 0, 11);
      },
      0.01,
    );
  }
}
