import { type Brush, bloom, carve, fill, linear, placed, radial, stroke } from "../../brush.ts";
import { TAU, times } from "../../maths.ts";
import { black, tone, white } from "../../palette.ts";
import { lump, oval, plate, polygon, trace } from "../../paths.ts";
import {
  bone,
  CLOTH,
  candle,
  cross,
  fire,
  GOLD,
  HOLLOW,
  IRON,
  type Painter,
  ribs,
  STONE,
  skull,
  solid,
  spokes,
  WOOD,
} from "./parts.ts";
import { sigil } from "./sigil.ts";

function casket(inset: number): Path2D {
  const [head, shoulder, foot, end] = [0.22 - inset * 0.7, 0.39 - inset, 0.2 - inset * 0.8, 0.88 - inset];
  return polygon(-head, -end, head, -end, shoulder, -0.42, foot, end, -foot, end, -shoulder, -0.42);
}

/** A figure lying on its back, head to the top. */
function effigy(brush: Brush, color: string): void {
  const body = polygon(-0.22, -0.38, 0.22, -0.38, 0.24, -0.05, 0.13, 0.68, -0.13, 0.68, -0.24, -0.05);
  solid(brush, body, linear(brush, [-0.24, 0, 0.24, 0], tone(color, 1.1), color, tone(color, 0.75)), 0.025);
  solid(brush, oval(0, -0.53, 0.125, 0.15), tone(color, 1.08), 0.025);
  stroke(brush, trace(-0.19, -0.08, 0, -0.22, 0.19, -0.08), black(0.3), 0.025);
  for (const x of [-0.07, 0, 0.07]) stroke(brush, trace(x * 1.5, 0.05, x, 0.62), black(0.18), 0.016);
}

