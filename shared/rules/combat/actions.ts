import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, line } from "../../engine/values.ts";
import { isBodiless, whyUnable } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { checkNoRollOwed } from "../effects/called-roll.ts";
import { checkRoll } from "../rolls/roll.ts";
import { isActing, turnOf } from "./order.ts";

export type ActionSize = "major" | "minor";

/** Whether turn, feet and Actions bind this creature now. Outside a fight they do not. */
export const isLimited = (view: View, creature: CreatureId): boolean => turnOf(view, creature)?.waived === false;

/** "harm" is whatever hurts, frightens or banishes someone without a weapon. */
export type Deed = "attack" | "spell" | "focus" | "harm";

/** Why a creature that has the Action for it may still not do something. */
export const forbids = question<[view: View, creature: Creature, deed: Deed, target?: Creature], string>();

/** For a `plan`. */
export function checkAllowed(view: View, creature: Creature, deed: Deed, target?: Creature): void {
  const reason = forbids.ask(view, creature, deed, target);
  if (reason) refuse(reason);
}

/** For a `plan`. */
export function checkHasHands(creature: Creature): void {
  const reason = isBodiless(creature) ? `${creature.name} cannot touch anything.` : whyUnable(creature);
  if (reason) refuse(reason);
}

/** For a `plan`: the creature is able, no roll of its own waits, and in a fight it is its turn. */
export function checkTurn(view: View, creature: Creature): void {
  const unable = whyUnable(creature);
  if (unable) refuse(unable);
  checkRoll(view, creature.id);
  checkNoRollOwed(view, creature);
  if (!isLimited(view, creature.id) || isActing(view, creature.id)) return;
  refuse(
    turnOf(view, creature.id)?.round === 0 ? "Initiative is still being rolled." : `It is not ${creature.name}'s turn.`,
  );
}

/** For a `plan`: as `checkTurn`, and in a fight the creature has such an Action left. */
export function checkAction(view: View, creature: Creature, size: ActionSize): void {
  checkTurn(view, creature);
  if (isLimited(view, creature.id) && view.combatants[creature.id]?.[size] === 0) {
    refuse(`${creature.name} has no ${size === "major" ? "Major" : "Minor"} Action left this turn.`);
  }
}

/** Does nothing outside a fight. */
export function spendAction(play: Play, creature: CreatureId, size: ActionSize): void {
  const combatant = play.game.combatants[creature];
  if (!combatant) return;
  const left = Math.max(0, combatant[size] - 1);
  play.patch("combatants", creature, size === "major" ? { major: left } : { minor: left });
}

/** C7. Takes the next Major Action: one still left this turn, or else that of the next. */
export function loseMajor(play: Play, creature: CreatureId): void {
  const combatant = play.game.combatants[creature];
  if (combatant && combatant.major > 0 && isActing(play.game, creature)) spendAction(play, creature, "major");
  else if (combatant) play.patch("combatants", creature, { staggered: true });
}

/** A command's argument for the `key` of the turn that it was meant for. */
export const turnArgument = z.string().max(80).nullable().default(null);

export function checkTurnKey(view: View, creature: CreatureId, key: string | null): void {
  if (key !== null && turnOf(view, creature)?.key !== key) refuse("That turn is over.");
}

/** C2. A Major or Minor Action that the rules have no word for. */
export const useAction = command({
  shape: z.object({
    creature: creatureId,
    size: z.enum(["major", "minor"]),
    text: line(200).default(""),
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, { creature, size, text, turn }, sender) {
    const actor = findControlled(view, sender, creature);
    checkTurnKey(view, creature, turn);
    checkAction(view, actor, size);
    return { actor, size, text };
  },
  apply(play, { actor, size, text }) {
    spendAction(play, actor.id, size);
    play.tell({ kind: "actionUsed", actor: who(actor), size, text });
  },
  label: ({ actor }) => `${actor.name}'s Action`,
});
