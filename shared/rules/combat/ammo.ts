import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, whole } from "../../engine/values.ts";
import { findControlled } from "../creatures/find.ts";
import type { Weapon } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "./actions.ts";

function setAmmo(play: Play, id: CreatureId, index: number, ammo: NonNullable<Weapon["ammo"]>): void {
  const creature = play.get("creatures", id);
  const weapon = creature.weapons[index];
  // The GM may have changed the weapon while its roll waited.
  if (!weapon?.ammo) return;
  play.patch("creatures", id, { weapons: creature.weapons.with(index, { ...weapon, ammo }) });
  play.tell({ kind: "ammoChanged", actor: who(creature), weapon: weapon.name, ammo });
}

export function lowerAmmo(play: Play, id: CreatureId, index: number): void {
  setAmmo(play, id, index, play.get("creatures", id).weapons[index]?.ammo === "full" ? "half" : "empty");
}

/** C8. A creature with no sheet never runs out of spares. */
export function refill(play: Play, id: CreatureId, weapon: number): void {
  const sheet = play.game.sheets[id];
  if (sheet) play.patch("sheets", id, { spareAmmo: Math.max(0, sheet.spareAmmo - 1) });
  spendAction(play, id, "major");
  setAmmo(play, id, weapon, "full");
}

export const reload = command({
  shape: z.object({ creature: creatureId, weapon: whole(0, 8).default(0), turn: turnArgument }),
  by: "seated",
  plan(view, { creature, weapon, turn }, sender) {
    const actor = findControlled(view, sender, creature);
    checkTurnKey(view, creature, turn);
    checkAction(view, actor, "major");
    const arm = actor.weapons[weapon];
    if (!arm?.ammo) refuse("That weapon takes no ammunition.");
    if (arm.ammo === "full") refuse(`${actor.name}'s ${arm.name} is already full.`);
    if (view.sheets[creature]?.spareAmmo === 0) refuse(`${actor.name} has no spare ammunition.`);
    return { actor, weapon };
  },
  apply: (play, { actor, weapon }) => refill(play, actor.id, weapon),
  label: ({ actor }) => `${actor.name}'s reload`,
});
