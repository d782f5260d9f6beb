import type { kinds, PrivatePart, Score, ScoreCause } from "../../shared/rules/necromancer/news.ts";
import type { Facet } from "../../shared/rules/rolls/facets.ts";
import { counted, inSentence, listed, type Wording } from "./line.ts";

export const SCORE_NAMES: Record<Score, string> = {
  knowledge: "Knowledge",
  depravity: "Depravity",
  maxEssence: "maximum Essence",
};

export const FACET_NAMES: Record<Facet, string> = { past: "Past", present: "Present", motivation: "Motivation" };

export const PART_NAMES: Record<PrivatePart, string> = {
  ...SCORE_NAMES,
  influence: "Influence",
  agenda: "Agenda",
  rival: "Rival",
  relationships: "Relationships",
  belongings: "belongings",
};

const causesOf = (about: string): Record<Exclude<ScoreCause, "passed">, string> => ({
  spell: "a spell",
  alchemy: "Alchemy",
  disaster: "a Disaster",
  upkeep: "maintaining a Spirit",
  bargain: "a bargain with the dead",
  sacrifice: "a sacrifice",
  agenda: "an Agenda achieved",
  company: "a day in living company",
  gm: "what the GM saw fit",
  essence: "more Essence",
  cleansing: "a cleansing",
  studies: "their studies",
  grimoire: `reading ${about}`,
  mishap: about,
  effect: inSentence(about) || "reasons unknown",
});

export const wording: Wording<typeof kinds> = {
  // A gift or a theft has a line of its own.
  scoreChanged: ({ actor, score, by, now, cause, about }) =>
    cause === "passed"
      ? null
      : {
          tone: score === "depravity" && by > 0 ? "harm" : "magick",
          lead: actor.name,
          text: `${by > 0 ? "gains" : score === "knowledge" && cause !== "effect" ? "gives up" : "loses"} ${Math.abs(by)} ${score === "essence" ? "Essence" : score === "stone" ? "in their Stone" : PART_NAMES[score]}`,
          verdict: "private",
          detail: `For ${causesOf(about)[cause]}. Now ${now}.`,
        },
  necromancerJoined: ({ actor, player }) => ({
    tone: "aside",
    text: player === null ? `${actor.name} joins the cult.` : `${player} plays ${actor.name}.`,
  }),
  gearChanged: ({ actor, arms, armor, spareAmmo }) => ({
    tone: "aside",
    text: `${actor.name} now carries ${listed([
      ...arms.map(({ name, heft, ranged }) => `${name} (${heft}${ranged ? ", ranged" : ""})`),
      `${armor === "none" ? "no" : armor} armor`,
      counted(spareAmmo, "spare reload"),
    ])}.`,
    verdict: "private",
  }),
  marked: ({ actor, mark }) => ({ tone: "harm", lead: actor.name, text: "is marked for good", detail: mark }),
  claimDenied: ({ actor, claim }) => ({
    tone: "aside",
    text: `The GM does not count ${actor.name}'s ${claim === "agenda" ? "Agenda as achieved yet" : "Grimoire"}.`,
    verdict: "private",
  }),
  relationshipMissing: ({ actor, name }) => ({
    tone: "harm",
    lead: actor.name,
    text: "knocks, and nobody answers",
    verdict: "private",
    detail: `Gone without a trace: ${name}.`,
  }),
  sheetShown: ({ actor, part, text, to }) => ({
    tone: "you",
    lead: actor.name,
    text: `shows ${to ?? "everyone"} their ${PART_NAMES[part]}`,
    detail: text || "None.",
  }),
};
