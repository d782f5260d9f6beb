import type { kinds } from "../../shared/rules/people/news.ts";
import type { Fate } from "../../shared/rules/people/records.ts";
import type { Wording } from "./line.ts";

export const FATE_NAMES: Record<Fate, string> = {
  alive: "Alive",
  captive: "Captive",
  dead: "Dead",
  missing: "Missing",
};

export const missedInWords = (missedBy: string): string =>
  missedBy &&
  `Would be missed by ${missedBy.replace(/^(An?|The|Three|Forty|Some\w*|His|Her)\b/, (it) => it.toLowerCase())}`;

export const wording: Wording<typeof kinds> = {
  captiveNamed: ({ actor, trade, missedBy }) => ({
    tone: "aside",
    text: `The captive has a name: ${actor.name}. ${trade}.`,
    detail: missedInWords(missedBy),
  }),
};
