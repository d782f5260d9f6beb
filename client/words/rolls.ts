import type { kinds } from "../../shared/rules/rolls/news.ts";
import type { Bonus, Outcome } from "../../shared/rules/rolls/records.ts";
import { sequel, signed, type Wording } from "./line.ts";
import { FACET_NAMES } from "./necromancer.ts";

export const OUTCOME_NAMES: Record<Outcome, string> = {
  disaster: "Disaster",
  complication: "Complication",
  success: "Success",
  triumph: "Triumph",
};

export const termsOf = (bonuses: readonly Bonus[]): string[] =>
  bonuses.map(({ label, value }) => `${signed(value)} ${label}`);

/** What follows the dice, such as "+ 2 Influence = 12". */
export const sumText = (bonuses: readonly Bonus[], total: number): string =>
  [...termsOf(bonuses), `= ${total < 0 ? `−${-total}` : total}`].join(" ");

export const wording: Wording<typeof kinds> = {
  rollCalled: ({ actor, deed, stakes, bonuses }) => ({
    tone: "plain",
    lead: actor.name,
    text: deed,
    verdict: "roll called",
    detail:
      [...termsOf(bonuses).map((term) => `${term}.`), stakes && `At stake: ${stakes}`].join(" ").trim() || undefined,
  }),
  actionRoll: ({ actor, target, rollKind, deed, bonuses, total, outcome, option, secret }) => ({
    tone: rollKind === "magick" ? "magick" : rollKind === "mundane" ? "plain" : actor.side === "cult" ? "you" : "harm",
    lead: actor.name,
    text: [deed, target?.name, secret && "(in secret)"].filter(Boolean).join(" "),
    sum: sumText(bonuses, total),
    verdict: OUTCOME_NAMES[outcome],
    detail: option && option !== "Miss" && option !== "Failure" ? `${option}.` : undefined,
  }),
  influenceSpent: ({ actor, facet, total, outcome }) => ({
    tone: "you",
    lead: actor.name,
    text: `draws on their ${FACET_NAMES[facet]}`,
    sum: `+ 2 Influence = ${total}`,
    verdict: OUTCOME_NAMES[outcome],
  }),
  optionChosen: ({ actor, option, narration }) =>
    sequel(`${actor.name} chooses ${option}.`, narration && `“${narration}”`),
  mundaneEnded: ({ actor, success, setback, insight, twist }) =>
    sequel(
      `${actor.name} ${success ? "succeeds" : "fails"}.`,
      setback && "The next Action is at −2.",
      insight && "The next Mundane roll gains +2.",
      twist && `Fate twists ${twist === "good" ? "in their favour" : "against them"}.`,
    ),
  swayed: ({ actor, target, how }) => ({
    tone: "plain",
    lead: actor.name,
    text: how === "aid" ? `aids ${target.name}` : `secretly sabotages ${target.name}`,
    detail: `${how === "aid" ? "+2" : "−2"} on their next roll.`,
  }),
};
