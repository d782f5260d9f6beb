import type { Traits } from "../../../shared/faces/traits.ts";
import type { Random } from "../../../shared/map/generator/random.ts";
import { COLLARS, TRINKETS } from "./collars.ts";
import type { Knot, Piece } from "./cut.ts";
import { BEARDS, HAIR } from "./hair.ts";
import { HATS, WRAPPING } from "./hats.ts";

/** Something from −reach to reach. */
export const wobble = (random: Random, reach: number): number => (random.fraction() * 2 - 1) * reach;

/** From the nape to the top of the forehead. It is the same for everyone, so that every hat fits. */
const SKULL = "71,140 58,123 47,99 50,70 68,48 94,41 116,47";

/** The bones come from the seed alone: never from the setting or the dress. */
function profile({ look, age, mark }: Traits, random: Random): Piece {
  const vary = (reach: number): number => wobble(random, reach);
  const [isWoman, isOld] = [look === "woman", age === "old"];
  const soft = Number(isWoman) * 0.7 + Number(age === "young") * 0.4;
  const brow = 134.5 + vary(1.2) - soft * 1.8;
  const nose = 145.5 + vary(2.8) - soft * 3;
  const tip = 110 + vary(2) - soft * 1.2 + Number(isOld) * 1.5;
  const bridge = (131.5 + nose) / 2 + vary(1.7) - soft * 0.9;
  const lips = 137.2 + vary(1.3) + soft * 0.3 - Number(isOld) * 1.4;
  const chin = 134 + vary(2.4) - soft * 1.6;
  const jaw = 150.5 + vary(1.8) - soft * 2.4;
  const full = Math.max(0, vary(7)) + Number(isOld) * 2 - (mark === "marked" ? 3 : 0);
  const throat = 109 - soft * 3.5 + full * 0.4;
  const outline = `${SKULL} ${128 + vary(1)},61 ${brow - 1.6},75 ${brow},84 ${131.6 - soft * 0.6},91.5 ${bridge},101
    ${nose},${tip} ${nose - 2},${tip + 4.4} 135.2,117! ${lips - 0.8},121 ${lips},124.2 132.6,127! ${lips - 1.2},129.6
    ${lips - 2},132.4 ${(chin + lips) / 2 - 3.8},136 ${chin},${jaw - 7} ${chin - 5},${jaw} 117,${jaw + full * 0.7}
    ${throat},${157 + full} ${throat + 1},172 124,190 142,210! 40,200! 66,174 ${73 + soft * 3},156`;
  const lines = isOld
    ? "| 112,72 121,70 129,72 | 114,77 122,76 130,78 | 117,94 111,96 | 118,97 113,102 | 130,112 124,121 123,134"
    : "";
  return [
    ["skin", outline],
    [
      "gilt",
      `116,86 124,83.5 131,85.5 | 118,93 123,94.6 128,93 | 136,109 132,111.5 134.5,114.5 | 132.6,127 126,128 ${lines}`,
    ],
    ...(isWoman && !isOld ? ([["skin", "130,91.5! 136.5,91! 131,94.5!"]] as const) : []),
  ];
}

const EAR: Piece = [["gilt", "98,101 92,96 86,102 88,111 95,116 | 95,104 91,102 91,108"]];

/** An eye like a coal, and cracks that spread from it. */
const MARK: Piece = [
  [
    "gilt",
    "118,96 112,104! 114,112! 108,122! 110,134 | 122,98 121,108! 124,114! 120,124 | 119,88 116,80! 120,74! 118,66",
  ],
  ["glow", "116,93! 123,89.4 130,92.6! 123,96"],
];

/** Tall hair is pressed flat by a hat, which the drawing does to whatever is in `hair`. */
export interface Sitting {
  readonly body: Piece;
  readonly hair?: Piece;
  readonly over?: Piece;
  /** For one who is not drawn in profile, and so does not tip their head. */
  place?(knot: Knot): Knot;
}

export function person(traits: Traits, random: Random): Sitting {
  const isWrapped = WRAPPING.includes(traits.hat);
  const isWorn = !isWrapped || traits.trinket !== "earring";
  return {
    body: [...profile(traits, random), ...(isWrapped ? [] : EAR), ...COLLARS[traits.collar]],
    hair: isWrapped || traits.hat === "turban" ? [] : HAIR[traits.hair],
    over: [
      ...(isWrapped ? [] : BEARDS[traits.beard]),
      ...HATS[traits.hat],
      ...(isWrapped ? BEARDS[traits.beard] : []),
      ...(isWorn ? TRINKETS[traits.trinket] : []),
      ...(traits.mark === "marked" ? MARK : []),
    ],
  };
}
