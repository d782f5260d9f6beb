import * as z from "zod";
import { command } from "../../engine/command.ts";
import { identified } from "../../engine/identity.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { givenFace } from "../../faces/face.ts";
import { isFighting } from "../combat/order.ts";
import { chosenFace } from "../creatures/face.ts";
import { creature, type Weapon, weapon } from "../creatures/records.ts";
import { makeWeapon } from "../creatures/weapons.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import type { Gear } from "./news.ts";
import { checkConfidant, findPapers, findProfile, type Papers } from "./papers.ts";
import { profile, sheet } from "./records.ts";

/** A weapon as a player describes it. Its damage follows from its heft. */
const arm = weapon.pick({ name: true, heft: true, ranged: true });
export type Arm = z.infer<typeof arm>;

/** All that a player writes about their own Necromancer. */
export const particulars = z.object({
  ...creature.pick({ name: true, icon: true, armor: true }).shape,
  face: givenFace,
  arms: z.array(arm).max(8),
  ...profile.pick({ facets: true, healer: true }).shape,
  ...sheet.pick({
    agenda: true,
    relationships: true,
    age: true,
    wealth: true,
    dwelling: true,
    equipment: true,
    spareAmmo: true,
  }).shape,
});
export type Particulars = z.infer<typeof particulars>;

/** A weapon that was there before keeps its ammunition, and any damage that the GM gave it. */
function armed(held: readonly Weapon[], arms: readonly Arm[]): Weapon[] {
  return arms.map((given, index) => {
    const alike = (it?: Weapon): boolean => it?.heft === given.heft && it.ranged === given.ranged;
    const old = [held.find(({ name }) => name === given.name), held[index]].find(alike);
    return old ? { ...old, name: given.name } : makeWeapon(given.name, given.heft, { ranged: given.ranged });
  });
}

export function writeParticulars(play: Play, id: CreatureId, given: Partial<Particulars>): void {
  const { name, icon, face, armor, arms, facets, healer, ...secrets } = given;
  const weapons = arms && armed(play.get("creatures", id).weapons, arms);
  play.patch("creatures", id, { name, icon, face: chosenFace({ icon, face }), armor, weapons });
  play.patch("profiles", id, { facets, healer });
  const relationships = given.relationships && identified(given.relationships, play.get("sheets", id).relationships);
  play.patch("sheets", id, {
    ...secrets,
    relationships,
    agendaState: secrets.agenda === undefined ? undefined : "open",
  });
}

function checkAgendaOpen({ sheet: { agendaState } }: Papers): void {
  if (agendaState === "achieved") refuse("A new Agenda can be chosen at the next game session.");
}

function gearOf(play: Play, id: CreatureId): Gear {
  const { weapons, armor } = play.get("creatures", id);
  const arms = weapons.map(({ name, heft, ranged }) => ({ name, heft, ranged }));
  return { arms, armor, spareAmmo: play.get("sheets", id).spareAmmo };
}

/** N1. Getting an item may take a roll, so the GM is told of the gear that a player writes in. */
export const editNecromancer = command({
  shape: particulars.partial().extend({ creature: creatureId }),
  by: "seated",
  plan(view, { creature: id, ...given }, sender) {
    const papers = findPapers(view, sender, id);
    for (const { member } of given.relationships ?? []) {
      if (member === id) refuse("A Relationship must be with someone else.");
      if (member) findProfile(view, member);
    }
    if (given.agenda !== undefined) checkConfidant(view, sender, papers.profile);
    if (sender.role !== "gm") {
      if (given.agenda !== undefined) checkAgendaOpen(papers);
      const isGear = [given.arms, given.armor, given.spareAmmo].some((it) => it !== undefined);
      if (isGear && isFighting(view, id)) refuse("In a fight, only the GM can change weapons, armor or ammunition.");
    }
    return { id, given, name: papers.profile.name };
  },
  apply(play, { id, given }) {
    const before = JSON.stringify(gearOf(play, id));
    writeParticulars(play, id, given);
    const gear = gearOf(play, id);
    if (play.sender.role === "gm" || JSON.stringify(gear) === before) return;
    play.tell({ kind: "gearChanged", actor: who(play.get("creatures", id)), ...gear }, keepersOf(play.game, id));
  },
  label: ({ name }) => `a change to ${name}'s sheet`,
});
