import type { Face } from "../../../shared/engine/face.ts";
import type { Traits } from "../../../shared/faces/traits.ts";
import type { Random } from "../../../shared/map/generator/random.ts";
import { COLLARS } from "./collars.ts";
import { beads, type Piece } from "./cut.ts";
import { HATS } from "./hats.ts";
import { jailerOf, ROBE } from "./jailers.ts";
import { type Sitting, wobble } from "./person.ts";

// biome-ignore format: one ear to a line.
const EARS = [
  "98,112! 76,106 54,80 30,42! 66,60 92,84",
  "98,112! 72,112 44,98 10,84! 52,76 90,88",
  "98,110! 78,100 66,66 62,20! 86,52 99,84",
  "98,112! 74,108 58,92! 62,86! 50,84! 26,58! 66,66 92,86",
  "98,110! 76,116 50,118 20,134! 42,96 68,82 92,88",
];

// biome-ignore format: one mane to a line.
const MANES: readonly Piece[] = [
  [],
  [["hair", "112,50! 104,26! 96,42! 82,20! 78,44! 58,28! 61,54! 38,50! 49,74! 26,82! 46,98! 24,116! 48,124! 22,146! 44,150! 70,110!"]],
  [["lock", "104,46 56,44 26,90 12,160 ~6~ 96,60 66,76 54,116 48,170"]],
  [["bone", "54,132! 30,124! 46,144! | 42,146! 16,144! 34,160! | 30,162! 4,166! 22,178!"]],
  [["hair", "118,54! 122,32! 110,46! 106,24! 98,42! 88,28! 84,48!"]],
];

/** What a Feral has kept from a grave. */
const TROPHIES: readonly Piece[] = [
  [],
  COLLARS.rags,
  [
    ["linen", "52,140! 84,160 114,166! 124,192! 112,186! 104,208! 90,192! 72,210! 62,190! 40,200! 22,166!"],
    ["fold", "44,156 76,176 112,178"],
  ],
  [
    ["dark", "54,138! 84,156 112,160! 114,176! 80,172 42,150!"],
    ["steel", "62,150,3 ~4~ 104,167,3"],
  ],
  [["gold", beads([104, 136, 58, 46], 76, 160, 9, 4.4)]],
  [["cloth", "50,142! 70,166 96,200! 100,250! -6,250! 0,194 22,160"]],
];

