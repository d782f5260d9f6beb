import type { kinds } from "../../shared/rules/rolls/news.ts";
import type { Bonus, Doing, Outcome } from "../../shared/rules/rolls/records.ts";
import { inSentence, sequel, signed, type Wording } from "./line.ts";
import { FACET_NAMES } from "./necromancer.ts";
import { optionName } from "./options.ts";

export const OUTCOME_NAMES: Record<Outcome, string> = {
  disaster: "Disaster",
  complication: "Complication",
  success: "Success",
  triumph: "Triumph",
};

const SOURCES: Record<Bonus["source"], string> = {
  ...{ bonus: "bonus", penalty: "penalty", influence: "Influence", insight: "Insight", setback: "Setback" },
  ...{ aid: "Aid from", sabotage: "Sabotage by", misstep: "foe's Misstep", exposed: "lowered Defense" },
  ...{ dread: "Dread", flurry: "Flurry", effect: "", opening: "foe is", cover: "cover", whisper: "whisper from" },
};

export const bonusName = ({ source, name }: Bonus): string => `${SOURCES[source]} ${name}`.trim() || "unseen cause";

const DEEDS: Record<Exclude<Doing["deed"], "task" | "invented" | "ability">, string> = {
  ...{ firstAid: "gives first aid to", tend: "tends", subdue: "tries to subdue", seize: "reaches for" },
  ...{ search: "searches the ground", breakGrip: "fights the grip on", resist: "struggles against" },
  ...{ strike: "strikes at", shove: "shoves", claw: "claws at", shoot: "shoots at" },
  ...{ wither: "withers", mend: "mends", dread: "lays Dread on", ward: "wards", servant: "raises" },
  ...{ divination: "seeks a Divination", enchant: "enchants an item", astral: "seeks the Astral Realm" },
  ...{ summon: "calls a Spirit", resurrect: "calls life back into" },
  ...{ alchemy: "works Alchemy", stone: "works the Malefic Stone" },
  ...{ stalk: "learns the ways of", snare: "lies in wait for", slip: "steals away from" },
};

/** What follows the actor's name. The task "Pick the lock" reads as "tries to pick the lock". */
export function deedText({ deed, about, onSelf }: Doing, target?: string): string {
  if (deed === "task") {
    const bare = about.replace(/^to /i, "").replace(/^\p{Lu}(?=\p{Ll})/u, (initial) => initial.toLowerCase());
    return bare ? `tries to ${bare}` : "makes a Mundane roll";
  }
  if (deed === "breakGrip" && onSelf) return "fights the grip";
  const self = deed === "tend" ? "their own wounds" : "themselves";
  const isHunting = deed === "stalk" || deed === "snare" || deed === "slip";
  const whom = isHunting ? inSentence(about) : onSelf ? self : target;
  if (deed === "ability") return `rolls for ${about || "an ability"}${whom ? ` against ${whom}` : ""}`;
  const verb = deed === "invented" ? `casts “${about}”${whom ? " on" : ""}` : DEEDS[deed];
  return whom ? `${verb} ${whom}` : verb;
}

export const termsOf = (bonuses: readonly Bonus[]): string[] =>
  bonuses.map((bonus) => `${signed(bonus.value)} ${bonusName(bonus)}`);

/** What follows the dice, such as "+ 2 Influence = 12". */
export const sumText = (bonuses: readonly Bonus[], total: number): string =>
  [...termsOf(bonuses), `= ${total < 0 ? `−${-total}` : total}`].join(" ");

export const wording: Wording<typeof kinds> = {
  rollCalled: ({ actor, stakes, bonuses, ...doing }) => ({
    tone: "plain",
    lead: actor.name,
    text: deedText(doing),
    verdict: "roll called",
    detail:
      [...termsOf(bonuses).map((term) => `${term}.`), stakes && `At stake: ${stakes}`].join(" ").trim() || undefined,
  }),
  actionRoll: ({
    actor,
    target,
    rollKind,
    bonuses,
    total,
    outcome,
    option: id,
    optionName: name,
    secret,
    ...doing
  }) => ({
    tone: rollKind === "magick" ? "magick" : rollKind === "mundane" ? "plain" : actor.side === "cult" ? "you" : "harm",
    lead: actor.name,
    text: [deedText(doing, target?.name), secret && "(in secret)"].filter(Boolean).join(" "),
    sum: sumText(bonuses, total),
    verdict: OUTCOME_NAMES[outcome],
    detail: id && id !== "miss" && id !== "failure" ? `${optionName({ id, name })}.` : undefined,
  }),
  influenceSpent: ({ actor, facet, total, outcome }) => ({
    tone: "you",
    lead: actor.name,
    text: `draws on their ${FACET_NAMES[facet]}`,
    sum: `+ 2 Influence = ${total}`,
    verdict: OUTCOME_NAMES[outcome],
  }),
  optionChosen: ({ actor, option: id, optionName: name, narration }) =>
    sequel(`${actor.name} chooses ${optionName({ id, name })}.`, narration && `“${narration}”`),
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
