import type { Floor } from "../../../shared/map/model.ts";
import { type Brush, carve, fill, placed, sheet, stroke } from "../brush.ts";
import { type Chance, chanceAt, TAU, times } from "../maths.ts";
import { black, tone, white } from "../palette.ts";
import { arc, lump, oval, plate, polygon, trace } from "../paths.ts";
import { grain, repeated } from "./patterns.ts";

/** Each floor's texture repeats after this many cells. */
const PERIOD = 8;

/** A floor that the board paints. A bare one shows the picture under it. */
export type PaintedFloor = Exclude<Floor, "bare">;

interface Flooring {
  readonly base: string;
  /** Paints one cell at the origin. It may reach a cell beyond it. */
  cell(brush: Brush, chance: Chance, x: number, y: number): void;
}

const pick = <T>(options: readonly T[], chance: Chance): T => options[Math.floor(chance(0, options.length))] as T;

type Slab = readonly [x: number, y: number, width: number, height: number];

function flagstone(brush: Brush, chance: Chance, [x, y, width, height]: Slab): void {
  const [left, top] = [x + 0.018, y + 0.018];
  const [right, bottom] = [left + width - 0.036, top + height - 0.036];
  const chip = (): number => (chance() < 0.12 ? chance(0.08, 0.16) : chance(0.02, 0.05));
  const sway = (): number => chance(0, 0.016);
  const outline = [
    [left + sway(), top + chip(), left + chip(), top + sway()],
    [right - chip(), top + sway(), right - sway(), top + chip()],
    [right - sway(), bottom - chip(), right - chip(), bottom - sway()],
    [left + chip(), bottom - sway(), left + sway(), bottom - chip()],
  ];
  const color = pick(["#706e69", "#6a6d6b", "#736e65", "#66686d"], chance);
  carve(brush, polygon(...outline.flat()), tone(color, chance(0.86, 1.1)), 0.025);
}

/** Ways to pave a cell. No stone crosses the grid, so the joints show it. */
// biome-ignore format: one paving a line
const PAVINGS: readonly (readonly Slab[])[] = [
  [[0, 0, 1, 1]],
  [[0, 0, 1, 1]],
  [[0, 0, 1, 1]],
  [[0, 0, 1, 1]],
  [[0, 0, 1, 0.5], [0, 0.5, 1, 0.5]],
  [[0, 0, 0.42, 1], [0.42, 0, 0.58, 1]],
  [[0, 0, 1, 0.58], [0, 0.58, 0.5, 0.42], [0.5, 0.58, 0.5, 0.42]],
  [[0, 0, 0.55, 0.5], [0, 0.5, 0.55, 0.5], [0.55, 0, 0.45, 1]],
];

function pebbles(brush: Brush, chance: Chance, count: number, color: string): void {
  times(count, () => {
    const [x, y, radius] = [chance(), chance(), chance(0.12, 0.24) ** 2];
    fill(brush, oval(x + 0.01, y + 0.018, radius * 1.1), black(0.3));
    fill(brush, lump(x, y, radius, chance, 6), tone(color, chance(0.75, 1.2)));
  });
}

function blotches(brush: Brush, chance: Chance, color: string): void {
  times(5, () =>
    fill(brush, lump(chance(), chance(), chance(0.15, 0.5), chance, 11), tone(color, chance(0.7, 1.3), 0.16)),
  );
}

