import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, whole } from "../../engine/values.ts";
import { GM, type Sender } from "../../engine/viewer.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { checkCanTouch } from "../combat/attack.ts";
import { isFighting } from "../combat/order.ts";
import { closeIn, planApproach } from "../combat/reach.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { offerSacrifice } from "../cult/offer.ts";
import { sacrifice } from "../cult/sacrifice.ts";
import { planWorking, startWorking } from "../magick/alchemy.ts";
import { findLivingPapers } from "../necromancer/papers.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll } from "../rolls/roll.ts";

const atBay = z.object({ creature: creatureId, turn: turnArgument });

/** T6. A Necromancer of the last stand who has a Major Action to spend. */
function findAtBay(view: View, sender: Sender, { creature: id, turn }: z.infer<typeof atBay>): Creature {
  const { creature } = findLivingPapers(view, sender, id);
  if (view.veil.the.phase !== "stand" || !isFighting(view, id)) refuse("That can be done only in a last stand.");
  checkTurnKey(view, id, turn);
  checkAction(view, creature, "major");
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
    return { made, captive, steps: planApproach(view, actor, findCreature(view, captive)) };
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
