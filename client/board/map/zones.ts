import type { Look } from "../../../shared/rules/ground/records.ts";
import { type Brush, bloom, carve, fill, linear, placed, radial, raised, saved, stroke } from "../brush.ts";
import { type Chance, chanceAt, TAU, times } from "../maths.ts";
import { black, TONES, white } from "../palette.ts";
import { arc, lump, oval, plate, polygon, trace } from "../paths.ts";

/** One cell of a zone. `rim` says, for its right, lower, left and upper side, whether the zone ends there. */
export interface ZoneCell {
  readonly x: number;
  readonly y: number;
  readonly look: Look;
  readonly rim: readonly boolean[];
  readonly slow: boolean;
  readonly cover: boolean;
  readonly spent: boolean;
  /** Only the GM has it. */
  readonly secret: boolean;
}

/** Each paints about the cell's centre. */
type Painter = (brush: Brush, cell: ZoneCell, chance: Chance) => void;

/** The cell, drawn in from each side on which the zone ends and rounded at its outer corners. */
function poolOf({ rim: [right, below, left, above] }: ZoneCell): Path2D {
  const [l, t, r, b] = [left, above, right, below].map((ends) => (ends ? 0.45 : 0.5)) as [
    number,
    number,
    number,
    number,
  ];
  const corners = [left && above, above && right, right && below, below && left].map((ends) => (ends ? 0.3 : 0));
  const path = new Path2D();
  path.roundRect(-l, -t, l + r, t + b, corners);
  return path;
}

function alongRim(brush: Brush, { rim }: ZoneCell, draw: () => void): void {
  for (const [side, ends] of rim.entries()) if (ends) placed(brush, 0, 0, (side * TAU) / 4, draw);
}

function embers(brush: Brush, chance: Chance, count: number, reach: number): void {
  bloom(brush, 0, 0, reach + 0.25, black(0.75), black(0.45), black(0));
  times(count, () => {
    const [x, y] = [chance(-reach, reach), chance(-reach, reach)];
    bloom(brush, x, y, 0.15, "rgba(255,130,40,0.6)", "rgba(255,90,20,0)");
    carve(brush, lump(x, y, chance(0.035, 0.07), chance), chance() < 0.5 ? "#ffb347" : "#c8431f", 0.01);
  });
}

