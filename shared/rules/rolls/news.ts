import * as z from "zod";
import { actor, count, dice, flag, listOf, target, text } from "../../engine/told.ts";
import { FACETS } from "./facets.ts";
import { bonus, OUTCOMES, type Outcome, ROLL_KINDS, type Roll } from "./records.ts";

const bonuses = listOf(bonus);
const outcome = z.enum(OUTCOMES);

export const kinds = {
  rollCalled: { actor, deed: text, stakes: text, bonuses },
  actionRoll: {
    actor,
    rollKind: z.enum(ROLL_KINDS),
    deed: text,
    dice,
    bonuses,
    total: count,
    outcome,
    /** The label of what an NPC took. */
    option: text.nullable(),
    secret: flag,
  },
  influenceSpent: { actor, facet: z.enum(FACETS), total: count, outcome },
  optionChosen: { actor, option: text, narration: text.nullable() },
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
