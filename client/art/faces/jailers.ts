import type { Face } from "../../../shared/engine/face.ts";
import { seedOf } from "../../../shared/faces/face.ts";
import { beads, closed, type Outlines, read } from "./cut.ts";

/** What tells one Jailer from another. Its keyhole is at the origin, and its robe hangs 760 below. */
export interface Jailer {
  /** Of iron, behind its head. */
  readonly crown: Outlines;
  readonly keyhole: Outlines;
  /** For each pair of arms, the degrees by which it is raised from hanging down. */
  readonly arms: readonly number[];
}

/** Outlines that hang down from the origin, swung about the head by each of some angles in degrees. */
const swung = (outlines: Outlines, ...angles: number[]): Outlines =>
  angles
    .flatMap((degrees) => {
      const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
      return read(outlines).map((knots) =>
        knots
          .map(({ x, y, radius }) => `${x * cos - y * sin},${x * sin + y * cos - 8}${radius ? `,${radius}` : "!"}`)
          .join(" "),
      );
    })
    .join("|");

const bar = (left: number, top: number, right: number, bottom: number): Outlines =>
  `${left},${top}! ${right},${top}! ${right},${bottom}! ${left},${bottom}!`;
const steps = (from: number, by: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + by * index);

const KEY = `0,112,9 | ${bar(-2.5, 112, 2.5, 172)} | ${bar(0, 165, 14, 172)} | ${bar(0, 152, 11, 158)}`;
const LINK = `${bar(-9, 0, -4, 24)} | ${bar(4, 0, 9, 24)} | ${bar(-2.5, 18, 2.5, 42)}`;
const chain = (x: number): Outlines =>
  steps(20, 36, 6)
    .flatMap((y) => read(LINK).map((knots) => knots.map((it) => `${it.x + x},${it.y + y}!`).join(" ")))
    .join("|");

/** The Turnkey with its ring of keys, the Warden with its gate, the Tallyman with its count, the Bailiff with its irons. */
export const JAILERS: readonly Jailer[] = [
  {
    crown: `${swung(bar(-10, 97, 10, 103), ...steps(0, 10, 36))} | ${swung(KEY, ...steps(100, 20, 9))}`,
    keyhole: "0,-5,14 | -5,4! 5,4! 12,44! -12,44!",
    arms: [32],
  },
  {
    crown: [
      ...steps(-100, 40, 6).map(
        (x) =>
          `${x - 4},70! ${x - 4},${Math.abs(x) * 0.6 - 170}! ${x},${Math.abs(x) * 0.6 - 200}! ${x + 4},${Math.abs(x) * 0.6 - 170}! ${x + 4},70!`,
      ),
      ...[-92, -40, 12].map((y) => bar(-118, y, 118, y + 8)),
    ].join("|"),
    keyhole: `0,-12,11 | ${bar(-4, -4, 4, 30)} | 0,34,11`,
    arms: [24, 84],
  },
  {
    crown: [104, 152, 208, 256]
      .map((at) =>
        swung(
          `-19,86! -14,86! -21,166! -27,166! ~4~ 14,86! 19,86! 27,166! 21,166! | -32,100! -30,94! 38,150! 36,157!`,
          at,
        ),
      )
      .join("|"),
    keyhole: "0,-26,7 | 0,-4,10 | -4,2! 4,2! 0,50!",
    arms: [16, 52, 92],
  },
  {
    crown: `${swung(bar(-11, 104, 11, 126), ...steps(85, 10, 20))} | ${beads([0, -8, 136, 136], 210, 330, 5, 8)} | ${chain(-122)} | ${chain(122)}`,
    keyhole: "0,-26! 17,-4! 5,10! 5,24! 16,24! 16,33! 5,33! 5,46! -5,46! -5,10! -17,-4!",
    arms: [62],
  },
];

export const jailerOf = (face: Face): Jailer =>
  JAILERS[Number.parseInt(seedOf(face), 36) % JAILERS.length || 0] as Jailer;

const HEM = steps(0, 1, 23).map((index) => {
  const tatter = Math.abs(Math.sin(index * 12.9));
  return `${118 - (236 * index) / 22},${index % 2 ? 520 + 90 * tatter : 660 + 110 * tatter}!`;
});

export const ROBE: Outlines = `0,-92! 31,-42 43,14 36,70! 72,72 104,52! 88,118 66,190 74,380 112,560! ${HEM.join(" ")}
  -112,560! -74,380 -66,190 -88,118 -104,52! -72,72 -36,70! -43,14 -31,-42`;
export const FOLDS = "M-20 90Q-12 300-48 560M18 96Q8 320 40 590M0 120Q4 330-4 520M-40 110Q-30 200-44 330";

export const pathOf = (outlines: Outlines): string => read(outlines).map(closed).join("");
