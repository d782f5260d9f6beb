import type { kinds, NoticeCause } from "../../shared/rules/thresholds/news.ts";
import { COME, FATE_WORDS, moralOf, OMEN_WORDS } from "./doom.ts";
import { counted, owingTo, type Wording } from "./line.ts";
import { SCENT_WORDS } from "./scent.ts";

const CAUSES: Record<NoticeCause, string> = {
  summoning: "a Summoning",
  resurrection: "a Resurrection",
  maintenance: "a Spirit kept too long",
  week: "a week of Magick",
  disaster: "a Disaster",
  effect: "what has just happened",
  gm: "the GM's word",
};

const ifSecret = (secret: boolean): string | undefined => (secret ? "secret" : undefined);

export const wording: Wording<typeof kinds> = {
  noticeDrawn: ({ cause, by, now, threshold }) => ({
    tone: "aside",
    text: `The Jailers' notice ${by > 0 ? "rises" : "falls"} by ${Math.abs(by)} to ${now} of ${threshold}, for ${CAUSES[cause]}.`,
    verdict: "secret",
  }),
  omen: ({ omen }) => ({ tone: "veil", text: OMEN_WORDS[omen - 1]?.sign ?? "" }),
  scentFelt: ({ actor, strength }) => ({
    tone: "veil",
    text: `${actor.name}'s Scent is ${SCENT_WORDS[strength].name}.`,
    detail: SCENT_WORDS[strength].sign,
    verdict: "private",
  }),
  scentPassed: ({ actor, target }) => ({
    tone: "veil",
    lead: actor.name,
    text: `brushes against ${target.name}'s coat, and leaves some Scent on it`,
    verdict: "secret",
  }),
  scentTraced: ({ sender, quarry }) => ({
    tone: "veil",
    text: `The Scent that they follow to ${quarry} was ${sender}'s.`,
  }),
  jailersReady: () => ({
    tone: "veil",
    text: "The Jailer Threshold is met. They wait on your word.",
    verdict: "secret",
  }),
  veilTorn: () => ({ tone: "veil", text: "The Veil tears." }),
  jailersCome: () => ({ tone: "veil", text: "The Jailers come.", detail: COME.join(" ") }),
  lastStand: ({ rounds }) => ({ tone: "veil", text: `A last stand: ${counted(rounds, "round")} to cheat death.` }),
  quarryHunted: ({ target }) => ({ tone: "veil", text: `A Jailer turns towards ${target.name}.` }),
  fateMet: ({ target, ending }) => ({
    tone: ending === "ghoul" ? "harm" : ending === "liche" || ending === "transcended" ? "magick" : "veil",
    lead: target.name,
    text: FATE_WORDS[ending].deed,
    verdict: FATE_WORDS[ending].verdict ?? undefined,
  }),
  lastWords: ({ name, text }) => ({ tone: "speech", lead: name, text: `“${text}”`, verdict: "last words" }),
  epilogue: ({ unleashed, fates }) => ({
    tone: "veil",
    text: `${moralOf(unleashed, fates).title}.`,
    detail: fates.map(({ name, fate }) => `${name} ${FATE_WORDS[fate].deed}.`).join(" "),
  }),
  clockMoved: ({ name, count, threshold, secret, because }) => ({
    tone: "plain",
    lead: name,
    text: `stands at ${count} of ${threshold}${owingTo(because, "after")}`,
    verdict: ifSecret(secret),
  }),
  clockStruck: ({ name, secret, because }) => ({
    tone: "harm",
    lead: name,
    text: `meets its Threshold${owingTo(because, "after")}`,
    verdict: ifSecret(secret),
  }),
};
