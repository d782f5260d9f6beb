import type { SettingKey, Site } from "../../shared/rules/people/lore.ts";
import type { kinds } from "../../shared/rules/people/news.ts";
import type { Fate } from "../../shared/rules/people/records.ts";
import type { Wording } from "./line.ts";

export const FATE_NAMES: Record<Fate, string> = {
  alive: "Alive",
  captive: "Captive",
  dead: "Dead",
  missing: "Missing",
};

export const SITE_NAMES: Record<Site, string> = { street: "A street", house: "A house" };

export const SETTING_NAMES: Record<SettingKey, string> = {
  ...{ paris: "Paris, 1349", canterbury: "Canterbury, 1756", cairo: "Cairo, 1951", toronto: "Toronto, 1995" },
  anywhere: "Anywhere",
};

export function missedInWords(missedBy: string, fate: Fate = "alive"): string {
  const who = missedBy.replace(/^(An?|The|Three|Forty|Someone|His|Her)\b/, (it) => it.toLowerCase());
  return who && `${fate === "alive" ? "Would be missed" : "Missed"} by ${who}`;
}

export const wording: Wording<typeof kinds> = {
  captiveNamed: ({ actor, trade, missedBy }) => ({
    tone: "aside",
    text: `The captive has a name: ${actor.name}. ${trade}.`,
    detail: missedInWords(missedBy, "captive"),
  }),
};
