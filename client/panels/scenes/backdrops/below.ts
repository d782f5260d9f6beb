import {
  AMBER,
  band,
  blurred,
  box,
  canvas,
  cloud,
  disc,
  glow,
  mirrored,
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
import { candles, masonry, paving, reflection, roundArch, skull, voussoirs } from "./motifs.ts";

const HORIZON = 500;

const niche = (y: number, bone: string): Svg =>
  shape(roundArch(668, y, 74, y - 44), "#030405") +
  times(4, (index) => placed(617 + index * 34, y, 1.05, skull(bone), scatter(index + y, -14, 14))) +
  times(3, (index) => placed(634 + index * 34, y - 31, 1, skull(bone), scatter(index - y, -18, 18))) +
  box(584, y, 168, 10, bone, 0.45);

/** One wall across the vault, with the arch that leads on. `far` runs from 0 to 1. */
function bay(far: number): Svg {
  const stone = mix("#24221f", "#2f6154", far);
  const trim = mix("#443c31", "#4b8b77", far);
  const pier =
    box(540, -560, 460, 880, stone) +
    masonry(585, -560, 5, 20, 90, 44) +
    times(3, (index) => niche(-130 + index * 150, mix("#8a7656", "#5d9a84", far))) +
    box(470, -40, 76, 360, trim) +
    box(494, -40, 52, 360, "#000", 0.3) +
    box(526, -40, 20, 360, "#000", 0.35) +
    shape("M452 -52h108v18l-16 26h-76l-16 -26zM466 276h84l12 18v28h-108v-28z", trim) +
    stroke("M470 -6V276", VERDIGRIS, 3, 0.3);
  return (
    shape(`M-900 -50V-1100H900V-50H470a470 470 0 0 0 -940 0z`, stone) +
    placed(0, -50, 1, voussoirs(470, 548, 25, 0.5, trim)) +
    stroke("M-470 -50a470 470 0 0 1 940 0", VERDIGRIS, 3, 0.22) +
    mirrored(pier)
  );
}

export const crypt = (): Svg =>
  canvas(
    box(0, 0, 1600, 900, "#17352f"),
    glow(800, 470, 300, 340, "#8ff5d2", 0.9),
    wash(band(556, 900), ["#1c3d35", "#0e1514", "#070808"]),
    paving(HORIZON, 26, 230, "#b5d6c6"),
    placed(800, 562, 1, shape("M-70 0v-9h16v-9h16v-26h-8v-9h92v9h-8v26h16v9h16v9z", "#0d211d")),
    candles(800, 509, 0.3, 7),
    times(5, (index) => placed(800, HORIZON, 1 / (1 + (4 - index) * 0.52) ** 1.22, bay((1 - index / 4) ** 1.2))),
    cloud(-300, 1100, "#000000", 0.5, "0.012 0.007", 2),
    glow(800, 480, 620, 480, VERDIGRIS, 0.26),
    reflection(800, 570, 880, 110, VERDIGRIS),
    cloud(520, 860, "#7fc2ad", 0.26, "0.003 0.014", 3),
    placed(
      800,
      0,
      1,
      mirrored(
        candles(295, 696, 0.6, 4) +
          candles(430, 832, 1.15, 6) +
          glow(450, 840, 300, 60, AMBER, 0.3) +
          glow(640, 400, 320, 460, AMBER, 0.13),
      ),
    ),
  );

function tunnel(far: number): Svg {
  const brick = mix("#2b2219", "#3f5a34", far);
  return (
    shape(ring(0, 0, 1100) + ring(0, 0, 620), mix("#0a0907", "#22331f", far)) +
    times(7, (course) => placed(0, 0, 1, voussoirs(620 + course * 50, 667 + course * 50, 56, 1, brick), course * 3.2)) +
    stroke(ring(0, 0, 800), "#000", 230, 0.4 - far * 0.3) +
    stroke(ring(0, 0, 620), "#a9d08a", 4, 0.2)
  );
}

export const sewer = (): Svg =>
  canvas(
    box(0, 0, 1600, 900, "#4c6b40"),
    glow(800, 470, 200, 200, "#e0f2ae", 1),
    stroke(`${times(9, (index) => `M${720 + index * 20} 340V600`)}M690 430h220M690 500h220`, "#1a2a18", 4),
    times(6, (index) => placed(800, 470, 0.68 ** (5 - index) * 1.1, tunnel(1 - index / 5))),
    cloud(-300, 1000, "#050a03", 0.7, "0.02 0.004", 2),
    wash("M724 528H876L1420 900H180z", ["#55703f", "#182416", "#070b08"]),
    placed(
      800,
      0,
      1,
      mirrored(shape("M58 528h20L800 800V900H470z", "#11130d") + stroke("M58 528L470 900", "#8ba36c", 3, 0.3)),
    ),
    reflection(800, 532, 900, 120, "#cfe8a0"),
    blurred(14, wash("M1010 30h130L960 780H640z", ["#d9e8b8", "none"], 0.34)),
    times(5, (index) => shape(`M${1012 + index * 26} ${22 + index * 6}l17 4l-10 34l-17 -4z`, "#e6f0c8", 0.85)),
    glow(800, 480, 600, 420, "#a5c877", 0.22),
    cloud(440, 820, "#a5bf85", 0.3, "0.003 0.012", 3),
    stroke("M300 130V330", "#060605", 4),
    glow(300, 366, 380, 420, AMBER, 0.4),
    placed(
      300,
      330,
      1,
      box(-15, 14, 30, 44, "#ffd891") +
        stroke("M-19 14L0 0L19 14zM-16 14V58H16V14M0 14V58", "#0b0805", 5) +
        disc(0, 40, 7, "#fff6d8"),
    ),
    candles(1290, 800, 0.9, 3),
  );
