import type { kinds } from "../../shared/rules/hunts/news.ts";
import type { HuntOutcome } from "../../shared/rules/hunts/records.ts";
import { inSentence, listed, type Wording } from "./line.ts";

export const OUTCOME_WORDS: Record<HuntOutcome, string> = {
  taken: "is taken alive",
  killed: "does not live through the hunt",
  escaped: "gets away",
  abandoned: "is left in peace",
};

export const wording: Wording<typeof kinds> = {
  townNews: ({ text }) => ({ tone: "narration", text }),
  leadShown: ({ name, trade, place, habit, risk }) => ({
    tone: "plain",
    lead: "A lead:",
    text: `${[name, trade].filter(Boolean).join(", ")}. ${place}`,
    detail: `${habit} ${risk}`,
  }),
  gotAway: ({ actor }) => ({ tone: "harm", lead: actor.name, text: "is away into the dark, and has seen your faces" }),
  huntEnded: ({ quarry, place, outcome, witnesses }) => ({
    tone: outcome === "taken" ? "you" : outcome === "abandoned" ? "plain" : "harm",
    lead: quarry,
    text: OUTCOME_WORDS[outcome],
    detail: witnesses.length > 0 ? `${listed(witnesses)} saw something at ${inSentence(place)}.` : undefined,
  }),
};
