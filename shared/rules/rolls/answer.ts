import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, prose } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { FACETS } from "./facets.ts";
import {
  changeInfluence,
  checkInfluence,
  facetArgument,
  influenceOffer,
  outcomeOfRoll,
  rewardNarration,
} from "./influence.ts";
import { influenceBonus } from "./modifiers.ts";
import { sumOfBonuses, totalOf } from "./odds.ts";
import type { Roll } from "./records.ts";
import { checkRoll, offerOrResolve, optionsOf, resolveRoll, tellOfRoll, throwRoll, usualOption } from "./roll.ts";

function findRoll(view: View, sender: Sender, id: string): { roll: Roll; actor: Creature } {
  const roll = view.rolls[id] ?? refuse("That roll is already settled.");
  return { roll, actor: findControlled(view, sender, roll.actor) };
}

function findThrown(view: View, sender: Sender, id: string): { roll: Roll; actor: Creature } {
  const found = findRoll(view, sender, id);
  return found.roll.faces.length > 0 ? found : refuse("The dice have not been thrown yet.");
}

export const throwCalledRoll = command({
  shape: z.object({ roll: idShape, facet: facetArgument }),
  by: "seated",
  plan(view, { roll: id, facet }, sender) {
    const { roll, actor } = findRoll(view, sender, id);
    if (roll.faces.length > 0) refuse("Those dice are already thrown.");
    checkRoll(view, actor.id, facet);
    return { roll: { ...roll, facet }, actor };
  },
  apply: (play, { roll }) => throwRoll(play, roll),
  label: ({ actor }) => `${actor.name}'s roll`,
});

export const spendInfluence = command({
  shape: z.object({ roll: idShape, facet: z.enum(FACETS) }),
  by: "seated",
  plan(view, { roll: id, facet }, sender) {
    const { roll, actor } = findThrown(view, sender, id);
    if (roll.facet) refuse("A roll takes only one point of Influence.");
    checkInfluence(view, actor.id);
    const outcome = influenceOffer(view, roll) ?? refuse("Influence would not change this result.");
    return { roll: { ...roll, facet, bonuses: [...roll.bonuses, ...influenceBonus(facet)] }, actor, facet, outcome };
  },
  apply(play, { roll, actor, facet, outcome }) {
    changeInfluence(play, actor.id, -1);
    const total = totalOf(roll.faces, sumOfBonuses(roll.bonuses));
    tellOfRoll(play, roll, { kind: "influenceSpent", actor: who(actor), facet, total, outcome });
    offerOrResolve(play, roll);
  },
  label: ({ actor }) => `${actor.name}'s Influence`,
});

/** With no `option`, the result stands with the table's usual one. An empty `narration` was spoken aloud. */
export const settleRoll = command({
  shape: z.object({
    roll: idShape,
    option: z.string().max(60).nullable().default(null),
    narration: prose(600).nullable().default(null),
  }),
  by: "seated",
  plan(view, { roll: id, option: chosen, narration }, sender) {
    const { roll, actor } = findThrown(view, sender, id);
    const option =
      chosen === null
        ? usualOption(view, roll)
        : (optionsOf(roll).find((it) => it.id === chosen) ?? refuse("That is not a choice for this roll."));
    if (narration !== null && outcomeOfRoll(roll) !== "complication") refuse("Only a Complication is narrated.");
    return { roll, actor, option, narration };
  },
  apply(play, { roll, actor, option, narration }) {
    const chosen = option && { option: option.id, optionName: option.name, narration };
    if (chosen) tellOfRoll(play, roll, { kind: "optionChosen", actor: who(actor), ...chosen });
    if (narration !== null && roll.narratable) rewardNarration(play, actor.id);
    resolveRoll(play, roll, option);
  },
  label: ({ actor }) => `${actor.name}'s choice`,
});

export const withdrawRoll = command({
  shape: z.object({ roll: idShape }),
  by: "gm",
  plan(view, { roll: id }, sender) {
    const found = findRoll(view, sender, id);
    return found.roll.faces.length === 0 ? found : refuse("The dice are thrown: choose for them, or undo the roll.");
  },
  apply: (play, { roll }) => play.remove("rolls", roll.id),
  label: ({ actor }) => `withdrawing ${actor.name}'s roll`,
});
