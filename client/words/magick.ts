import type { EntryOf } from "../../shared/engine/chronicle.ts";
import { EFFECT_RULES } from "../../shared/rules/magick/effects.ts";
import { WORK_NAMES } from "../../shared/rules/magick/names.ts";
import type { kinds } from "../../shared/rules/magick/news.ts";
import type { Effect, Hold, Item } from "../../shared/rules/magick/records.ts";
import { aside, counted, type Line, sequel, type Wording } from "./line.ts";
import { OUTCOME_NAMES } from "./rolls.ts";

const PRIVATE = "Private";

export const itemName = ({ name, kind, effect }: Pick<Item, "name" | "kind" | "effect">): string =>
  name || `${kind === "potion" ? "Potion" : "Charm"} of ${EFFECT_RULES[effect].name}`;

/** `items` are those of whoever holds it, among which may be the one that it sustains. */
export function holdName({ id, source, name, effect }: Hold, items: readonly Item[]): string {
  const item = items.find((it) => it.id === id);
  if (item) return itemName(item);
  const spell = effect === "ward" ? `Ward on ${name}` : name || (effect ? EFFECT_RULES[effect].name : "A spell");
  const fixed = { ceremony: "Ghoul Ceremony", shadowHands: "Shadow-Hands", gm: "By the GM's word" };
  return { ...fixed, spell, upkeep: `Maintaining ${name}`, mishap: name }[source];
}

/** Wither and Mend have none, since the harm and the healing get entries of their own. */
function resultOf({ effect, actor, target, amount, name }: EntryOf<"spellCast">): string | undefined {
  const results: Partial<Record<typeof effect, string>> = {
    dread: `Dread hangs over ${target?.name} for ${counted(amount ?? 0, "roll")}.`,
    ward: `A Ward will stop ${counted(amount ?? 0, "attack")} on ${target?.name}.`,
    servant: `${target?.name} rises, with ${amount} Endurance.`,
    divination: `The dead lean close to hear ${actor.name}'s question.`,
    enchant: "The spell sinks into the item, and waits.",
    astral: `${actor.name}'s body goes slack, and something leaves it.`,
    // A number only tells tokens apart, and the Spirit may be about to give its name.
    summon: `${target?.name.replace(/^Spirit \d+$/, "A Spirit")} slips through the Veil.`,
    resurrect: `${target?.name} draws breath again.`,
    invented: `“${name}” takes hold.`,
  };
  return results[effect];
}

function spellCast(entry: EntryOf<"spellCast">): Line | null {
  const { effect, actor, target, by, name } = entry;
  const detail = resultOf(entry);
  if (by === "spell") return detail ? { tone: "magick", text: detail } : null;
  const spell = effect === "invented" ? `“${name}”` : EFFECT_RULES[effect].name;
  const deed = { will: `casts ${spell}`, potion: `uses a Potion of ${spell}`, enchanted: `looses ${spell}` }[by];
  const isAimed = target && target.id !== actor.id && ["wither", "mend", "invented"].includes(effect);
  const how = { will: " by Will", potion: "", enchanted: " from an item" }[by];
  return { tone: "magick", lead: actor.name, text: `${deed}${isAimed ? ` on ${target.name}` : ""}${how}`, detail };
}

const ENDINGS: Partial<Record<Effect, (name: string) => string>> = {
  ward: (name) => `The Ward on ${name} fades.`,
  servant: (name) => `${name} falls to dust.`,
  astral: (name) => `The traveller comes back to ${name}'s body.`,
  summon: (name) => `${name} is drawn back beyond the Veil.`,
};

export const wording: Wording<typeof kinds> = {
  spellCast,
  spellFailed: ({ actor }) => sequel(`${actor.name}'s spell comes to nothing.`),
  spellEnded: ({ actor, effect }) => aside(ENDINGS[effect]?.(actor.name) ?? "A spell ends."),
  mishap: ({ actor, name, text }) => ({ tone: "harm", lead: actor.name, text: `suffers ${name}`, detail: text }),
  remainsGathered: ({ actor, target, remains }) => ({
    tone: "plain",
    lead: actor.name,
    text: `gathers what is left of ${target.name}`,
    detail: `The cult's remains: ${remains}.`,
  }),
  spellProposed: ({ actor, name, text }) => ({
    tone: "magick",
    lead: actor.name,
    text: `proposes “${name}”`,
    verdict: PRIVATE,
    detail: text,
  }),
  spellPriced: ({ name, essence, sustained, note }) =>
    aside(`The GM asks ${essence} Essence for “${name}”${sustained ? ", sustained" : ""}.`, note),
  spellLearnt: ({ actor, name, essence }) => aside(`“${name}” is now in ${actor.name}'s book, at ${essence} Essence.`),
  spellDropped: ({ actor, name, byGm }) =>
    aside(byGm ? `The GM turns down “${name}”.` : `${actor.name} sets “${name}” aside.`),
  divined: ({ actor, question, answer }) => ({
    tone: "magick",
    lead: actor.name,
    text: `asks “${question}”`,
    verdict: PRIVATE,
    detail: answer ? `The answer: ${answer}` : "The answer was given aloud.",
  }),
  depravityRolled: ({ actor, dice, depravity }) => ({
    tone: "harm",
    lead: actor.name,
    text: "pays for the Disaster",
    sum: `${dice[0]?.face === depravity ? "" : "− 1 "}= ${depravity} Depravity`,
    verdict: PRIVATE,
  }),
  workingEnded: ({ actor, work, effect, outcome, result }) => ({
    tone: "magick",
    lead: actor.name,
    text:
      result === null
        ? `fails at the ${WORK_NAMES[work].name}`
        : {
            laboratory: "builds a Laboratory",
            stone: `brings the Malefic Stone to ${result} Knowledge`,
            potion: `brews a ${effect ? itemName({ name: "", kind: "potion", effect }) : "Potion"}`,
            homunculus: `grows ${result}`,
          }[work],
    verdict: OUTCOME_NAMES[outcome],
  }),
  magickThwarted: ({ reason }) => aside(reason),
  itemGiven: ({ actor, target, name, item }) =>
    aside(`${actor.name} hands ${target.name} the ${item ? itemName({ ...item, name }) : name}.`),
};
