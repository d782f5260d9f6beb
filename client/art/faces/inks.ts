import type { Traits } from "../../../shared/faces/traits.ts";
import type { Random } from "../../../shared/map/generator/random.ts";
import type { Ink, Stroke } from "./cut.ts";

/** From the middle of the light to its edge. */
export type Ground = readonly [string, string, string];

interface Inks {
  readonly ground: Ground;
  /** The light that catches the sitter's edge. */
  readonly rim: string;
  readonly inks: Record<Ink | Stroke, string>;
}

const GROUNDS: Record<Traits["ground"], Ground> = {
  amber: ["#f7c977", "#d08f3a", "#6b3f17"],
  gold: ["#f0dc8a", "#bfa03c", "#5c4a17"],
  ivory: ["#efe4c8", "#b8a888", "#574d3c"],
  sage: ["#cfdcb0", "#8ba374", "#3a4a33"],
  verdigris: ["#a9e6c8", "#55a888", "#1d4a3e"],
  teal: ["#a3dadd", "#4b98a3", "#1b414c"],
  sky: ["#c2dbf3", "#739dcb", "#2b4166"],
  slate: ["#ccd0dc", "#858ca3", "#363a4c"],
  lilac: ["#dcc8ec", "#9c80bd", "#43325c"],
  rose: ["#f2c8cf", "#bf8294", "#573242"],
  peach: ["#f8d2b0", "#d49468", "#683c28"],
  olive: ["#d8d488", "#96964a", "#42441e"],
};

/** No living person stands before a red. */
const GHOULISH: readonly Ground[] = [
  ["#c8392e", "#801a18", "#2a0808"],
  ["#cc5a22", "#853012", "#2c0e06"],
  ["#b82a48", "#74142c", "#260610"],
  ["#84302c", "#4c1618", "#180708"],
  ["#9c3068", "#5e1840", "#200818"],
];
const GRAVE: Ground = ["#5d9c88", "#28564c", "#0b1c1a"];
const OF_FORM: Partial<Record<Traits["form"], Ground>> = {
  servant: ["#76826c", "#3c463a", "#121712"],
  liche: GRAVE,
  spirit: ["#1f5a56", "#10332f", "#050f10"],
  homunculus: ["#2f6e5c", "#173c33", "#081513"],
  crocodile: ["#c5c070", "#6f7c38", "#232c14"],
  entity: ["#8672d0", "#3d2f7e", "#110c2c"],
  jailer: ["#f2f8ff", "#9fb6d6", "#2c3850"],
};

const CLOTHS = ["#6e1f24", "#1f3a5c", "#24483a", "#472a55", "#4a2e16", "#17474f", "#5a2340", "#3a3430"];
const HAIRS = ["#141216", "#141216", "#1d1718", "#281b16", "#35211a", "#3f2c1a"];
/** The living are cut from black paper, and what has lain underground from pale. */
const HIDES = ["#c9c8b4", "#a9b79c", "#aab2bc", "#cdbd96", "#7f9584", "#e0dcd4", "#b09cae", "#8796aa"];

const GHOSTLY: Inks["inks"] = {
  ...{
    skin: "#c4f2e4",
    hollow: "#10403a",
    shade: "#10403a48",
    hair: "#7cc7b6",
    dark: "#4f9c8e",
    cloth: "#5fb0a0",
    coat: "#4f9c8e",
    linen: "#e6fff8",
  },
  ...{ steel: "#8fd0c2", gold: "#e6fff8", red: "#6dbcab", bone: "#e6fff8", glow: "#ffffff", lock: "#7cc7b6" },
  ...{ gilt: "#10403acc", fold: "#10403a99", strand: "#10403a99", wire: "#1d5c53" },
};

export function inksOf({ form, ground, age, mark }: Traits, random: Random): Inks {
  const [cloth, young, red, hide] = [
    random.pick(CLOTHS),
    random.pick(HAIRS),
    random.pick(GHOULISH),
    random.pick(HIDES),
  ];
  const isGhoul = form === "feral" || form === "talker" || form === "monarch";
  const isPale = isGhoul || form === "homunculus";
  const isMarked = mark === "marked" && form === "person";
  const isGrey = age === "old" && form === "person";
  const hair = isGrey ? "#636268" : isGhoul ? "#1b1619" : young;
  const [light, middle, edge] = OF_FORM[form] ?? (isGhoul ? red : GROUNDS[ground]);
  const inks = {
    ...{
      skin: isPale ? hide : "#09090e",
      hollow: "#140a0c",
      shade: "#1c0f1a48",
      hair,
      lock: hair,
      dark: "#17151b",
      cloth,
      coat: "#272a35",
      linen: "#ebe2cb",
    },
    ...{ steel: "#59616d", gold: "#cfa24c", red: "#9c2526", bone: "#e2d8bc", wire: "#dcb45e" },
    ...{
      gilt: isPale ? "#241418b0" : isMarked ? "#ff6a55cc" : "#d9b56ca8",
      fold: "#2a201a88",
      strand: isGrey ? "#e4e0d8aa" : "#d9b56c80",
    },
    glow: isMarked ? "#ff5040" : isGhoul ? "#ffd25e" : form === "jailer" ? "#f2f8ff" : "#7dffd4",
  };
  return {
    ground: isMarked ? [light, edge, "#33060c"] : [light, middle, edge],
    rim: isPale ? "#140a0c" : isMarked ? "#ff6a55" : form === "spirit" ? "#7dffd455" : "#fff4dacc",
    inks: form === "spirit" ? GHOSTLY : inks,
  };
}
