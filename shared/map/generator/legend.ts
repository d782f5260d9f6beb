import type { PropKind } from "../model.ts";

/** The letters of a plan that are neither floor nor prop. Digits stand for its labels and notes. */
export const SIGNS = {
  rock: " ",
  water: "~",
  entrance: "@",
  monarch: "M",
  den: "g",
  door: "+",
  locked: "X",
  secret: "$",
  window: "=",
} as const;

/** The letters of a plan's own floors, in the order of its `floors`. */
export const GROUNDS = [".", ",", ":"] as const;

/** A corner cut off along the stroke of its letter. */
export const CHAMFERS: readonly [string, string] = ["/", "\\"];

/** A prop that covers several cells has its letter in each of them. */
export const PROP_LETTERS: Readonly<Record<PropKind, string>> = {
  altar: "A",
  barrel: "o",
  bed: "B",
  bones: "x",
  brazier: "*",
  cage: "#",
  candles: "i",
  cart: "W",
  cauldron: "Q",
  chair: "h",
  coffin: "C",
  crate: "k",
  desk: "D",
  drawers: "R",
  grate: "%",
  grave: "G",
  gravestone: "t",
  hearth: "H",
  lamp: "!",
  openCoffin: "U",
  pew: "P",
  pillar: "I",
  rubble: "^",
  rug: "r",
  sarcophagus: "Z",
  shelf: "E",
  sigil: "s",
  skulls: "q",
  slab: "L",
  stairs: "S",
  statue: "Y",
  table: "T",
  tree: "&",
  urn: "u",
  web: "w",
  well: "O",
};

/** Props that lie as they fell, at any angle. */
export const STREWN: readonly PropKind[] = ["bones", "skulls", "rubble", "web", "tree", "candles"];