const PAINTERS: Record<Look, Painter> = {
  plate(brush, { spent }) {
    fill(brush, plate(0, 0, 0.86, 0.86), black(0.75));
    carve(brush, plate(0, 0, 0.76, 0.76), spent ? "#4a4845" : "#85796a");
    for (const x of [-0.22, 0, 0.22]) {
      for (const y of [-0.22, 0, 0.22]) {
        fill(brush, oval(x, y, 0.055), black(0.85));
        if (!spent) fill(brush, polygon(x - 0.04, y + 0.03, x, y - 0.1, x + 0.04, y + 0.03), "#e4e0d6");
      }
    }
    if (spent) stroke(brush, trace(-0.38, -0.2, -0.1, -0.08, 0.06, 0.14, 0.38, 0.26), black(0.8), 0.03);
  },
  water(brush, cell, chance) {
    fill(brush, poolOf(cell), "rgba(28,74,92,0.62)");
    const [x, y] = [chance(-0.16, 0.16), chance(-0.16, 0.16)];
    for (const radius of [0.09, 0.2]) stroke(brush, arc(x, y, radius, chance(0, 1), chance(3, 5)), white(0.24), 0.02);
  },
  mire(brush, cell, chance) {
    fill(brush, poolOf(cell), "rgba(52,42,22,0.82)");
    times(5, () => carve(brush, oval(chance(-0.3, 0.3), chance(-0.3, 0.3), chance(0.04, 0.1)), "#574a28", 0.015));
  },
  cover(brush, { rim }, chance) {
    const runsDown = !(rim[1] && rim[3]) && rim[0] && rim[2];
    placed(brush, 0, 0, runsDown ? TAU / 4 : 0, () => {
      times(6, (i) => {
        const stone = lump((i % 3) * 0.32 - 0.32, i < 3 ? -0.13 : 0.13, chance(0.16, 0.21), chance, 5);
        raised(brush, 0.05, () => fill(brush, stone, "#000"));
        carve(brush, stone, chance() < 0.5 ? "#8d8a84" : "#74726f");
      });
    });
  },
  fire: (brush, { spent }, chance) => embers(brush, chance, spent ? 2 : 9, 0.36),
  circle(brush, cell, chance) {
    fill(brush, poolOf(cell), "rgba(63,214,176,0.1)");
    alongRim(brush, cell, () => {
      for (const x of [0.42, 0.26])
        stroke(brush, trace(x, -0.42, x + chance(-0.02, 0.02), 0, x, 0.42), white(0.6), 0.022);
      times(4, (i) =>
        stroke(brush, trace(0.3, i * 0.2 - 0.34, 0.38, i * 0.2 - chance(0.22, 0.4)), TONES.magick, 0.022),
      );
    });
  },
  lever(brush, { spent }) {
    const tip = spent ? 0.3 : -0.3;
    raised(brush, 0.04, () => fill(brush, plate(0, 0, 0.4, 0.62), "#000"));
    carve(brush, plate(0, 0, 0.4, 0.62), "#54555c");
    fill(brush, plate(0, 0, 0.1, 0.46), black(0.9));
    raised(brush, 0.08, () => stroke(brush, trace(0, 0, 0.12, tip), "#c9c4b8", 0.07));
    carve(brush, oval(0.12, tip, 0.1), "#b07a42");
  },
  prop(brush, { spent }, chance) {
    if (spent) embers(brush, chance, 7, 0.6);
  },
  stairs(brush) {
    fill(brush, plate(0, 0, 0.96, 0.96, 0), black(0.9));
    times(5, (i) => carve(brush, plate(0, i * 0.18 - 0.36, 0.88, 0.17, 0.01), `hsl(35 6% ${56 - i * 10}%)`, 0.015));
    fill(brush, plate(0, 0, 0.96, 0.96, 0), linear(brush, [0, -0.1, 0, 0.5], black(0), black(0.6)));
  },
  tunnel(brush, _, chance) {
    carve(brush, lump(0, 0, 0.47, chance, 11), "#6a5238");
    fill(brush, lump(0, 0, 0.35, chance, 9), radial(brush, 0, 0, 0.38, "#000", "#000", "#2a1d12"));
    times(3, (i) => stroke(brush, trace(0.08 * i - 0.02, 0.26, 0.1 * i + 0.02, 0.46), "#cdbb9a", 0.018));
  },
  none() {},
};

/** Small signs in a cell's corners, for what its look does not say by itself. */
function paintSigns(brush: Brush, { look, slow, cover }: ZoneCell): void {
  const sign = (x: number, path: Path2D): void =>
    placed(brush, x, 0.33, 0, () => {
      stroke(brush, path, black(0.7), 0.07);
      stroke(brush, path, "#d9d0ba", 0.028);
    });
  if (cover) sign(0.33, polygon(-0.08, -0.09, 0.08, -0.09, 0.08, 0.02, 0, 0.11, -0.08, 0.02));
  if (slow && look !== "water" && look !== "mire")
    sign(-0.3, trace(-0.12, 0.03, -0.06, -0.03, 0, 0.03, 0.06, -0.03, 0.12, 0.03));
}

/** Under the props, or `over` them. A secret zone is faint, in the dashes of a secret door. */
export function paintZones(brush: Brush, cells: readonly ZoneCell[], layer: "under" | "over"): void {
  for (const cell of cells) {
    placed(brush, cell.x + 0.5, cell.y + 0.5, 0, () => {
      saved(brush, () => {
        brush.globalAlpha = cell.secret ? 0.55 : 1;
        if (layer === "under") PAINTERS[cell.look](brush, cell, chanceAt(cell.x, cell.y));
        else paintSigns(brush, cell);
      });
      if (layer === "under" || !cell.secret) return;
      brush.setLineDash([0.1, 0.09]);
      alongRim(brush, cell, () => stroke(brush, trace(0.47, -0.47, 0.47, 0.47), "#cdb0f5", 0.04));
    });
  }
}
