import type { View } from "../../shared/engine/game.ts";
import type { kinds } from "../../shared/rules/stand/news.ts";
import type { Jailer, Office } from "../../shared/rules/stand/records.ts";
import { inSentence, signed, type Wording } from "./line.ts";

const WORKS: Record<Office, (quarry: string) => string> = {
  turnkey: (quarry) => `turns a key in the air beside ${quarry}, and the dark shuts`,
  warden: (quarry) => `lifts one finger, and bars grow out of the floor round ${quarry}`,
  tallyman: (quarry) => `stoops over ${quarry} and counts aloud. All who hear it forget something`,
  bailiff: (quarry) => `shakes out its irons before ${quarry}`,
};

const RULE_VERBS: Record<Office, string> = { turnkey: "darken", warden: "bar", tallyman: "drain", bailiff: "" };

/** What a Jailer will do on its next turn, as in "will bar and grip Odo". */
export function intentText({ creatures }: View, { office, next, works, quarry }: Jailer): string {
  const name = quarry && creatures[quarry]?.name;
  if (next === "return" || !name) return next === "return" ? "is away for a turn" : "waits";
  const verbs = [works && RULE_VERBS[office], next !== "close" && next].filter(Boolean).join(" and ");
  return `will ${verbs || "close on"} ${name}`;
}

export const wording: Wording<typeof kinds> = {
  jailerWorked: ({ actor, target, office }) => ({ tone: "veil", lead: actor.name, text: WORKS[office](target.name) }),
  gripped: ({ actor, target }) => ({
    tone: "veil",
    lead: actor.name,
    text: `has hold of ${target.name}`,
    verdict: "gripped",
  }),
  gripBroken: ({ actor, target, price }) => ({
    tone: "you",
    lead: actor.name,
    text: actor.id === target.id ? "tears free of the grip" : `prises the long fingers off ${target.name}`,
    detail: {
      none: undefined,
      knowledge: "It keeps a little of what they knew.",
      grip: `They close on ${actor.name}.`,
    }[price],
  }),
  thrown: ({ actor, target, jailer, resisted }) => ({
    tone: "harm",
    lead: actor.name,
    text: `${resisted ? "tries to throw" : "throws"} ${target.name} to ${inSentence(jailer)}`,
    verdict: resisted ? "resisted" : undefined,
    detail: resisted ? undefined : "It carries them through the Veil. It will be back.",
  }),
  jailerReturned: ({ actor }) => ({ tone: "veil", lead: actor.name, text: "steps back through, with empty hands" }),
  knowledgePassed: ({ actor, target, knowledge, taken }) => ({
    tone: taken ? "harm" : "magick",
    lead: actor.name,
    text: taken
      ? `robs ${target.name}${knowledge > 0 ? ` of ${knowledge} Knowledge` : ", and finds nothing"}`
      : `gives ${target.name} ${knowledge} Knowledge`,
  }),
  pleaded: ({ actor, lacks }) => ({ tone: "plain", lead: actor.name, text: `begs for ${lacks} more Knowledge` }),
  veilWhispered: ({ name, target, value, text }) => ({
    tone: "veil",
    lead: name,
    text: `whispers to ${inSentence(target.name)} from beyond the Veil${text && `: “${text}”`}`,
    detail: `${signed(value).replace(" ", "")} on their next roll.`,
  }),
};
