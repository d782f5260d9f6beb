import { type Face, face } from "../engine/face.ts";
import type { View } from "../engine/game.ts";
import { Random } from "../map/generator/random.ts";
import { TRAITS, type Trait, type Traits } from "./traits.ts";
import { TRADES, WARDROBES } from "./wardrobe.ts";

const TRAIT_OF = new Map<string, Trait>(
  Object.entries(TRAITS).flatMap(([trait, words]) => words.map((word) => [word, trait as Trait] as const)),
);

/** A face in a command. */
export const givenFace = face.refine(
  (code) => code.split(" ").every((word, index) => index === 0 || TRAIT_OF.has(word)),
  "has a word that is no trait of a face",
);

export const seedOf = (code: Face): string => code.split(" ", 1)[0] ?? "";

/** What a face says outright. The rest is left to its seed. */
export const choicesOf = (code: Face): Partial<Traits> =>
  Object.fromEntries(code.split(" ").flatMap((word, index) => (index > 0 ? [[TRAIT_OF.get(word), word]] : [])));

/** Any text will do as a seed, such as an id or a name. With no `setting`, a face dresses for the table that it is at. */
export function makeFace(seed: string, choices: Partial<Traits> = {}): Face {
  let hash = 0x811c9dc5;
  for (let at = 0; at < seed.length; at++) hash = Math.imul(hash ^ seed.charCodeAt(at), 0x01000193);
  return withTraits((hash >>> 0).toString(36), choices);
}

/** The same person, changed. A trait given as `undefined` goes back to the seed. No face stays no face. */
export function withTraits(code: Face, changes: Partial<Traits>): Face {
  const choices = { ...choicesOf(code), ...changes };
  return code && [seedOf(code), ...Object.keys(TRAITS).flatMap((trait) => choices[trait as Trait] ?? [])].join(" ");
}

/** Every trait of a face. Each has a draw of its own, so that choosing one leaves the others as they were. */
export function traitsOf(code: Face, tableSetting: Traits["setting"]): Traits {
  const chosen = choicesOf(code);
  const random = new Random(seedOf(code));
  const pick = <Name extends Trait>(trait: Name, from: readonly Traits[Name][]): Traits[Name] => {
    const drawn = random.pick(from);
    return chosen[trait] ?? drawn;
  };
  const { form = "person", setting = tableSetting, trade = "stranger", mark = "unmarked" } = chosen;
  const look = pick("look", TRAITS.look);
  const wardrobe = WARDROBES[setting];
  const rack = { ...wardrobe[look], ...(wardrobe.trades[trade] ?? TRADES[trade]) };
  const isDressed = form === "person" || form === "spirit";
  return {
    ...{ form, setting, trade, mark, look },
    age: pick("age", ["young", "grown", "grown", "old"]),
    hat: pick("hat", isDressed ? rack.hat : form === "talker" ? ["bareheaded", "bareheaded", "hood"] : ["bareheaded"]),
    hair: pick("hair", look === "man" ? rack.hair : wardrobe.woman.hair),
    beard: pick("beard", rack.beard),
    collar: pick("collar", isDressed || form === "talker" ? rack.collar : ["rags"]),
    trinket: pick("trinket", rack.trinket),
    ground: pick("ground", TRAITS.ground),
  };
}

/** How people dress at a table, going by its date and its Locus. */
export function settingOf({ clock, cult }: Pick<View, "clock" | "cult">): Traits["setting"] {
  const year = clock.the.start?.year;
  if (year === undefined) return "anywhere";
  if (year < 1600) return "paris";
  if (year < 1820) return "canterbury";
  if (year >= 1970) return "toronto";
  return /cairo|egypt/i.test(cult.the.locus) ? "cairo" : "anywhere";
}
