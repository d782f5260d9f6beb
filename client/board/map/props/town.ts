import { type Brush, bloom, carve, clipped, fill, linear, placed, radial, raised, stroke } from "../../brush.ts";
import { TAU, times } from "../../maths.ts";
import { black, tone, white } from "../../palette.ts";
import { lump, oval, plate, polygon, trace } from "../../paths.ts";
import {
  boards,
  bone,
  CLOTH,
  candle,
  fire,
  GOLD,
  HOLLOW,
  IRON,
  IVORY,
  type Painter,
  STONE,
  skull,
  solid,
  spokes,
  WOOD,
} from "./parts.ts";

const BINDINGS = ["#7a2c2a", "#35523f", "#3a4666", "#8a6c38", "#4c3526"];

function bars(brush: Brush, size: number, count: number): void {
  const lattice = plate(0, 0, size, size);
  times(count, (i) =>
    lattice.addPath(
      trace(((i + 1) / (count + 1) - 0.5) * size, -size / 2, ((i + 1) / (count + 1) - 0.5) * size, size / 2),
    ),
  );
  lattice.addPath(trace(-size / 2, 0, size / 2, 0));
  raised(brush, 0.04, () => stroke(brush, lattice, tone(IRON, 0.7), 0.06));
  stroke(brush, lattice, tone(IRON, 1.9), 0.025);
}

function page(brush: Brush, x: number, y: number, angle: number): void {
  placed(brush, x, y, angle, () => {
    solid(brush, plate(0, 0, 0.26, 0.36, 0.01), IVORY, 0.01);
    times(5, (i) => stroke(brush, trace(-0.08, i * 0.055 - 0.11, 0.08, i * 0.055 - 0.11), black(0.4), 0.012));
  });
}

