import {
  AMBER,
  band,
  box,
  canvas,
  cloud,
  disc,
  glow,
  mirrored,
  mix,
  placed,
  type Svg,
  scatter,
  shape,
  stroke,
  times,
  wash,
} from "./brush.ts";
import { candles, moon, paving, pointedArch, reflection, roundArch, stars, tree } from "./motifs.ts";

const GRAVES = [
  roundArch(0, 10, 24, -48),
  "M-7 10V-62H-28V-76H-7V-100H7V-76H28V-62H7V10z",
  pointedArch(0, 10, 22, -46),
  "M-20 10V-22H-13L-8 -112L0 -126L8 -112L13 -22H20V10z",
  "M-28 10V-52H-20q20 -28 40 0H28V10z",
];

const graves = (count: number, y: number, scale: number, color: string): Svg =>
  times(count, (index) => {
    const outline = GRAVES[Math.floor(scatter(index + y) * GRAVES.length)] ?? "";
    const stone = placed(1.6, -1.2, 1, shape(outline, "#9db8c4", 0.3)) + shape(outline, color);
    const x = ((index + scatter(index * 5 + y, 0.1, 0.9)) * 1600) / count;
    return placed(
      x,
      y + scatter(index + 2 * y, 4, 24),
      scale * scatter(index + 7, 0.75, 1.15),
      stone,
      scatter(index * 3 + y, -9, 9),
    );
  });

const ground = (y: number, rise: number, color: string): Svg =>
  shape(`M0 900V${y}C400 ${y - rise} 700 ${y + rise / 2} 1000 ${y - rise / 3}S1450 ${y - rise} 1600 ${y}V900z`, color);

const mausoleum =
  shape(
    "M-150 30V0h14v-14h14V-170h-16v-14L-6 -250v-24h-14v-10h14v-16h12v16h14v10h-14v24L138 -184v14h-16V-14h14V0h14V30z",
    "#101b24",
  ) +
  mirrored(box(62, -168, 15, 154, "#22333f") + box(98, -168, 15, 154, "#22333f")) +
  stroke("M-138 -184L0 -252L138 -184z", "#6e8b99", 2, 0.4) +
  wash(roundArch(0, -14, 32, -108), ["#6d3f16", "#ffc56e"]) +
  stroke(
    times(5, (index) => `M${index * 12 - 24} -14V-140`),
    "#101b24",
    3,
  ) +
  glow(0, -40, 220, 190, AMBER, 0.36);

export const cemetery = (): Svg =>
  canvas(
    wash(band(0, 640), ["#060b14", "#15283a", "#456273"]),
    stars(170, 420, "#cfdde6"),
    moon(960, 220, 84, "#8fb1c2"),
    cloud(60, 420, "#0b1521", 0.85, "0.002 0.011", 4),
    ground(560, 70, "#29404f"),
    times(9, (index) => tree(scatter(index + 3, 0, 1600), 560, scatter(index, 26, 44), 0, "#29404f", index + 2, 7)),
    graves(34, 575, 0.42, "#1c2f3c"),
    ground(605, 30, "#1c2f3c"),
    cloud(470, 700, "#91aebb", 0.5, "0.003 0.016", 5),
    placed(520, 640, 1, mausoleum),
    graves(15, 680, 0.85, "#0e1820"),
    ground(705, 24, "#0e1820"),
    cloud(600, 850, "#7f9eac", 0.42, "0.003 0.014", 6),
    tree(130, 900, 230, 0.12, "#04070a", 5, 9),
    tree(1440, 860, 190, -0.16, "#05090d", 11, 9),
    graves(6, 840, 1.7, "#05080b"),
    ground(862, 26, "#040608"),
    stroke(
      times(260, (index) => `M${index * 6.2} 880q2 -24 ${scatter(index, -14, 14)} ${scatter(index + 1, -62, -26)}`),
      "#040608",
      2,
    ),
    candles(1130, 850, 0.8, 3),
  );

/** A timbered house on the right of the street, each floor jutting further out. */
function house(far: number, seed: number): Svg {
  const [wall, beam] = [mix("#15141a", "#34394f", far), mix("#060608", "#2a2f44", far)];
  const storey = (level: number): Svg => {
    const [left, top] = [520 - level * 30, 90 - level * 210];
    const pane = (index: number): Svg => {
      const x = left + 46 + index * 140;
      const isLit = scatter(seed * 31 + level * 7 + index) > 0.55;
      const glass = isLit
        ? glow(x + 30, top + 100, 170, 190, AMBER, 0.3) + box(x, top + 56, 60, 92, "#e9a34f", 0.9)
        : box(x, top + 56, 60, 92, beam);
      return (
        glass +
        stroke(`M${x} ${top + 56}h60v92h-60zm30 0v92m-30 -56h60`, beam, 5) +
        stroke(`M${x + 100} ${top}v210m0 -46l-70 46`, beam, 9)
      );
    };
    return box(left, top, 520, 212, wall) + stroke(`M${left} ${top + 210}V${top}h520`, beam, 14) + times(3, pane);
  };
  const ridge = scatter(seed, -600, -500);
  return `${shape(`M420 -326L650 ${ridge}l70 56v-90h44v126L980 -326z`, beam)}${times(3, storey)}`;
}

