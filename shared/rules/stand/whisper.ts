import * as z from "zod";
import { EVERYONE } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, line } from "../../engine/values.ts";
import { findCreature } from "../creatures/find.ts";
import { who } from "../creatures/witnesses.ts";
import { addModifier } from "../rolls/modifiers.ts";
import { EDGE } from "../rolls/odds.ts";
import { controls } from "../table/control.ts";
import { recordDeed } from "../thresholds/deeds.ts";

export const MAX_WHISPER = 120;

export const mayWhisper = (view: View, id: CreatureId): boolean =>
  view.veil.the.phase === "stand" && view.fates[id]?.fate === "taken" && !view.whisperers[id];

/** J7. It tips the target's next roll, for or against. */
export const whisperFromBeyond = command({
  shape: z.object({
    creature: creatureId,
    target: creatureId,
    helps: z.boolean(),
    text: line(MAX_WHISPER).default(""),
  }),
  by: "seated",
  plan(view, { creature: id, target: whom, helps, text }, sender) {
    const taken = view.fates[id];
    if (taken?.fate !== "taken") return refuse("Only a Necromancer who has been taken can whisper.");
    if (!controls(view, sender, id)) refuse(`${taken.name} is not yours to speak for.`);
    if (view.veil.the.phase !== "stand") refuse("That can be done only in a last stand.");
    if (!mayWhisper(view, id)) refuse(`${taken.name} has whispered already.`);
    const target = findCreature(view, whom);
    return view.combatants[whom] ? { taken, target, helps, text } : refuse(`${target.name} is not in the last stand.`);
  },
  apply(play, { taken: { id, name }, target, helps, text }) {
    const value = helps ? EDGE : -EDGE;
    play.put("whisperers", { id });
    addModifier(play, { creature: target.id, source: "whisper", name, value, from: id });
    play.tell({ kind: "veilWhispered", name, target: who(target), value, text }, EVERYONE);
    recordDeed(play, { by: id, kind: helps ? "blessed" : "cursed", whom: target });
  },
  label: ({ taken }) => `${taken.name}'s whisper`,
});
