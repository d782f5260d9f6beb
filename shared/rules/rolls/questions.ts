import type { View } from "../../engine/game.ts";
import { question } from "../../engine/question.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Bonus, Roll } from "./records.ts";

/** Where a creature stands in a fight. There is no answer for one that is in none. */
export const placeInFight = question<[view: View, creature: CreatureId], "acting" | "waiting">();

/** A roll that is about to be made. A preview may not know its target or its deed. */
export type Attempted = Pick<Roll, "actor" | "kind"> & Partial<Pick<Roll, "target" | "deed">>;

/** What a roll gains or loses for as long as something holds, such as a condition or cover. Every answer counts. */
export const standingBonuses = question<[view: View, roll: Attempted], readonly Bonus[]>();
