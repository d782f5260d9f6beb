import type { Entry, EntryOf } from "../../shared/engine/chronicle.ts";
import { sumOf } from "../../shared/engine/dice.ts";
import type { kinds } from "../../shared/rules/combat/news.ts";
import { totalOf } from "../../shared/rules/rolls/odds.ts";
import { MINUTE } from "../../shared/rules/time/calendar.ts";
import { aside, counted, type Line, listed, owingTo, sequel, type Wording } from "./line.ts";
import { FACET_NAMES } from "./necromancer.ts";

const HANDLED = { bind: "binds", free: "unties", lift: "picks up", setDown: "puts down" } as const;
const AMMO = { full: "is full again", half: "is half empty", empty: "is empty" } as const;

const CAUSES = { gm: " at the GM's word", disaster: " from the Disaster" } as const;

function harmLine({ target: { name }, cause, because, result, damage, left, fell }: EntryOf<"harmed">): Line {
  if (result === "immune") return sequel(`${name} is untouched.`);
  if (result !== "hit") return sequel(`${name}'s ${result === "armor" ? "armor" : "Ward"} stops the blow.`);
  const takes = `${name} takes ${damage} damage${cause ? CAUSES[cause] : owingTo(because)}`;
  if (fell === "dead" || fell === "trauma") return sequel(`${takes} and falls.`);
  if (cause || because) return sequel(`${takes}, and has ${left} Endurance left.`);
  return sequel(`${damage} damage.`, fell ? `${name} is knocked out.` : `${name} has ${left} Endurance left.`);
}

function pushText({ target: { name }, feet, pull, resisted, because }: EntryOf<"pushed">): string {
  if (resisted) return `${name} cannot be moved.`;
  const moved = `${name} is ${pull ? "pulled" : "pushed"}`;
  const by = owingTo(because, "by");
  return feet > 0 ? `${moved} ${feet} feet${by}.` : `${moved}${by}, but has nowhere to go.`;
}

function timeLeft(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / MINUTE), seconds % MINUTE];
  return listed([...(minutes > 0 ? [counted(minutes, "minute")] : []), ...(rest > 0 ? [counted(rest, "second")] : [])]);
}

function traumaOf({ dice: [trauma, minutes], lost, secondsLeft }: EntryOf<"trauma">): string {
  if (trauma?.face === 6) return "The wound is mortal.";
  const left = secondsLeft ?? (minutes && minutes.face * MINUTE);
  const isNew = minutes && left === minutes.face * MINUTE;
  const state = left ? `${isNew ? "Dying" : "Still dying"}: ${timeLeft(left)} to live without help` : "Unconscious";
  if (lost === 0) return `${state}.`;
  return `${state}, and maximum Endurance falls by ${lost} ${trauma?.face === 2 ? "for a week" : "for good"}.`;
}

/** A deed that nobody did, such as a fall that the GM deals out, has no line above it to follow. */
const ofDeed = (line: Line, { actor }: Pick<Entry, "actor">): Line => (actor ? line : aside(line.text));

export const wording: Wording<typeof kinds> = {
  walked: () => null,
  stoppedShort: ({ actor }) => ({ tone: "aside", text: `Something unseen is in ${actor.name}'s way.` }),
  harmed: (entry) => ofDeed(harmLine(entry), entry),
  missed: () => sequel("It misses."),
  healed: ({ actor, target, amount, left, woke, because }) =>
    ofDeed(
      sequel(`${target.name} heals ${amount}${owingTo(because)}, to ${left} Endurance${woke ? ", and wakes" : ""}.`),
      { actor },
    ),
  pushed: (entry) => ofDeed(sequel(pushText(entry)), entry),
  warded: ({ target, blocks, because }) =>
    aside(`${target.name} is warded against ${counted(blocks, "attack")}${owingTo(because, "by")}.`),
  brought: ({ actor, because }) => aside(`${actor.name} arrives${owingTo(because, "in answer to")}.`),
  trauma: (entry) => ({
    tone: "harm",
    lead: entry.actor.name,
    text: "rolls for Trauma",
    detail: traumaOf(entry),
  }),
  died: ({ actor, untended }) => ({
    tone: "harm",
    lead: actor.name,
    text: untended ? "dies of untended wounds" : "dies",
  }),
  woundClosed: ({ actor, regained }) => ({
    tone: "aside",
    text: `${actor.name}'s wound closes: maximum Endurance rises by ${regained}.`,
  }),
  stabilised: ({ target }) => sequel(`${target.name} will live, but stays unconscious.`),
  ammoChanged: ({ actor, weapon, ammo }) =>
    ammo === "full"
      ? { tone: "plain", lead: actor.name, text: `reloads the ${weapon}` }
      : sequel(`${actor.name}'s ${weapon} ${AMMO[ammo]}.`),
  misstepped: ({ target }) => sequel(`${target.name} gains +2 on the next attack.`),
  staggered: ({ actor }) => sequel(`${actor.name} loses the next Major Action.`),
  handled: ({ actor, target, how }) => ({ tone: "plain", lead: actor.name, text: `${HANDLED[how]} ${target.name}` }),
  actionUsed: ({ actor, size, text }) => ({
    tone: "plain",
    lead: actor.name,
    text: `takes a ${size === "major" ? "Major" : "Minor"} Action`,
    detail: text || undefined,
  }),
  fightBegan: () => ({ tone: "heading", text: "A fight begins" }),
  initiativeRolled: ({ actor, dice, bonus }) => ({
    tone: "plain",
    lead: actor.name,
    text: "rolls initiative",
    sum: `${bonus ? `+ ${bonus} Influence ` : ""}= ${sumOf(dice) + bonus}`,
  }),
  initiativesRolled({ rolls }) {
    const ranked = rolls.toSorted((a, b) => totalOf(b.faces, 0) - totalOf(a.faces, 0));
    const parts = ranked.map(
      ({ name, others, faces }) =>
        `${name}${others > 0 ? ` and ${counted(others, "other")}` : ""} (${totalOf(faces, 0)})`,
    );
    return { tone: "aside", text: `Initiative: ${parts.join(", ")}.` };
  },
  hastened: ({ actor, facet, initiative }) => ({
    tone: "you",
    lead: actor.name,
    text: `draws on their ${FACET_NAMES[facet]} to act sooner`,
    sum: `+ 2 Influence = ${initiative}`,
  }),
  fightNamed: ({ name }) => ({ tone: "heading", text: name }),
  roundBegan: ({ round }) => ({ tone: "heading", text: `Round ${round}` }),
  fightEnded: ({ rounds }) => ({
    tone: "heading",
    text: rounds > 0 ? `The fight ends after ${counted(rounds, "round")}` : "The fight is off",
  }),
};