export const CRYPT = {
  altar(brush) {
    solid(brush, plate(0, 0, 1.92, 0.92), tone(STONE, 0.7), 0.1);
    solid(brush, plate(0, 0, 1.72, 0.72), tone(STONE, 1.05), 0.04);
    solid(
      brush,
      plate(0, 0.02, 0.72, 0.92, 0.01),
      linear(brush, [0, -0.45, 0, 0.45], "#4a1418", CLOTH, CLOTH, "#4a1418"),
      0.015,
    );
    for (const side of [-1, 1]) {
      stroke(brush, trace(side * 0.3, -0.42, side * 0.3, 0.46), GOLD, 0.02);
      candle(brush, side * 0.68, -0.14);
      candle(brush, side * 0.56, 0.06, 0.045);
      candle(brush, side * 0.72, 0.17, 0.04);
    }
    skull(brush, 0, 0, 0, 0.14);
  },
  bones(brush, chance) {
    times(5, () => bone(brush, chance(-0.28, 0.28), chance(-0.3, 0.3), chance(0, TAU), chance(0.16, 0.36)));
    ribs(brush, chance(-0.15, 0.15), chance(-0.1, 0.15), chance(0, TAU));
    skull(brush, chance(-0.28, 0.28), chance(-0.3, -0.15), chance(-1, 1), 0.1);
  },
  brazier(brush, chance) {
    spokes(brush, 3, () => solid(brush, plate(0, -0.34, 0.1, 0.2), IRON, 0.04));
    solid(brush, oval(0, 0, 0.34), tone(IRON, 1.2), 0.1);
    fire(brush, chance, 0.27);
  },
  candles(brush, chance) {
    const wicks = times(
      5,
      (i) => [Math.cos(i * 2.4) * 0.125 * Math.sqrt(i), Math.sin(i * 2.4) * 0.125 * Math.sqrt(i)] as const,
    );
    for (const [x, y] of wicks) fill(brush, lump(x, y + 0.02, 0.11, chance, 10), "rgba(214,196,150,0.55)");
    for (const [x, y] of wicks) candle(brush, x, y, chance(0.04, 0.065));
  },
  coffin(brush, chance) {
    const wood = chance(0.75, 1.05);
    solid(brush, casket(0), tone(WOOD, wood * 0.7));
    carve(
      brush,
      casket(0.06),
      linear(brush, [-0.3, 0, 0.3, 0], tone(WOOD, wood * 1.15), tone(WOOD, wood * 0.85)),
      0.02,
    );
    for (const x of [-0.11, 0.11]) stroke(brush, trace(x, -0.8, x, 0.8), black(0.2), 0.012);
    cross(brush, -0.38, 0.55, tone(GOLD, 0.85));
  },
  openCoffin(brush, chance) {
    solid(brush, casket(0), tone(WOOD, 0.85));
    carve(brush, casket(0.07), "#1d1411", 0.02);
    ribs(brush, 0, -0.24, 0);
    for (const side of [-1, 1]) {
      bone(brush, side * 0.21, -0.14, Math.PI / 2 + side * 0.15, 0.3);
      bone(brush, side * 0.08, 0.24, Math.PI / 2 + side * 0.06, 0.3);
      bone(brush, side * 0.06, 0.6, Math.PI / 2, 0.26);
    }
    skull(brush, 0, -0.58, chance(-0.4, 0.4), 0.12);
  },
  grave(brush, chance) {
    times(7, (i) => solid(brush, lump(chance(-0.04, 0.04), i * 0.19 - 0.57, 0.36, chance, 11), "#4b3a29", 0.015));
    fill(brush, plate(0, 0, 0.56, 1.5, 0.28), linear(brush, [-0.28, 0, 0.28, 0], "#544230", "#634e38", "#453525"));
    times(34, () =>
      fill(
        brush,
        lump(chance(-0.34, 0.34), chance(-0.78, 0.78), chance(0.02, 0.06), chance),
        tone("#5f4a34", chance(0.6, 1.4)),
      ),
    );
  },
  gravestone(brush, chance) {
    placed(brush, 0, 0, chance(-0.14, 0.14), () => {
      solid(brush, plate(0, 0.26, 0.76, 0.2), tone(STONE, 0.7), 0.05);
      solid(brush, new Path2D("M-.29 .27V-.1a.29 .29 0 0 1 .58 0V.27z"), tone(STONE, chance(0.9, 1.15)), 0.1);
      cross(brush, -0.12, 0.34, black(0.5));
      times(7, () =>
        fill(brush, oval(chance(-0.26, 0.26), chance(0.12, 0.3), chance(0.02, 0.05)), "rgba(74,98,52,0.6)"),
      );
    });
  },
  pillar(brush) {
    solid(brush, plate(0, 0, 0.84, 0.84, 0.05), tone(STONE, 0.72), 0.13);
    solid(brush, oval(0, 0, 0.36), tone(STONE, 0.9), 0.05);
    spokes(brush, 14, () => stroke(brush, trace(0, 0.28, 0, 0.345), black(0.35), 0.035));
    carve(brush, oval(0, 0, 0.26), radial(brush, -0.1, -0.12, 0.45, tone(STONE, 1.22), tone(STONE, 0.85)));
  },
  rubble(brush, chance) {
    bloom(brush, 0, 0, 0.5, black(0.3), black(0));
    times(13, (i) => {
      const reach = 0.42 - i * 0.02;
      const stone = lump(chance(-reach, reach), chance(-reach, reach), 0.035 + i * 0.011, chance, 5);
      solid(brush, stone, tone(STONE, chance(0.7, 1.1)), 0.02);
    });
  },
  sarcophagus(brush) {
    solid(brush, plate(0, 0, 0.92, 1.88, 0.05), tone(STONE, 0.75), 0.12);
    carve(brush, plate(0, 0, 0.76, 1.72, 0.04), STONE);
    stroke(brush, plate(0, 0, 0.64, 1.6), black(0.25), 0.014);
    effigy(brush, "#aaa79f");
  },
  sigil,
  skulls(brush, chance) {
    bloom(brush, 0, 0, 0.52, black(0.55), black(0.35), black(0));
    times(7, (i) =>
      skull(brush, Math.cos(i * 0.9) * 0.28, Math.sin(i * 0.9) * 0.27, chance(-0.9, 0.9), chance(0.1, 0.12)),
    );
    times(3, (i) => skull(brush, Math.cos(i * 2.1) * 0.11, Math.sin(i * 2.1) * 0.11, chance(-0.5, 0.5), 0.125));
  },
  slab(brush, chance) {
    solid(brush, plate(0, 0, 0.88, 1.84, 0.08), tone(STONE, 1.05), 0.1);
    stroke(brush, plate(0, 0, 0.72, 1.68, 0.06), black(0.3), 0.025);
    fill(brush, oval(0, 0.76, 0.04), HOLLOW);
    if (chance() < 0.6) effigy(brush, "#d6d0bf");
    else bloom(brush, 0.04, 0.1, 0.34, "rgba(70,30,22,0.45)", "rgba(70,30,22,0)");
  },
  statue(brush) {
    solid(brush, plate(0, 0, 0.84, 0.84, 0.2), tone(STONE, 0.68), 0.12);
    for (const side of [-1, 1]) {
      times(4, (i) =>
        placed(brush, side * 0.1, -0.06, -side * (0.15 + i * 0.3), () =>
          carve(brush, oval(side * 0.2, 0, 0.2, 0.055), tone(STONE, 1.1), 0.015),
        ),
      );
    }
    solid(brush, oval(0, 0.06, 0.25, 0.2), tone(STONE, 1.15), 0.05);
    solid(brush, oval(0, 0.02, 0.125, 0.145), tone(STONE, 1.35), 0.04);
    fill(brush, oval(0, 0.1, 0.07, 0.045), black(0.65));
  },
  urn(brush) {
    for (const side of [-1, 1]) stroke(brush, oval(side * 0.27, 0, 0.07, 0.05), "#6d4126", 0.035);
    solid(brush, oval(0, 0, 0.26), radial(brush, -0.08, -0.1, 0.4, "#c08552", "#5d3520"));
    stroke(brush, oval(0, 0, 0.19), black(0.35), 0.02);
    carve(brush, oval(0, 0, 0.125), "#b47c4c", 0.015);
    fill(brush, oval(0, 0, 0.08), HOLLOW);
  },
  web(brush, chance) {
    const strands = times(6, (i) => ({ angle: (i / 5) * (Math.PI / 2), length: chance(0.85, 1.1) }));
    const at = (angle: number, reach: number): number[] => [
      Math.cos(angle) * reach - 0.5,
      Math.sin(angle) * reach - 0.5,
    ];
    for (const { angle, length } of strands) stroke(brush, trace(-0.5, -0.5, ...at(angle, length)), white(0.45), 0.011);
    times(6, (i) => {
      const reach = 0.16 + i * 0.135;
      const turns = strands.flatMap(({ angle }) => [...at(angle, reach), ...at(angle + 0.157, reach * 0.92)]);
      stroke(brush, trace(...turns.slice(0, -2)), white(0.34), 0.009);
    });
  },
} satisfies Record<string, Painter>;