/** A Feral has a long muzzle and hangs its jaw. A Talker is nearer to what it was, and still wears its clothes. */
export function ghoul(traits: Traits, random: Random): Sitting {
  const isFeral = traits.form === "feral";
  const x = (isFeral ? 160 : traits.form === "monarch" ? 157 : 149) + wobble(random, 7);
  const gape = (isFeral ? 13 : 5) + wobble(random, isFeral ? 9 : 3);
  const [y, jut, fang] = [108 + wobble(random, 4), x - 7 + wobble(random, 6), 11 + wobble(random, 4)];
  const lip = y + 18 + gape;
  const [ear, mane] = [random.pick(EARS), random.pick(MANES)];
  const trophy = random.pick(TROPHIES);
  const isBare = traits.hat === "bareheaded" && traits.form !== "monarch";
  const tooth = (at: number, root: number, length: number): string =>
    `${at - 2.8},${root}! ${at + 2.8},${root}! ${at + 0.6},${root + length}!`;
  const head = `56,128 47,99 50,72 68,51 94,44 116,52 128,68 140,82! 133,91! ${x - 13},${y - 10} ${x - 1},${y - 9}! ${x + 1},${y - 1}
    ${x - 3},${y + 4}! ${x},${y + 13}! 134,${y + 15} 112,${y + 14}! 128,${y + 18 + gape * 0.65} ${jut},${lip}! ${jut - 1},${lip + 10}
    ${jut - 12},${lip + 15} 120,${152 + gape * 0.3} 110,162 114,180 134,204 150,250! ${isFeral ? "-6,250! 2,196 24,162 46,146" : "30,250! 50,186 68,156"}`;
  const dress: Piece =
    traits.form === "monarch"
      ? COLLARS.fur
      : isFeral
        ? [["gilt", "34,176 56,182 72,202 ~4~ 14,214 36,220 48,242 | 82,176 102,186 120,190"]]
        : COLLARS[traits.collar];
  return {
    body: [
      ...(isBare ? mane : []),
      ["hollow", `108,${y + 10}! ${x - 14},${y + 10}! ${jut - 16},${lip + 4}! 116,${lip}!`],
      ["bone", `${tooth(x - 5, y + 12, fang)} | ${tooth(x - 13, y + 13, 6)} ~3~ ${tooth(124, y + 13, 5)}`],
      [
        "bone",
        `${tooth(jut - 4, lip + 2, -fang * 0.8)} | ${tooth(jut - 12, lip, -7)} | ${tooth(jut - 20, lip - gape * 0.15, -6)}`,
      ],
      ["skin", head],
      [
        "gilt",
        `108,80 122,81 136,84 | 104,104 114,106 128,101 | 104,112 102,128 112,144 | 134,96 137,102 136,108 ~3~ ${x - 14},${y - 7} ${x - 12},${y - 3} ${x - 13},${y + 2} | ${x - 3},${y - 4} ${x - 7},${y - 1} ${x - 5},${y + 2} | 82,126 88,152 102,174 | 70,130 72,150 82,168`,
      ],
      [
        "hollow",
        `106,84 120,83 136,86! 132,93 124,101 111,98 | ${x - 2},${y - 6}! ${x - 1},${y + 1}! ${x - 9},${y + 2}!`,
      ],
      [
        "shade",
        `100,106! 116,110 130,104! 112,${y + 14}! 112,146! 101,130 | 98,144! 112,158! 108,164 112,184! 96,168 | 50,92! 54,72 68,54! 62,84 76,126 ${isFeral ? "60,150 30,170 10,210 4,250! -6,250! 2,196 24,162 46,146" : "76,160! 68,156!"} 56,128`,
      ],
      ...dress,
      ...(isFeral ? trophy : []),
    ],
    over: [
      ...HATS[traits.form === "monarch" ? "crown" : traits.hat],
      ["skin", ear],
      ["shade", `${ear.split(" ").slice(0, -2).join(" ")} 90,98`],
      ["gilt", ear],
      ["glow", "113,87! 123,87.6 131,92! 121,95"],
      ["hollow", "123,91,1.5"],
    ],
  };
}

function skull(random: Random): Piece {
  const gape = 2 + wobble(random, 2);
  return [
    ["coat", "60,110! 104,130! 112,200! 56,190!"],
    ["bone", "77,126! 92,128! 91,137! 78,136! ~6~ 77,182! 94,184! 93,193! 78,192!"],
    ["bone", `94,116! 102,116! 108,${130 + gape} 134,${132 + gape}! 135,${146 + gape} 126,${152 + gape} 100,142`],
    [
      "bone",
      "70,124 52,108 48,78 64,51 94,42 120,50 132,70 136,85 132,92! 141,103! 132,107! 134,115! 138,118! 137,130! 110,128! 104,116 88,116",
    ],
    ["skin", "112,86 124,84 130,92 126,103 114,102 109,94 | 133,102! 134,116! 127,114"],
    [
      "fold",
      `114,121 114,${138 + gape} ~6~ 134,120 133,${139 + gape} | 88,106 104,110 120,110 | 104,64 96,84 102,102 | 86,44 ${80 + wobble(random, 8)},56! 86,64! ${74 + wobble(random, 8)},80`,
    ],
    ["glow", "121,94,3"],
  ];
}

export const servant = (traits: Traits, random: Random): Sitting => ({
  body: [...skull(random), ...COLLARS.rags],
  over: HATS[random.pick([traits.hat, traits.hat, "hood" as const])],
});

/** One who was a Necromancer keeps their clothes. */
export const liche = ({ hat, collar }: Traits, random: Random): Sitting => ({
  body: [
    ["cloth", "96,190! 60,140 44,96! 34,118! 14,104! 20,134! 2,134! 30,190!"],
    ["gilt", "80,180 56,144 44,104 | 62,184 36,146 19,111"],
    ...skull(random),
    ...COLLARS[collar === "rags" ? "fur" : collar],
  ],
  over: [...HATS[hat], ...HATS.crown],
});

