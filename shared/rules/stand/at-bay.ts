import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, whole } from "../../engine/values.ts";
import { GM, type Sender } from "../../engine/viewer.ts";
import { type ActionSize, checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { checkCanTouch } from "../combat/attack.ts";
import { isFighting } from "../combat/order.ts";
import { closeIn } from "../combat/reach.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { offerSacrifice } from "../cult/offer.ts";
import { sacrifice } from "../cult/sacrifice.ts";
import { planWorking, startWorking } from "../magick/alchemy.ts";
import { findLivingPapers } from "../necromancer/papers.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll } from "../rolls/roll.ts";
import { planReach } from "./holds.ts";

export const atBay = z.object({ creature: creatureId, turn: turnArgument });

export function checkAtBay(view: View, id: CreatureId): void {
  if (view.veil.the.phase !== "stand" || !isFighting(view, id)) refuse("That can be done only in a last stand.");
}

/** T6. A Necromancer of the last stand who has an Action to spend. */
export function findAtBay(
  view: View,
  sender: Sender,
  args: z.infer<typeof atBay>,
  size: ActionSize = "major",
): Creature {
  const { creature } = findLivingPapers(view, sender, args.creature);
  checkAtBay(view, creature.id);
  checkTurnKey(view, creature.id, args.turn);
  checkAction(view, creature, size);
  checkCanTouch(creature);
  return creature;
}

/** The GM's word, and the waiving of the Ghouls' wait, came with the stand. */
export const sacrificeAtBay = command({
  shape: atBay.extend({ captive: creatureId }),
  by: "seated",
  plan(view, { captive, ...args }, sender) {
    const actor = findAtBay(view, sender, args);
    const { made } = offerSacrifice.plan(view, offerSacrifice.shape.parse({ by: actor.id, captive, waive: true }), GM);
    return { made, captive, steps: planReach(view, actor, findCreature(view, captive)) };
  },
  apply(play, { made, captive, steps }) {
    if (!closeIn(play, made.by, captive, steps)) return;
    spendAction(play, made.by, "major");
    sacrifice(play, made);
  },
  label: ({ made }) => `the sacrifice of ${made.victim.name}`,
});

export const workStoneAtBay = command({
  shape: atBay.extend({ knowledge: whole(1, 99), facet: facetArgument }),
  by: "seated",
  plan(view, args, sender) {
    const { id } = findAtBay(view, sender, args);
    const { knowledge, facet } = args;
    checkRoll(view, id, facet);
    return { working: planWorking(view, id, { work: "stone", knowledge }, { hurried: true }), facet };
  },
  apply(play, { working, facet }) {
    spendAction(play, working.alchemist.id, "major");
    startWorking(play, working, { facet });
  },
  label: ({ working }) => `${working.alchemist.name}'s Stone`,
});
