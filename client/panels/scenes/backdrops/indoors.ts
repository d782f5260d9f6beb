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
  wash,
} from "./brush.ts";
import { candles, masonry, moon, paving, pointedArch, reflection, roundArch, skull, tree } from "./motifs.ts";

const BINDINGS = ["#4a1d19", "#263329", "#4b371d", "#1f2634", "#35201a"];
const WOOD = "#1a100b";

const books = (y: number): Svg =>
  times(19, (index) => {
    const height = scatter(index + y, 48, 76);
    const binding = BINDINGS[Math.floor(scatter(index * 3 + y) * BINDINGS.length)] ?? WOOD;
    if (scatter(index * 7 + y) > 0.9) return "";
    return (
      box(14 + index * 17, y - height, 15, height, binding) +
      box(14 + index * 17, y - height + 10, 15, 3, "#b8893f", 0.4)
    );
  }) + box(0, y, 350, 12, "#2a1a10");

const bookcase =
  box(0, 60, 350, 660, "#070403") +
  times(7, (shelf) => books(160 + shelf * 92)) +
  stroke("M0 720V60h350V720", WOOD, 22);

const flames = (color: string, height: number): Svg =>
  times(9, (index) =>
    shape(
      `M${index * 17 - 86} 0q-8 -30 ${scatter(index + height, 6, 26)} ${-scatter(index + height, 0.5, 1) * height * (1 - Math.abs(index - 4) / 8)}Q${index * 17 - 44} -20 ${index * 17 - 50} 0z`,
      color,
      0.8,
    ),
  );

const hearth =
  box(-190, -290, 380, 290, "#3a2e25") +
  masonry(-152, -290, 4, 7, 86, 41) +
  shape("M-120 0V-170q120 -70 240 0V0z", "#0a0402") +
  glow(0, -30, 170, 190, "#ff7a2a", 0.9) +
  blurred(3, flames("#e2601c", 150) + flames("#ffb347", 100) + flames("#fff0b8", 50)) +
  stroke("M-84 -4L70 -16M-60 -18L86 -2", "#120703", 15) +
  shape("M-216 -314h432v14l-18 16h-396l-18 -16z", "#24160e") +
  placed(0, -314, 1.5, skull("#b39a70")) +
  box(-104, -620, 208, 240, "#6a4c20") +
  box(-90, -606, 180, 212, "#14110d") +
  glow(0, -510, 100, 120, "#6b5a3a", 0.6) +
  shape(`M-72 -394q4 -62 52 -74q-18 -14 -16 -48a36 42 0 1 1 72 0q2 34 -16 48q48 12 52 74z`, "#060504") +
  mirrored(candles(160, -314, 0.8, 3));

const casement =
  wash(roundArch(0, 0, 120, -380), ["#101c2e", "#3b566c"]) +
  `<clipPath id="pane"><path d="${roundArch(0, 0, 120, -380)}"/></clipPath><g clip-path="url(#pane)">${moon(-40, -350, 32, "#8fb1c2")}${tree(90, 20, 110, -0.25, "#070b11", 6)}</g>` +
  stroke(`${roundArch(0, 0, 120, -380)}M0 0V-500M-120 -125h240M-120 -250h240M-120 -380h240`, "#0b0705", 10) +
  mirrored(
    shape("M40 -550H190V130H110q10 -150 40 -250Q60 -260 40 -550z", "#33100f") +
      stroke("M90 -550Q100 -280 160 -120Q140 0 138 130M140 -550Q140 -280 172 -120V130", "#120404", 12, 0.7),
  );

