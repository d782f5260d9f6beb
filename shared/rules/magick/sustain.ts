import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, idShape } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { who } from "../creatures/witnesses.ts";
import { findPapers } from "../necromancer/papers.ts";
import { artOf, releaseEssence, takeItem } from "./essence.ts";
import type { Hold } from "./records.ts";
import { nameOfSpell } from "./spell.ts";
import { releaseSpirit } from "./spirits.ts";

/** Every sustained spell that the viewer knows of, in a fixed order. */
export function sustainedSpells(view: View): { caster: CreatureId; hold: Hold }[] {
  return Object.values(view.arts)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap(({ id, holds }) => holds.filter(({ until }) => until === "ended").map((hold) => ({ caster: id, hold })));
}

/** Frees a hold's Essence, and undoes whatever it kept up. */
export function endHold(play: Play, caster: CreatureId, { id, effect, creature, blocks }: Hold): void {
  const kept = creature && play.game.creatures[creature];
  const body = play.game.creatures[caster];
  releaseEssence(play, caster, (hold) => hold.id === id);
  if (effect === "enchant") for (const art of Object.values(play.game.arts)) takeItem(play, art.id, id);
  if (effect === "ward" && kept) play.patch("creatures", kept.id, { wards: Math.max(0, kept.wards - blocks) });
  if (effect === "astral" && body) play.patch("creatures", caster, { entranced: false });
  const shown = effect === "astral" ? body : kept;
  if (effect && shown && shown.state !== "gone") play.tell({ kind: "spellEnded", actor: who(shown), effect });
  if (kept && effect !== "ward") removeCreature(play, kept.id);
}

/** A Ward loses its blocks as its bearer does, the earliest first. */
function wearWards(play: Play): void {
  const wards = sustainedSpells(play.game).filter(({ hold }) => hold.effect === "ward");
  const left = new Map<CreatureId | null, number>();
  for (const { caster, hold } of wards.reverse()) {
    const unclaimed = left.get(hold.creature) ?? (hold.creature && play.game.creatures[hold.creature]?.wards) ?? 0;
    const blocks = Math.min(hold.blocks, unclaimed);
    left.set(hold.creature, unclaimed - blocks);
    if (blocks === hold.blocks) continue;
    const holds = artOf(play.game, caster).holds.map((it) => (it.id === hold.id ? { ...it, blocks } : it));
    play.patch("arts", caster, { holds });
  }
}

function hasLapsed(game: Game, caster: CreatureId, { effect, creature, blocks }: Hold): boolean {
  const body = game.creatures[caster];
  if (!body || !isInPlay(body) || body.nature === "ghoul") return true;
  if ((effect === "astral" && !body.entranced) || (effect === "ward" && blocks === 0)) return true;
  const kept = creature && game.creatures[creature];
  return kept === undefined || (kept !== null && !isInPlay(kept));
}

function settleReturned(play: Play): void {
  for (const { id, form } of Object.values(play.game.returned)) {
    const creature = play.game.creatures[id];
    if (creature?.state === "dead" && form === "spirit") releaseSpirit(play, id);
    else if (!creature || creature.state === "dead" || (form === "spirit" && creature.nature !== "spirit"))
      play.remove("returned", id);
  }
}

/** Ends each spell whose caster or subject is gone. */
export function settleSpells(play: Play): void {
  const { creatures } = play.game;
  settleReturned(play);
  wearWards(play);
  for (const { caster, hold } of sustainedSpells(play.game))
    if (hasLapsed(play.game, caster, hold)) endHold(play, caster, hold);
  for (const { id } of Object.values(play.game.arts)) if (!play.game.creatures[id]) play.remove("arts", id);
  for (const { id, caster } of Object.values(play.game.petitions))
    if ((play.game.creatures[caster]?.state ?? "gone") === "gone") play.remove("petitions", id);
  // The end of one spell can take away the subject of another.
  if (play.game.creatures !== creatures) settleSpells(play);
}

/** It is no Action, and a traveller's helpless body can do it. The GM can free any invested Essence this way. */
export const endSpell = command({
  shape: z.object({ creature: creatureId, hold: idShape }),
  by: "seated",
  plan(view, { creature, hold: id }, sender) {
    findPapers(view, sender, creature);
    const hold = artOf(view, creature).holds.find((it) => it.id === id) ?? refuse("That spell has already ended.");
    if (hold.until !== "ended" && sender.role !== "gm") refuse("Only time brings that Essence back.");
    return { creature, hold };
  },
  apply: (play, { creature, hold }) => endHold(play, creature, hold),
  label: ({ hold }) => `ending ${nameOfSpell({ effect: hold.effect ?? "invented", text: hold.name })}`,
});
