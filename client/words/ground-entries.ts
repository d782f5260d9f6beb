import type { kinds } from "../../shared/rules/ground/news.ts";
import type { When } from "../../shared/rules/ground/records.ts";
import { aside, inSentence, type Wording } from "./line.ts";

const DEEDS: Partial<Record<When, string>> = {
  enter: "steps into",
  leave: "steps out of",
  turn: "starts the turn in",
  use: "uses",
  door: "sets off",
};

export const wording: Wording<typeof kinds> = {
  triggerFired: ({ actor, name, when }) =>
    actor && DEEDS[when]
      ? { tone: "plain", lead: actor.name, text: `${DEEDS[when]} ${inSentence(name)}.` }
      : { tone: "plain", text: `${name} takes effect.` },
  zoneFound: ({ actor, name }) => ({ tone: "you", lead: actor?.name, text: `finds ${inSentence(name)}.` }),
  nothingFound: ({ actor }) => aside(`${actor.name} finds nothing.`),
  zoneUsed: ({ actor, name }) => ({ tone: "plain", lead: actor.name, text: `uses ${inSentence(name)}.` }),
  triggerPassed: ({ name }) => aside(`Too many triggers wait for your answer, so ${name} is passed over.`),
};