export const parlour = (): Svg =>
  canvas(
    box(0, 0, 1600, 720, "#1c211a"),
    times(360, (index) =>
      placed(
        (index % 30) * 56 + (Math.floor(index / 30) % 2) * 28,
        Math.floor(index / 30) * 48,
        1,
        shape("M0 -18q4 12 13 18q-9 6 -13 18q-4 -12 -13 -18q9 -6 13 -18z", "#8a8450", 0.1),
      ),
    ),
    box(0, 540, 1600, 180, WOOD),
    stroke(`M0 540H1600${times(14, (index) => `M${index * 120 + 14} 566h92v124h-92z`)}`, "#3a2515", 4),
    wash(band(720, 900), ["#2c1a0e", "#0a0604"]),
    stroke(
      times(41, (index) => `M${index * 40} 720L${800 + (index - 20) * 76} 900`),
      "#000",
      2,
      0.4,
    ),
    shape("M520 760H1080L1230 900H370z", "#3a1210"),
    stroke("M420 900L540 774H1060L1180 900", "#a87a38", 4, 0.3),
    placed(70, 0, 1, bookcase),
    placed(1310, 590, 1, casement),
    placed(800, 722, 1, hearth),
    cloud(-400, 700, "#000000", 0.55, "0.006", 2),
    glow(800, 660, 820, 560, "#ff8f3a", 0.3),
    blurred(14, wash("M1190 330H1420L1250 900H850z", ["#8fb1c2", "none"], 0.14)),
    shape("M230 900V690q-34 -150 30 -176q80 -26 150 4q40 40 14 190q70 -6 66 44l-14 24V900z", "#080403"),
    stroke("M410 518q40 40 14 190q70 -6 66 44", AMBER, 3, 0.3),
  );

const GLASS = ["#b8403a", "#3f68b0", "#dc9f45", "#6c4a9e"];

const petals = (count: number, from: number, to: number, tint: number): Svg =>
  times(count, (index) => {
    const half = (to * 2.5) / count;
    const petal = `M0 ${-from}L${-half} ${-to + half}q0 ${-half * 0.7} ${half} ${-half}q${half} ${half * 0.3} ${half} ${half}z`;
    return placed(
      0,
      0,
      1,
      shape(petal, GLASS[(index % 2) + tint] ?? AMBER) + stroke(`${petal}M0 ${-from}V${-to}`, "#0d0b14", 2.5),
      (index * 360) / count,
    );
  });

const rose =
  disc(0, 0, 122, "#0d0b14") +
  petals(20, 56, 116, 0) +
  disc(0, 0, 68, "#0d0b14") +
  petals(10, 12, 64, 2) +
  disc(0, 0, 13, "#ffe2a6") +
  stroke(ring(0, 0, 126), "#4b4462", 7);

function nave(far: number): Svg {
  const [stone, rib] = [mix("#0e0d13", "#332e48", far), mix("#24202c", "#504869", far)];
  const opening = (half: number): string => pointedArch(0, 330, half, -230);
  const pew =
    shape("M130 380V270q0 -26 22 -30q16 4 18 26H470V380z", mix("#0a0605", "#261e2c", far)) +
    stroke("M172 266H470", "#b08a8a", 2, 0.3);
  return (
    shape(`M-1100 330V-1200H1100V330z${opening(520)}`, stone) +
    times(4, (index) => stroke(opening(526 + index * 30).slice(0, -1), rib, 13, 1 - index * 0.22)) +
    mirrored(box(508, -236, 124, 24, rib) + pew)
  );
}

export const chapel = (): Svg =>
  canvas(
    box(0, 0, 1600, 900, "#2b2640"),
    masonry(560, 60, 12, 24, 44, 24),
    placed(800, 290, 0.92, rose),
    times(5, (index) => wash(pointedArch(704 + index * 48, 550, 14, 452), [GLASS[index % 2] ?? AMBER, "#dc9f45"], 0.8)),
    glow(800, 300, 380, 380, "#b58ad0", 0.45),
    wash(band(630, 900), ["#2c2640", "#08070b"]),
    paving(520, 16, 170, "#c9b8dc"),
    shape("M700 640v-12h22v-44h-8v-10h172v10h-8v44h22v12z", "#120f1a"),
    candles(800, 574, 0.5, 11),
    times(4, (index) => placed(800, 500, 0.72 ** (3 - index) * 1.14, nave(1 - index / 3))),
    cloud(-300, 1100, "#000000", 0.4, "0.012 0.005", 2),
    blurred(
      10,
      times(5, (index) => wash(`M${730 + index * 32} 300h16L${500 + index * 170} 900h-90z`, ["#e0bfe0", "none"], 0.2)),
    ),
    reflection(800, 650, 900, 80, "#e0a070"),
    cloud(520, 860, "#9a86b8", 0.22, "0.003 0.012", 3),
    placed(800, 0, 1, mirrored(stroke("M560 900V610M510 612h100", "#050406", 8) + candles(560, 608, 1, 6))),
  );