const lamp =
  stroke("M0 0V-330M-22 -300h44", "#050506", 9) +
  shape("M-16 0l6 -80h20l6 80z", "#050506") +
  glow(0, -362, 300, 300, AMBER, 0.55) +
  shape("M-13 -332l-9 -54h44l-9 54z", "#ffe2a6") +
  stroke("M-13 -332l-9 -54L0 -406l22 20l-9 54zM-22 -386h44", "#050506", 4);

const spire = shape("M0 570V330L38 372V230l8 -20V180L70 40L94 180v30l8 20V400h40V570z", "#2d344b");

export const street = (): Svg =>
  canvas(
    wash(band(0, 600), ["#090b16", "#2a3049", "#636782"]),
    moon(690, 150, 44, "#8d97bd"),
    cloud(0, 380, "#10131f", 0.8, "0.003 0.009", 7),
    placed(810, 0, 1, mirrored(spire) + disc(0, 410, 17, "#d59a58", 0.6)),
    wash(band(560, 900), ["#464a62", "#14151d", "#07070a"]),
    paving(530, 46, 84, "#aab2d0"),
    times(6, (index) => {
      const far = 1 - index / 5;
      const row = `${house(far, index + 1)}<g transform="scale(-1 1)">${house(far, index + 12)}</g>`;
      return placed(800, 530, 0.69 ** (5 - index) * 1.08, row);
    }),
    cloud(400, 780, "#8c91ad", 0.4, "0.003 0.012", 8),
    reflection(430, 790, 900, 90, AMBER),
    reflection(1000, 660, 860, 50, AMBER),
    placed(1000, 660, 0.52, lamp),
    placed(430, 790, 1.05, lamp),
    stroke(
      times(240, (index) => `M${scatter(index, 0, 1600)} ${scatter(index + 500, -20, 880)}l-7 34`),
      "#b9c2de",
      1,
      0.12,
    ),
  );

const pyramid = (lit: string, shade: string): Svg =>
  shape("M-150 0L0 -190L170 0z", shade) + shape("M-150 0L0 -190L-52 0z", lit);

const column = (height: number): Svg =>
  shape(`M-56 0v-26h10L-38 ${-height}q-34 -40 -30 -76h26v-22h84v22h26q4 36 -30 76L46 -26h10V0z`, "#120b0c") +
  stroke(`M-46 -26L-38 ${-height}q-34 -40 -30 -76`, "#d98a4a", 2, 0.4) +
  stroke(
    times(Math.floor(height / 56), (index) => `M-38 ${-60 - index * 56}h76`),
    "#3a211a",
    2,
    0.6,
  );

export const desert = (): Svg =>
  canvas(
    wash(band(0, 620), ["#070a1c", "#191a38", "#55304a", "#e08a45"]),
    stars(300, 400, "#f0e2cf"),
    glow(560, 590, 760, 300, "#ffb560", 0.75),
    cloud(300, 560, "#2c1a30", 0.7, "0.0015 0.018", 9),
    `<path d="M1040 110a46 46 0 1 0 44 66a40 40 0 0 1 -44 -66z" fill="#f2e4c2"/>`,
    placed(700, 622, 0.62, pyramid("#9c5638", "#532e36")),
    placed(1010, 624, 1.6, pyramid("#8a4930", "#36202c")),
    placed(430, 620, 0.95, pyramid("#7c4130", "#40252f")),
    ground(615, 50, "#4a2a29"),
    cloud(540, 720, "#d78b52", 0.35, "0.003 0.02", 10),
    ground(700, -60, "#2d1a1c"),
    stroke("M0 700C400 760 700 670 1000 720S1450 760 1600 700", "#d98a4a", 2, 0.3),
    placed(
      1270,
      790,
      1,
      shape("M-34 0L-20 -400L0 -440L20 -400L34 0z", "#170e10") + stroke("M-34 0L-20 -400L0 -440", "#d98a4a", 2, 0.4),
    ),
    placed(90, 850, 1.1, column(560)),
    placed(280, 830, 0.9, column(470), 2),
    placed(1500, 860, 1.1, column(520), -3),
    ground(820, 60, "#0f090a"),
    candles(400, 812, 0.9, 4),
  );
