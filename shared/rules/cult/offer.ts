import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { isFighting } from "../combat/order.ts";
import { isAble, isBodiless } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import { keepersOf } from "../creatures/witnesses.ts";
import { livingRelationships } from "../necromancer/company.ts";
import { findLivingMember, findLivingPapers } from "../necromancer/papers.ts";
import { findCaptive } from "./captives.ts";
import { areSated, ghoulCount } from "./hunger.ts";
import { type Offering, offering } from "./records.ts";
import { rewardOf, type Sacrifice, sacrifice } from "./sacrifice.ts";

/** The one who is named, or else the first. A player cannot see another's sheet, so this may be unknown to them. */
function belovedOf(view: View, { bereaved, victim, captive }: Offering): Sacrifice["victim"] | null {
  const sheet = bereaved && view.sheets[bereaved];
  if (!sheet) return null;
  const left = livingRelationships(view, sheet).filter(
    ({ name }) => !view.warren.the.missing.some((lost) => lost.owner === bereaved && lost.name === name),
  );
  const { name, member } =
    left.find((it) => it.name === victim || (captive && it.member === captive)) ??
    left[0] ??
    refuse(`${view.profiles[bereaved]?.name} has no living Relationship.`);
  return { name, creature: member };
}

/** "Gaspard, my old sergeant" is written in its owner's voice, so the chronicle takes only the name. */
const nameIn = (line: string): string => line.split(/[,;(，、]| [-–—] /)[0]?.trim() || line;

/** What an offering comes to, as far as this view can tell. */
function sacrificeOf(view: View, offered: Offering): Sacrifice {
  const { id: by, helpers, bereaved, concealed } = offered;
  if (ghoulCount(view) === 0) refuse("The cult has no Ghouls to feed.");
  const party = [...new Set([by, ...helpers])];
  for (const id of party) findLivingMember(view, id);
  const owner = bereaved && (view.profiles[bereaved] ?? refuse("There is no such Necromancer."));
  const captive = offered.captive && findCaptive(view, offered.captive);
  const beloved = belovedOf(view, offered);
  const stranger = offered.victim || (owner ? `${owner.name}'s Relationship` : "a stranger");
  const victim = captive
    ? { name: captive.name, creature: captive.id }
    : { name: nameIn(beloved?.name ?? stranger), creature: beloved?.creature ?? null };
  if (victim.creature && party.includes(victim.creature)) refuse(`${victim.name} cannot be both victim and celebrant.`);
  return { by, party, victim, relationship: owner && { owner: owner.id, name: beloved?.name ?? "" }, concealed };
}

function turnDown(play: Play, by: CreatureId, victim: string, sated: boolean): void {
  play.tell({ kind: "offeringRefused", victim, sated }, keepersOf(play.game, by));
}

const { helpers, captive, victim, bereaved, concealed } = offering.shape;

/** K3. A player's own captive needs no word from the GM. Any other victim does, and so does a sacrifice in a fight. */
export const offerSacrifice = command({
  shape: z.object({
    by: creatureId,
    helpers: helpers.default([]),
    captive: captive.default(null),
    victim: victim.default(""),
    bereaved: bereaved.default(null),
    concealed: concealed.default(false),
    /** The GM lets the Ghouls eat again on the same night. */
    waive: z.boolean().default(false),
  }),
  by: "seated",
  plan(view, { by, waive, ...rest }, sender) {
    const { creature } = findLivingPapers(view, sender, by);
    const offered: Offering = { id: by, ...rest };
    const made = sacrificeOf(view, offered);
    const isGm = sender.role === "gm";
    if (waive && !isGm) refuse("Only the GM can waive a rule.");
    if (areSated(view) && !waive) refuse("The Ghouls have fed, and will take no more tonight.");
    const held = offered.captive && view.creatures[offered.captive];
    const isAtHand = held?.nature === "human" && held.scene === creature.scene && !offered.bereaved;
    const needsWord = !isGm && (!isAtHand || !isAble(creature) || isBodiless(creature) || isFighting(view, by));
    const rewards = made.party.map((id) => ({ id, knowledge: rewardOf(view, id, by, offered.bereaved !== null) }));
    return { offered, made, needsWord, waive, rewards };
  },
  apply(play, { offered, made, needsWord, waive }) {
    play.remove("offerings", offered.id);
    if (needsWord) play.put("offerings", offered);
    // A concealed sacrifice may have fed them, which the sender could not know.
    else if (areSated(play.game) && !waive) turnDown(play, offered.id, made.victim.name, true);
    else sacrifice(play, made);
  },
  label: ({ made }) => `the sacrifice of ${made.victim.name}`,
});

/** The GM allows or denies an offering, and its own player may take it back. */
export const answerOffering = command({
  shape: z.object({ by: creatureId, allow: z.boolean() }),
  by: "seated",
  plan(view, { by, allow }, sender) {
    const offered = view.offerings[by] ?? refuse("No such sacrifice is waiting.");
    if (sender.role !== "gm") findControlled(view, sender, by);
    if (allow && sender.role !== "gm") refuse("Only the GM can allow it.");
    return { offered, made: allow ? sacrificeOf(view, offered) : null };
  },
  apply(play, { offered, made }) {
    play.remove("offerings", offered.id);
    if (made) sacrifice(play, made);
    else turnDown(play, offered.id, offered.victim || "the victim", false);
  },
  label: () => "the word on a sacrifice",
});