export const TOWN = {
  barrel(brush, chance) {
    solid(brush, oval(0, 0, 0.38), tone(WOOD, 0.75), 0.1);
    clipped(brush, oval(0, 0, 0.29), () => boards(brush, chance, 0.7, 0.7));
    stroke(brush, oval(0, 0, 0.345), tone(IRON, 1.3), 0.04);
    stroke(brush, oval(0, 0, 0.29), black(0.6), 0.025);
    fill(brush, oval(0.1, 0.08, 0.035), HOLLOW);
  },
  bed(brush) {
    solid(brush, plate(0, 0, 0.9, 1.86), tone(WOOD, 0.75));
    carve(brush, plate(0, 0, 0.78, 1.7, 0.06), "#c4bba4");
    solid(brush, plate(0, -0.62, 0.54, 0.28, 0.1), "#e4ddca", 0.02);
    solid(
      brush,
      plate(0, 0.26, 0.82, 1.2, 0.05),
      linear(brush, [-0.4, 0, 0.4, 0], "#3d4c68", "#52658a", "#364259"),
      0.02,
    );
    carve(brush, plate(0, -0.28, 0.82, 0.16), "#d5cdb8", 0.015);
  },
  cage(brush, chance) {
    fill(brush, plate(0, 0, 0.86, 0.86), black(0.45));
    times(26, () => {
      const [x, y] = [chance(-0.3, 0.3), chance(-0.3, 0.3)];
      stroke(brush, trace(x, y, x + chance(-0.14, 0.14), y + chance(-0.14, 0.14)), "rgba(176,148,78,0.6)", 0.014);
    });
    bone(brush, 0.1, 0.15, chance(0, TAU), 0.25);
    bars(brush, 0.86, 4);
  },
  cart(brush, chance) {
    for (const side of [-1, 1]) {
      solid(brush, plate(side * 0.44, 0.25, 0.09, 0.72), tone(IRON, 1.1));
      solid(brush, plate(side * 0.24, -0.62, 0.06, 0.7), WOOD, 0.05);
    }
    placed(brush, 0, 0.25, Math.PI / 2, () => boards(brush, chance, 1.3, 0.74));
    stroke(brush, plate(0, 0.25, 0.7, 1.26), tone(WOOD, 0.55), 0.06);
    times(2, (i) => solid(brush, lump(chance(-0.08, 0.08), i * 0.45 + 0.05, 0.23, chance, 11), "#a8966f", 0.04));
  },
  cauldron(brush, chance) {
    for (const side of [-1, 1]) stroke(brush, oval(side * 0.38, 0, 0.07), tone(IRON, 1.3), 0.03);
    solid(brush, oval(0, 0, 0.38), IRON, 0.1);
    carve(brush, oval(0, 0, 0.29), radial(brush, 0, 0, 0.3, "#8ff0c0", "#2f9a76", "#12402f"), 0.02);
    times(6, () =>
      stroke(brush, oval(chance(-0.16, 0.16), chance(-0.16, 0.16), chance(0.015, 0.05)), white(0.5), 0.012),
    );
  },
  chair(brush, chance) {
    boards(brush, chance, 0.5, 0.48);
    solid(brush, plate(0, -0.25, 0.56, 0.1), tone(WOOD, 0.75), 0.05);
  },
  crate(brush, chance) {
    placed(brush, 0, 0, chance(-0.15, 0.15), () => {
      boards(brush, chance, 0.76, 0.76, "#93703f");
      const frame = plate(0, 0, 0.68, 0.68, 0);
      frame.addPath(trace(-0.32, -0.32, 0.32, 0.32));
      stroke(brush, frame, black(0.55), 0.115);
      stroke(brush, frame, "#9d7a48", 0.085);
    });
  },
  desk(brush, chance) {
    boards(brush, chance, 1.8, 0.8, "#644024");
    page(brush, -0.13, 0.04, 0);
    page(brush, 0.13, 0.04, 0);
    page(brush, -0.58, 0, chance(-0.5, 0.5));
    solid(brush, oval(0.42, -0.16, 0.05), "#1b2030", 0.02);
    stroke(brush, trace(0.42, -0.16, 0.56, 0.1), IVORY, 0.025);
    candle(brush, 0.7, -0.2);
  },
  drawers(brush) {
    solid(brush, plate(0, 0, 1.92, 0.86), "#5d656b", 0.12);
    times(3, (i) => {
      const x = (i - 1) * 0.61;
      carve(brush, plate(x, 0, 0.55, 0.72), linear(brush, [x - 0.3, -0.3, x + 0.3, 0.3], "#a5aeb2", "#7b858b"), 0.02);
      fill(brush, plate(x, -0.06, 0.2, 0.11, 0), IVORY);
      solid(brush, plate(x, 0.22, 0.26, 0.05), IRON, 0.015);
    });
  },
  grate(brush) {
    carve(brush, plate(0, 0, 0.8, 0.8), tone(STONE, 0.65));
    fill(brush, plate(0, 0, 0.64, 0.64), "#06090a");
    bars(brush, 0.64, 4);
  },
  hearth(brush, chance) {
    solid(brush, plate(0, 0, 1.9, 0.92), tone(STONE, 0.6), 0.08);
    fill(brush, plate(0, 0.08, 1.2, 0.68, 0.1), HOLLOW);
    times(5, (i) => carve(brush, plate((i - 2) * 0.37, -0.34, 0.36, 0.22), tone(STONE, chance(0.8, 1))));
    times(4, (i) =>
      carve(brush, plate(i % 2 ? 0.77 : -0.77, i < 2 ? -0.05 : 0.28, 0.32, 0.32), tone(STONE, chance(0.8, 1))),
    );
    for (const side of [-1, 1])
      placed(brush, 0, 0.1, side * 0.35, () => carve(brush, plate(0, 0, 0.9, 0.12), tone(WOOD, 0.6)));
    placed(brush, 0, 0.1, 0, () => fire(brush, chance, 0.27));
  },
  lamp(brush) {
    const pane = (radius: number): Path2D =>
      polygon(...times(6, (i) => [Math.cos((i * TAU) / 6) * radius, Math.sin((i * TAU) / 6) * radius]).flat());
    solid(brush, pane(0.27), IRON, 0.14);
    fill(brush, pane(0.21), radial(brush, 0, 0, 0.22, "#ffffff", "#ffe7a0", "#f0a840"));
    spokes(brush, 6, () => stroke(brush, trace(0, 0, 0.23, 0), IRON, 0.025));
    fill(brush, oval(0, 0, 0.06), IRON);
    bloom(brush, 0, 0, 0.7, "rgba(255,214,140,0.4)", "rgba(255,190,90,0)");
  },
  pew(brush, chance) {
    boards(brush, chance, 2.8, 0.46, "#6b4526");
    solid(brush, plate(0, 0.26, 2.8, 0.11), tone(WOOD, 0.62), 0.05);
    for (const side of [-1, 1]) solid(brush, plate(side * 1.4, 0.03, 0.11, 0.62), tone(WOOD, 0.7), 0.03);
  },
  rug(brush) {
    times(26, (i) => stroke(brush, trace(-1.44, i * 0.066 - 0.825, 1.44, i * 0.066 - 0.825), tone(IVORY, 0.75), 0.018));
    solid(brush, plate(0, 0, 2.72, 1.76, 0.02), CLOTH, 0.01);
    stroke(brush, plate(0, 0, 2.4, 1.44, 0), "#232c45", 0.17);
    for (const inset of [0, 0.36]) stroke(brush, plate(0, 0, 2.58 - inset, 1.62 - inset, 0), tone(GOLD, 0.85), 0.02);
    for (const [x, size] of [
      [0, 0.52],
      [-0.8, 0.2],
      [0.8, 0.2],
      [0, 0.22],
    ] as const) {
      const lozenge = polygon(x - size, 0, x, -size * 0.9, x + size, 0, x, size * 0.9);
      fill(brush, lozenge, size > 0.21 && size < 0.3 ? CLOTH : "#232c45");
      stroke(brush, lozenge, tone(GOLD, 0.85), 0.025);
    }
  },
  shelf(brush, chance) {
    solid(brush, plate(0, -0.14, 1.9, 0.62), tone(WOOD, 0.7), 0.12);
    fill(brush, plate(0, -0.12, 1.76, 0.48), "#21160e");
    times(13, (i) => {
      const depth = chance(0.28, 0.42);
      carve(
        brush,
        plate(i * 0.1 - 0.81, depth / 2 - 0.35, 0.09, depth, 0.01),
        BINDINGS[Math.floor(chance(0, 5))] as string,
        0.012,
      );
    });
    skull(brush, 0.66, -0.14, 0.2, 0.12);
  },
  stairs(brush) {
    times(8, (i) => carve(brush, plate(0, 0.875 - i * 0.25, 0.9, 0.25, 0.01), tone(STONE, 1.1 - i * 0.125)));
    for (const side of [-1, 1]) solid(brush, plate(side * 0.46, 0, 0.09, 2), tone(STONE, 0.7), 0.03);
  },
  table(brush, chance) {
    boards(brush, chance, 1.8, 0.82);
    for (const side of [-1, 1]) {
      const [x, y] = [side * chance(0.4, 0.6), chance(-0.12, 0.12)];
      solid(brush, oval(x, y, 0.14), "#a9a9a2", 0.015);
      stroke(brush, oval(x, y, 0.09), black(0.25), 0.014);
    }
    candle(brush, 0, chance(-0.1, 0.1));
  },
  tree(brush, chance) {
    bloom(brush, 0.15, 0.25, 1.05, black(0.6), black(0.45), black(0));
    times(46, (i) => {
      const [angle, reach] = [i * 2.4, 0.68 * Math.sqrt(1 - i / 46)];
      const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const leaves = lump(x, y, chance(0.16, 0.25), chance, 12);
      stroke(brush, leaves, black(0.22), 0.05);
      fill(brush, leaves, tone("#3f5a38", 0.62 + i / 80 - (x + y) * 0.25 + chance(0, 0.12)));
    });
  },
  well(brush, chance) {
    solid(brush, oval(0, 0, 0.46), tone(STONE, 0.5), 0.1);
    spokes(brush, 10, () => carve(brush, plate(0, 0.37, 0.22, 0.17), tone(STONE, chance(0.8, 1.1)), 0.02));
    bloom(brush, 0, 0, 0.28, "#1f4a52", "#0d2026", "#020405");
    solid(brush, plate(0, 0, 0.98, 0.08), WOOD, 0.06);
    carve(brush, plate(0, 0, 0.18, 0.12), "#b09c6c", 0.015);
  },
} satisfies Record<string, Painter>;
