import type { View } from "../../shared/engine/game.ts";
import type { Fate } from "../../shared/rules/thresholds/records.ts";

/** By omen, from the first. `state` stays on screen until the next one. */
export const OMEN_WORDS = [
  { state: "The Veil stirs", sign: "Every candle leans towards the same wall, and there is no draught." },
  { state: "The Veil is thinning", sign: "Frost has formed on the inside of the tombs, in the shape of handprints." },
  { state: "The Veil is fraying", sign: "Somewhere very near, on no side of you at all, someone is trying keys." },
] as const;

export const TORN = [
  "Every flame stands still.",
  "Every sound arrives too late.",
  "Then the dark opens, from top to bottom.",
] as const;

export const COME = ["They have kept count of all that was borrowed.", "They are here to collect."] as const;

const HUNTS = [
  "The wall does not slow it.",
  "It has known this name for a long time.",
  "It does not hurry. It has never needed to.",
  "There is nowhere that is not next to the Veil.",
] as const;

const SEIZURES = [
  "A hand with too many joints closes, quite gently, and the place where they stood is cold.",
  "They begin a word of power. The rest of it is heard from very far away.",
  "Their shadow is taken first. They follow it, as they always have.",
  "The white folds over them like a sheet, and lies flat.",
  "A key turns. There was no door there, until now.",
] as const;

const RECLAIMINGS = [
  "It does not struggle. It remembers the way.",
  "The loan is called in, with all that it learned out here.",
  "It has time to look, once, at the one who promised it more.",
] as const;

/** Every screen picks the same line, and two beats in a row never share one. */
const nth = (lines: readonly string[], turn: number): string => lines[turn % lines.length] ?? "";

export const huntWords = (step: number): string => nth(HUNTS, Math.floor(step / 2));

interface FateWords {
  /** Follows the name. */
  readonly deed: string;
  readonly title: string;
  readonly verdict: "Victory" | "Defeat" | null;
  readonly tales: readonly string[];
}

export const FATE_WORDS: Readonly<Record<Fate["fate"], FateWords>> = {
  liche: {
    deed: "rises as a Liche",
    title: "Liche",
    verdict: "Victory",
    tales: [
      "The Stone beats once, and the heart need never beat again. Death has lost the address.",
      "What could die has been put away in the Stone. What is left has all the time in the world.",
    ],
  },
  transcended: {
    deed: "transcends the flesh",
    title: "Transcendent",
    verdict: "Victory",
    tales: [
      "The body is set down like a coat. What wore it goes out among the cold stars, under the Veil and for ever out of its reach.",
      "Dreamers will glimpse it now and then, vast and far off, and wake glad that it did not look round.",
    ],
  },
  ghoul: {
    deed: "goes below as a Ghoul",
    title: "Ghoul",
    verdict: "Defeat",
    tales: [
      "The lamp has begun to hurt, and the tunnel smells like home. The name will be the last thing to go.",
      "There was something that all this was for. It will come back, surely, after a meal.",
    ],
  },
  taken: { deed: "is dragged Beyond the Veil", title: "Taken", verdict: "Defeat", tales: SEIZURES },
  reclaimed: { deed: "is taken back", title: "Reclaimed", verdict: null, tales: RECLAIMINGS },
  dead: {
    deed: "lies dead",
    title: "Dead",
    verdict: null,
    tales: [
      "Gone ahead by the common road, and nobody has called them back.",
      "They know now what the Spirits could not say.",
    ],
  },
  lost: {
    deed: "is lost",
    title: "Lost",
    verdict: "Defeat",
    tales: ["Not enough was left of them to bury, or to call back by name."],
  },
  living: {
    deed: "lives on",
    title: "Still mortal",
    verdict: null,
    tales: [
      "Still breathing, and still counting the breaths.",
      "The work is unfinished, and the nights are drawing in.",
    ],
  },
};

export const taleOf = ({ fate, order }: Pick<Fate, "fate" | "order">): string => nth(FATE_WORDS[fate].tales, order);

/** An adventure's own ending stands in for the usual words. */
export function closingOf({ ending, veil }: View, fates: readonly Pick<Fate, "fate">[]): ReturnType<typeof moralOf> {
  const { title, moral } = moralOf(veil.the.unleashed, fates);
  return { title: ending.the?.title || title, moral: ending.the?.text || moral };
}

/** The epilogue's heading and its closing line. */
export function moralOf(unleashed: boolean, fates: readonly Pick<Fate, "fate">[]): { title: string; moral: string } {
  const anyWon = fates.some(({ fate }) => FATE_WORDS[fate].verdict === "Victory");
  if (unleashed) {
    return anyWon
      ? { title: "The Veil closes", moral: "The Jailers count their catch, and count it again. It is short." }
      : {
          title: "The Veil closes",
          moral: "The candles stand straight again. The count is even, and the door is shut.",
        };
  }
  if (fates.some(({ fate }) => fate === "living")) {
    return { title: "Here the record ends", moral: "The remaining pages are blank, for now." };
  }
  return anyWon
    ? { title: "The cult is no more", moral: "Death came to the Lair at last, and found that not everyone was in." }
    : {
        title: "The cult is no more",
        moral: "Below, the Ghouls wait a while. Someone else will come. Someone always does.",
      };
}

export const LAW_ROUSED =
  "Too many have gone missing. Someone has put the pins in a map, and seen what lies in the middle.";
export const RAID = "Lanterns in the street, boots on the stair, and a fist on the door.";
