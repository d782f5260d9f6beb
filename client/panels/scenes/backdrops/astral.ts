import {
  band,
  canvas,
  cloud,
  disc,
  glow,
  mix,
  placed,
  ring,
  type Svg,
  scatter,
  shape,
  stroke,
  times,
  VERDIGRIS,
  wash,
} from "./brush.ts";
import { pointedArch, stars, tree } from "./motifs.ts";

const island = (seed: number, color: string): Svg =>
  shape(
    `M-120 0${times(11, (index) => `L${index * 20 - 100} ${(1 - Math.abs(index - 5) / 6.5) * scatter(index + seed * 13, 70, 190)}`)}L120 0q-120 -22 -240 0z`,
    color,
  ) + stroke("M120 0q-120 -22 -240 0", VERDIGRIS, 2, 0.5);

const sign = (index: number): Svg =>
  placed(
    0,
    0,
    1,
    stroke(
      `M0 -262v-24${times(2, (line) => `M${scatter(index + line * 50, -8, 8)} ${-266 - line * 12}l${scatter(index * 3 + line, -10, 10)} -7`)}`,
      VERDIGRIS,
      1.6,
      0.6,
    ),
    index * 7.5,
  );

const heptagram = `M0 -250${times(7, (index) => `L${Math.sin((index + 1) * 2.693) * 250} ${-Math.cos((index + 1) * 2.693) * 250}`)}`;

export const astral = (): Svg =>
  canvas(
    wash(band(0, 900), ["#05040f", "#150f30", "#071a22"]),
    cloud(-200, 800, "#6a3fb0", 0.6, "0.0025 0.004", 11),
    cloud(150, 1100, "#1f9a8a", 0.5, "0.002 0.005", 12),
    stars(520, 900, "#d8f0ea"),
    glow(800, 340, 640, 560, VERDIGRIS, 0.6),
    placed(800, 340, 1, stroke(ring(0, 0, 250) + ring(0, 0, 298) + heptagram, VERDIGRIS, 1.6, 0.45) + times(48, sign)),
    glow(800, 340, 230, 230, "#c4ffe6", 1),
    disc(800, 340, 104, "#030308"),
    times(9, (index) => {
      const x = 90 + index * 178;
      return placed(
        x,
        scatter(index + 4, 470, 760),
        scatter(index + 2, 0.18, 0.5),
        island(index, mix("#141a30", "#1c3c48", scatter(index))),
      );
    }),
    placed(250, 430, 1.3, island(20, "#06070f") + tree(0, -6, 54, 0.1, "#06070f", 9)),
    placed(
      1340,
      380,
      1.15,
      island(21, "#06070f") +
        shape(pointedArch(0, -6, 56, -110) + pointedArch(0, -6, 36, -106), "#06070f") +
        glow(0, -70, 70, 110, VERDIGRIS, 0.6),
    ),
    cloud(640, 1100, "#4aa89c", 0.4, "0.003 0.011", 13),
  );
