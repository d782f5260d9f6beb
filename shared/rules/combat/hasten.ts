import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { findControlled } from "../creatures/find.ts";
import { who } from "../creatures/witnesses.ts";
import { FACETS } from "../rolls/facets.ts";
import { changeInfluence, checkInfluence } from "../rolls/influence.ts";
import { EDGE } from "../rolls/odds.ts";
import { checkTurnKey, turnArgument } from "./actions.ts";
import { rankOf } from "./initiative.ts";
import { isActing, slotsOf, takesTurns, turnOf } from "./order.ts";
import type { Slot, Turn } from "./records.ts";
import { nextTurn } from "./turns.ts";

/** Its first turn is still to come, or has come and nothing of it is used. */
function isYetToMove(view: View, id: CreatureId): boolean {
  const combatant = view.combatants[id];
  if (!combatant || !isActing(view, id)) return combatant?.actedIn === 0;
  const { feetPerTurn, jailerFeet } = view.ruleset.the.combat;
  const feet = view.creatures[id]?.nature === "jailer" ? jailerFeet : feetPerTurn;
  return combatant.feet === feet && combatant.major === 1 && combatant.minor === 1;
}

/** The earliest place in the order that 2 more initiative would win, among those who have not moved yet. */
function overtaken(view: View, turn: Turn, id: CreatureId): Slot | undefined {
  const slots = slotsOf(view, turn.id);
  const own = slots.find(({ members }) => members.includes(id)) as Slot;
  const ahead = slots.slice(0, slots.indexOf(own));
  const isPassed = (slot: Slot): boolean =>
    rankOf(view, slot) < rankOf(view, own) + EDGE && slot.members.every((member) => isYetToMove(view, member));
  return ahead[ahead.findLastIndex((slot) => !isPassed(slot)) + 1];
}

/** A2, C1. Influence on an initiative whose dice have been seen. The fight does not wait for it. */
export const hastenInitiative = command({
  shape: z.object({ creature: creatureId, facet: z.enum(FACETS), turn: turnArgument }),
  by: "seated",
  plan(view, { creature: id, facet, turn: key }, sender) {
    const actor = findControlled(view, sender, id);
    const turn = turnOf(view, id) ?? refuse(`${actor.name} is not in a fight.`);
    const { initiative = null, influenced, actedIn } = view.combatants[id] ?? {};
    checkTurnKey(view, id, key);
    if (turn.round === 0) refuse("Initiative is still being rolled.");
    if (initiative === null) refuse("The GM set this order with no dice.");
    if (influenced) refuse("A roll takes only one point of Influence.");
    if (turn.round > 1 || actedIn !== 0 || !takesTurns(view, id)) refuse("It is too late for that.");
    if (slotsOf(view, turn.id).some(({ members }) => members.includes(id) && members.length > 1)) {
      refuse(`${actor.name} shares a place in the order.`);
    }
    checkInfluence(view, id);
    const passed = overtaken(view, turn, id) ?? refuse("Influence would not change the order.");
    return { actor, facet, turn, initiative: initiative + EDGE, before: passed.members };
  },
  apply(play, { actor, facet, turn: { id: scene }, initiative }) {
    const turn = play.get("turns", scene);
    // Someone whom the sender cannot see may be in the way.
    const passed = overtaken(play.game, turn, actor.id);
    changeInfluence(play, actor.id, -1);
    play.patch("combatants", actor.id, { initiative, influenced: true });
    play.tell({ kind: "hastened", actor: who(actor), facet, initiative });
    if (!passed) return;
    const slots = slotsOf(play.game, scene);
    const own = slots.find(({ members }) => members.includes(actor.id)) as Slot;
    const others = slots.filter((slot) => slot !== own);
    play.patch("encounters", scene, { slots: others.toSpliced(others.indexOf(passed), 0, own) });
    if (passed.id !== turn.slot) return;
    // Their turn is handed back unused, and comes next.
    for (const id of passed.members) play.patch("combatants", id, { actedIn: 0, feet: 0, major: 0, minor: 0 });
    play.patch("turns", scene, { slot: null });
    nextTurn(play, scene);
  },
  label: ({ actor }) => `${actor.name}'s Influence`,
});
