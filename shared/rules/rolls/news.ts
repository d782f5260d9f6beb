import * as z from "zod";
import { actor, count, dice, flag, listOf, target, text } from "../../engine/told.ts";
import { FACETS } from "./facets.ts";
import { bonus, doing, OUTCOMES, type Outcome, ROLL_KINDS, type Roll } from "./records.ts";

const bonuses = listOf(bonus);
const outcome = z.enum(OUTCOMES);

export const kinds = {
  rollCalled: { actor, ...doing.shape, stakes: text, bonuses },
  actionRoll: {
    actor,
    rollKind: z.enum(ROLL_KINDS),
    ...doing.shape,
    dice,
    bonuses,
    total: count,
    outcome,
    /** The id of what an NPC took, and its name if the ruleset gives it one. */
    option: text.nullable(),
    optionName: text,
    secret: flag,
  },
  influenceSpent: { actor, facet: z.enum(FACETS), total: count, outcome },
  optionChosen: { actor, option: text, optionName: text, narration: text.nullable() },
  mundaneEnded: { actor, success: flag, setback: flag, insight: flag, twist: z.enum(["good", "ill"]).nullable() },
  swayed: { actor, target, how: z.enum(["aid", "sabotage"]) },
};

export interface RollResolved {
  type: "rollResolved";
  roll: Roll;
  outcome: Outcome;
  /** The id of the option taken, where the outcome offered any. */
  option: string | null;
  success: boolean;
}

export type GameEvent = RollResolved;