const FLOORINGS: Record<PaintedFloor, Flooring> = {
  stone: {
    base: "#222120",
    cell(brush, chance) {
      for (const stone of pick(PAVINGS, chance)) flagstone(brush, chance, stone);
    },
  },
  tile: {
    base: "#3a3835",
    cell(brush, chance) {
      times(4, (i) => {
        const color = i === 0 || i === 3 ? "#8c887c" : "#656c6b";
        const tile = plate(0.25 + (i % 2) / 2, 0.25 + Math.floor(i / 2) / 2, 0.478, 0.478, 0.02);
        carve(brush, tile, tone(color, chance(0.9, 1.06)), 0.016);
      });
    },
  },
  cobble: {
    base: "#33302c",
    cell(brush, chance) {
      times(12, (i) => {
        const row = Math.floor(i / 3);
        const color = tone(pick(["#7b7872", "#6f747a", "#82786a"], chance), chance(0.78, 1.12));
        const stone = plate(0, 0, chance(0.27, 0.32), chance(0.2, 0.23), 0.08);
        const x = ((i % 3) + 0.5 + (row % 2) / 2) / 3;
        placed(brush, x, (row + 0.5) / 4, chance(-0.12, 0.12), () => carve(brush, stone, color, 0.025));
      });
    },
  },
  wood: {
    base: "#24170e",
    cell(brush, chance, x, y) {
      times(3, (plank) => {
        if ((x + y * 3 + plank) % 2) return;
        const middle = (plank + 0.5) / 3;
        carve(brush, plate(0.5, middle, 1.98, 0.315, 0.01), tone("#6b563f", chance(0.78, 1.12)), 0.015);
        times(5, () => {
          const line = middle + chance(-0.12, 0.12);
          stroke(
            brush,
            trace(chance(-0.45, 0.2), line, chance(0.7, 1.45), line + chance(-0.02, 0.02)),
            black(0.13),
            0.012,
          );
        });
        for (const end of [-0.42, 1.42]) {
          for (const side of [-0.08, 0.08]) fill(brush, oval(end, middle + side, 0.014), black(0.6));
        }
      });
    },
  },
  earth: {
    base: "#705d49",
    cell(brush, chance) {
      blotches(brush, chance, "#705d49");
      pebbles(brush, chance, 7, "#7f7261");
    },
  },
  sand: {
    base: "#a8936a",
    cell(brush, chance) {
      blotches(brush, chance, "#a8936a");
      times(3, () => {
        const [x, y] = [chance(), chance() + 0.7];
        stroke(brush, arc(x, y, 0.7, 4.2, 5), black(0.07), 0.04);
        stroke(brush, arc(x, y - 0.035, 0.7, 4.2, 5), white(0.08), 0.025);
      });
      pebbles(brush, chance, 2, "#9a8a6c");
    },
  },
  grass: {
    base: "#46583a",
    cell(brush, chance) {
      blotches(brush, chance, "#4c5c38");
      times(16, () => {
        const [x, y] = [chance(), chance()];
        const tuft = trace(x - 0.05, y - chance(0.05, 0.12), x, y, x + 0.01, y - 0.14, x + 0.02, y, x + 0.07, y - 0.08);
        stroke(brush, tuft, tone(pick(["#66804a", "#33452b", "#7a8450"], chance), chance(0.8, 1.15), 0.7), 0.016);
      });
    },
  },
  water: {
    base: "#1d4a50",
    cell(brush, chance) {
      times(2, () => {
        const from = chance(4.2, 4.5);
        stroke(
          brush,
          arc(chance(), chance() + 0.4, chance(0.25, 0.5), from, from + 0.7),
          "rgba(170,225,220,0.17)",
          0.02,
        );
      });
      if (chance() > 0.08) return;
      times(3, (i) => stroke(brush, oval(0.5, 0.5, 0.14 + i * 0.17), `rgba(170,225,220,${0.26 - i * 0.07})`, 0.018));
    },
  },
};

export function flooring(brush: Brush, floor: PaintedFloor, detail: number): CanvasPattern {
  return repeated(brush, floor, PERIOD, PERIOD * detail, () => {
    const { base, cell } = FLOORINGS[floor];
    const texture = sheet(PERIOD * detail);
    const whole = plate(PERIOD / 2, PERIOD / 2, PERIOD, PERIOD, 0);
    texture.scale(detail, detail);
    fill(texture, whole, base);
    for (let y = -1; y <= PERIOD; y++) {
      for (let x = -1; x <= PERIOD; x++) {
        const [column, row] = [(x + PERIOD) % PERIOD, (y + PERIOD) % PERIOD];
        placed(texture, x, y, 0, () => cell(texture, chanceAt(column, row), column, row));
      }
    }
    if (floor !== "water") fill(texture, whole, grain(texture, detail));
    return texture.canvas;
  });
}

/** Now and then a crack, some moss or a few chips of stone, on a paved cell. */
export function weather(brush: Brush, x: number, y: number): void {
  const chance = chanceAt(x + 0.25, y);
  const kind = chance();
  if (kind < 0.11) {
    const crack = trace(...times(6, (i) => [i * 0.13 - 0.36, chance(-0.07, 0.07)]).flat());
    placed(brush, x + 0.5, y + 0.5, chance(0, TAU), () => {
      stroke(brush, crack, black(0.42), 0.016);
      placed(brush, 0.012, 0.012, 0, () => stroke(brush, crack, white(0.1), 0.01));
    });
  } else if (kind < 0.18) {
    const tuft = (): Path2D => oval(x + 0.2 + chance(-0.4, 0.4) ** 3 * 3, y + chance(0.05, 0.7), chance(0.015, 0.05));
    times(22, () => fill(brush, tuft(), tone("#4d6138", chance(0.7, 1.2), 0.35)));
  } else if (kind < 0.25) placed(brush, x, y, 0, () => pebbles(brush, chance, 4, "#8c887e"));
}
