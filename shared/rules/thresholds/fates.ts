import * as z from "zod";
import { EVERYONE, GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { latest } from "../../engine/latest.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { creatureId } from "../../engine/values.ts";
import { settingOf, traitsOf, withTraits } from "../../faces/face.ts";
import type { Traits } from "../../faces/traits.ts";
import { addCombatant } from "../combat/encounter.ts";
import { faceFor } from "../creatures/face.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { spawn } from "../creatures/spawn.ts";
import { who } from "../creatures/witnesses.ts";
import { stoneOf } from "../magick/essence.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { controls } from "../table/control.ts";
import { today } from "../time/calendar.ts";
import { haltAdvance } from "../time/halt.ts";
import { type Ending, type Fate, fate, type Likeness } from "./records.ts";

export function likenessOf(one: Likeness): Likeness {
  const { id, name, icon, portrait } = one;
  return { id, name, icon, face: faceFor(one), portrait };
}

const FORMS: Partial<Record<Ending, Traits["form"]>> = { liche: "liche", transcended: "spirit", ghoul: "talker" };

/** What they become still wears what they wore. */
function changed(view: View, creature: Creature, ending: Ending): Creature {
  const form = FORMS[ending];
  const { hat, collar } = traitsOf(creature.face, settingOf(view));
  return form ? { ...creature, face: withTraits(creature.face, { form, hat, collar }) } : creature;
}

export const fatesInOrder = (view: View): Fate[] => Object.values(view.fates).sort((a, b) => a.order - b.order);

export function recordFate(play: Play, one: Likeness, how: Fate["fate"]): void {
  const order = (fatesInOrder(play.game).at(-1)?.order ?? 0) + 1;
  play.put("fates", { ...likenessOf(one), fate: how, order, day: today(play.game), lastWords: "" });
}

/** T2. The token stays. It is a new creature under the old name, so that it is the GM's and no longer its player's. */
function leaveGhoul(play: Play, creature: Creature): void {
  const { id, name, icon, face, portrait, scene, hidden } = creature;
  addCombatant(play, spawn(play, "talker", scene, creature, { name, icon, face, portrait, hidden }), id);
}

export function leavePlay(play: Play, before: Creature, ending: Ending): void {
  const creature = changed(play.game, before, ending);
  const isSecret = isUnheardOf(play.game, creature);
  play.tell({ kind: "fateMet", target: who(creature), ending }, isSecret ? GM_ONLY : EVERYONE);
  if (!isSecret) recordFate(play, creature, ending);
  if (ending === "ghoul") leaveGhoul(play, creature);
  play.patch("creatures", creature.id, { face: creature.face, state: "gone", carrier: null });
  play.announce({ type: "leftPlay", creature: creature.id });
}

type Scores = Pick<View, "sheets" | "arts" | "ruleset">;

/** T1, T2. The victories come first, so one wins a tie. */
function earnedBy(view: Scores, id: CreatureId): Ending | null {
  const sheet = view.sheets[id];
  if (!sheet) return null;
  const { liche, transcendence, ghoul } = thresholdsOf(view);
  if (stoneOf(view, id) >= liche) return "liche";
  if (sheet.maxEssence >= transcendence) return "transcended";
  return sheet.depravity >= ghoul ? "ghoul" : null;
}

/** A Spirit has no body to change, and meets no ending (N6). */
const endingOf = (view: View, { id, nature }: Creature): Ending | null =>
  nature === "necromancer" ? earnedBy(view, id) : null;

const isAnyoneFated = latest(
  (sheets: View["sheets"], arts: View["arts"], ruleset: View["ruleset"], fates: View["fates"]) =>
    Object.keys(fates).length > 0 || Object.values(sheets).some(({ id }) => earnedBy({ sheets, arts, ruleset }, id)),
);

export function meetFates(play: Play): void {
  const { sheets, arts, ruleset, fates } = play.game;
  if (!isAnyoneFated(sheets, arts, ruleset, fates)) return;
  for (const creature of livingNecromancers(play.game)) {
    const ending = endingOf(play.game, creature);
    if (ending) leavePlay(play, creature, ending);
    // The GM has edited them back into play.
    else if (play.game.veil.the.phase === "whole") play.remove("fates", creature.id);
  }
}

/** Fates are met when a command ends, so an advance must end on the day of one. */
export function haltForFates(play: Play): void {
  for (const creature of livingNecromancers(play.game)) {
    if (endingOf(play.game, creature)) haltAdvance(play, "threshold", creature.name);
  }
}

export const speakLastWords = command({
  shape: z.object({ creature: creatureId, text: fate.shape.lastWords.min(1, "is empty") }),
  by: "seated",
  plan(view, { creature, text }, sender) {
    const { id, name } = view.fates[creature] ?? refuse("Their story is not over yet.");
    const isTheirs = view.seats[sender.seat]?.owns.includes(id) || controls(view, sender, id);
    return isTheirs ? { id, name, text } : refuse(`${name} is not yours to speak for.`);
  },
  apply(play, { id, name, text }) {
    play.patch("fates", id, { lastWords: text });
    play.tell({ kind: "lastWords", name, text });
  },
  label: ({ name }) => `${name}'s last words`,
});
