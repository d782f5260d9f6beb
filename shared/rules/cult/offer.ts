import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { isFighting } from "../combat/order.ts";
import { isAble } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { discoverLosses, livingRelationships } from "../necromancer/company.ts";
import { findLivingMember, findLivingPapers } from "../necromancer/papers.ts";
import type { Relationship } from "../necromancer/records.ts";
import { nameIn } from "../people/kin.ts";
import { checkHasGm } from "../table/no-gm.ts";
import { findCaptive } from "./captives.ts";
import { areSated, ghoulCount } from "./hunger.ts";
import { type Offering, offering } from "./records.ts";
import { rewardOf, type Sacrifice, sacrifice } from "./sacrifice.ts";

export const isMissing = (view: View, owner: CreatureId, id: Relationship["id"]): boolean =>
  view.warren.the.missing.some((lost) => lost.owner === owner && lost.id === id);

/** The one who is named, or else the first. A player cannot see another's sheet, so this may be unknown to them. */
function belovedOf(
  view: View,
  { id: by, helpers, bereaved, relationship, victim }: Offering,
  captive: Creature | null,
): Relationship | null {
  const sheet = bereaved && view.sheets[bereaved];
  if (!sheet) return null;
  const owner = view.profiles[bereaved]?.name;
  const all = livingRelationships(view, sheet);
  const called = (wanted: string): Relationship | undefined =>
    all.find(({ name }) => name === wanted) ?? all.find(({ name }) => nameIn(name) === nameIn(wanted));
  const isNamed = Boolean(relationship || victim);
  const named = relationship ? all.find(({ id }) => id === relationship) : called(victim);
  if (captive) {
    const held = all.find(({ member }) => member === captive.id) ?? called(captive.name);
    if (held && (!isNamed || held === named)) return held;
    refuse(`There is one victim: ${captive.name}, or ${owner}'s Relationship.`);
  }
  if (isNamed) return named ?? refuse(`${owner} has no such living Relationship.`);
  // Their own Necromancer goes to the first on the sheet. Anyone else takes whom they can find.
  const found = [by, ...helpers].includes(bereaved) ? [] : all.filter(({ id }) => !isMissing(view, bereaved, id));
  return found[0] ?? all[0] ?? refuse(`${owner} has no living Relationship.`);
}

/** What an offering comes to, as far as this view can tell. */
function sacrificeOf(view: View, offered: Offering): Sacrifice {
  const { id: by, helpers, bereaved, concealed } = offered;
  if (ghoulCount(view) === 0) refuse("The cult has no Ghouls to feed.");
  const party = [...new Set([by, ...helpers])];
  for (const id of party) findLivingMember(view, id);
  const owner = bereaved && (view.profiles[bereaved] ?? refuse("There is no such Necromancer."));
  const captive = offered.captive && findCaptive(view, offered.captive);
  const beloved = belovedOf(view, offered, captive);
  const stranger = offered.victim || (owner ? `${owner.name}'s Relationship` : "a stranger");
  const victim = captive
    ? { name: captive.name, creature: captive.id }
    : { name: nameIn(beloved?.name ?? stranger), creature: beloved?.member ?? null };
  if (victim.creature && party.includes(victim.creature)) refuse(`${victim.name} cannot be both victim and celebrant.`);
  return {
    by,
    party,
    victim,
    relationship: owner && { owner: owner.id, id: beloved?.id ?? "", name: beloved?.name ?? "" },
    concealed,
  };
}

/** The helpers who cannot simply join in: elsewhere, unseen, helpless or in a fight. */
export function absentFrom(view: View, { id: by, helpers }: Offering): CreatureId[] {
  const isAtHand = (helper?: Creature): boolean =>
    helper !== undefined &&
    helper.scene === view.creatures[by]?.scene &&
    isAble(helper) &&
    !isFighting(view, helper.id);
  return helpers.filter((id) => id !== by && !isAtHand(view.creatures[id]));
}

/** A concealed sacrifice may have taken the victim already, which the celebrants could not know. */
function carryOut(play: Play, made: Sacrifice): void {
  const { by, party, relationship } = made;
  if (!relationship || !isMissing(play.game, relationship.owner, relationship.id)) {
    sacrifice(play, made);
    return;
  }
  const { owner, id, name } = relationship;
  if (party.includes(owner)) discoverLosses(play, owner, id);
  if (owner === by) return;
  const actor = who(play.get("creatures", by));
  play.tell({ kind: "relationshipMissing", actor, name: nameIn(name) }, keepersOf(play.game, by));
}

function turnDown(play: Play, by: CreatureId, victim: string, sated: boolean): void {
  play.tell({ kind: "offeringRefused", victim, sated }, keepersOf(play.game, by));
}

const { helpers, captive, victim, bereaved, relationship, concealed } = offering.shape;

/** K3. A player's own captive needs no word from the GM. Any other victim does, and so do a fight and a helper who is not at hand. */
export const offerSacrifice = command({
  shape: z.object({
    by: creatureId,
    helpers: helpers.default([]),
    captive: captive.default(null),
    victim: victim.default(""),
    bereaved: bereaved.default(null),
    relationship,
    concealed: concealed.default(false),
    /** The GM lets the Ghouls eat again on the same night. */
    waive: z.boolean().default(false),
  }),
  by: "seated",
  plan(view, { by, waive, ...rest }, sender) {
    const { creature } = findLivingPapers(view, sender, by);
    const made = sacrificeOf(view, { id: by, ...rest });
    // One who was named stays the victim if they are renamed while this waits.
    const offered: Offering = {
      id: by,
      ...rest,
      relationship: (rest.victim && made.relationship?.id) || rest.relationship,
    };
    const isGm = sender.role === "gm";
    if (waive && !isGm) refuse("Only the GM can waive a rule.");
    if (areSated(view) && !waive) refuse("The Ghouls have fed, and will take no more tonight.");
    const held = offered.captive && view.creatures[offered.captive];
    const isAtHand = held?.nature === "human" && held.scene === creature.scene && !offered.bereaved;
    const areFree = isAble(creature) && !isFighting(view, by) && absentFrom(view, offered).length === 0;
    const needsWord = !isGm && !(isAtHand && areFree);
    if (needsWord)
      checkHasGm(view, sender, "With no GM, the Ghouls take only a captive who is at hand, outside a fight.");
    const rewards = made.party.map((id) => ({ id, knowledge: rewardOf(view, id, by, offered.bereaved !== null) }));
    return { offered, made, needsWord, waive, rewards };
  },
  apply(play, { offered, made, needsWord, waive }) {
    play.remove("offerings", offered.id);
    if (needsWord) play.put("offerings", offered);
    // The last of them may have died unseen.
    else if (ghoulCount(play.game) === 0) turnDown(play, offered.id, made.victim.name, false);
    // A concealed sacrifice may have fed them, which the sender could not know.
    else if (areSated(play.game) && !waive) turnDown(play, offered.id, made.victim.name, true);
    else carryOut(play, made);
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
    if (made) carryOut(play, made);
    else turnDown(play, offered.id, offered.victim || "the victim", false);
  },
  label: () => "the word on a sacrifice",
});
