import type { View } from "../../engine/game.ts";
import { question } from "../../engine/question.ts";
import type { CreatureId } from "../../engine/values.ts";

/** Where a creature stands in a fight. There is no answer for one that is in none. */
export const placeInFight = question<[view: View, creature: CreatureId], "acting" | "waiting">();