/** Curled up in the flask that it was grown in. */
export function homunculus(_: Traits, random: Random): Sitting {
  const ear = 46 + wobble(random, 10);
  return {
    body: [
      [
        "skin",
        "84,132! 68,152 70,178 96,190 128,186 142,188! 134,176! 130,158 116,156! 132,146! 138,136! 126,140! 108,144 108,132!",
      ],
      [
        "skin",
        `74,118 64,94 76,68 104,60 128,72 135,92 133,102! 142,112 134,117! 137,123! 120,123! 132,130! 122,139 96,136 | 84,112! 62,104 42,${ear + 26}! 72,84 88,96`,
      ],
      ["bone", "124,123! 128,123! 126,129! | 130,123! 134,123! 132,128!"],
      ["gilt", "88,70 106,66 122,76 | 80,156 86,174 108,178 124,166 | 82,106 66,98 54,84"],
      ["hollow", "120,100,8"],
      ["glow", "120,100,5"],
      ["hollow", "122,100,2.4"],
      ["linen", "152,132,3 | 158,114,2 | 150,98,1.5 | 48,144,2.4"],
      ["wire", "80,22 79,42 44,66 26,118 44,174 100,200 | 120,22 121,42 156,66 174,118 156,174 100,200"],
      ["coat", "78,12! 122,12! 118,36! 82,36!"],
    ],
  };
}

export const crocodile = (_: Traits, random: Random): Sitting => {
  const gape = wobble(random, 7);
  return {
    body: [
      [
        "bone",
        `102,108! 109,107! 107,119! ~7~ 168,91! 175,90! 174,103! | 104,128! 111,129! 109,119! ~6~ 160,${139 + gape}! 167,${140 + gape}! 165,${128 + gape}!`,
      ],
      [
        "skin",
        `-6,250! -4,150! 4,126! 14,130! 18,106! 30,112! 36,88! 47,96! 56,76! 66,82 80,64 98,66 108,80 140,80 162,74 172,67 183,76 181,91! 140,100 108,109 78,120! 110,126 174,${138 + gape}! 170,${150 + gape} 124,154 100,168 104,204 120,250!`,
      ],
      [
        "gilt",
        "76,72 88,67 100,74 | 112,88 138,87 164,82 | 170,77 175,75 178,79 | 34,128 38,122 46,124 ~4~ 14,196 18,190 26,192 | 52,118 56,112 64,114 ~4~ 36,200 40,194 48,196 | 72,146 88,154 104,152 ~5~ 66,204 84,210 102,208",
      ],
      ["glow", "80,82! 89,76 99,82! 89,87"],
      ["skin", "89,76! 91,82 89,88! 87.5,82"],
    ],
  };
};

/** An eye among wheels of stars. */
export const entity = (_: Traits, random: Random): Sitting => {
  const turn = wobble(random, 180);
  return {
    body: [
      ["skin", "98,104,52"],
      [
        "linen",
        `${beads([98, 104, 64, 64], turn, turn + 250, 17, 2)} | ${beads([98, 104, 78, 78], turn + 140, turn + 420, 9, 3)}`,
      ],
      ["wire", "20,136 70,146 140,112 176,70 | 20,72 56,112 126,146 176,138"],
      ["linen", "58,104! 98,81 138,104! 98,127"],
      ["glow", "98,104,18"],
      ["skin", "98,86! 104,104 98,122! 92,104"],
    ],
  };
};

export function jailer(face: Face): Sitting {
  const { crown, keyhole } = jailerOf(face);
  return {
    body: [
      ["coat", crown],
      ["skin", ROBE],
      ["glow", keyhole],
    ],
    place: ({ x, y, radius, isCorner }) => ({
      x: 98 + x * 0.56,
      y: 122 + y * 0.56,
      radius: radius && radius * 0.56,
      isCorner,
    }),
  };
}
