import * as z from "zod";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { FACETS, MAX_INFLUENCE } from "./facets.ts";
import { EDGE, outcomeOf, sumOfBonuses } from "./odds.ts";
import { placeInFight } from "./questions.ts";
import type { Outcome, Roll } from "./records.ts";

/** A command's argument for Influence spent before the dice: the Facet named, or null for none. */
export const facetArgument = z.enum(FACETS).nullable().default(null);

export const influenceOf = (view: View, creature: CreatureId): number => view.sheets[creature]?.influence ?? 0;

export function checkInfluence(view: View, creature: CreatureId): void {
  if (influenceOf(view, creature) === 0) refuse(`${view.creatures[creature]?.name} has no Influence to spend.`);
}

export function changeInfluence(play: Play, creature: CreatureId, by: number): void {
  if (!play.game.sheets[creature]) return;
  const influence = Math.max(0, Math.min(MAX_INFLUENCE, influenceOf(play.game, creature) + by));
  play.patch("sheets", creature, { influence });
}

export const outcomeOfRoll = (roll: Roll): Outcome => outcomeOf(roll.faces, sumOfBonuses(roll.bonuses));

/** A2. What a point would make of a thrown roll, or null where it cannot be spent or would change nothing. */
export function influenceOffer(view: View, roll: Roll): Outcome | null {
  if (roll.facet !== null || roll.secret || influenceOf(view, roll.actor) === 0) return null;
  const better = outcomeOf(roll.faces, sumOfBonuses(roll.bonuses) + EDGE);
  return better === outcomeOfRoll(roll) ? null : better;
}

/** A3. */
export function rewardNarration(play: Play, creature: CreatureId): void {
  if (placeInFight.ask(play.game, creature) !== "acting") changeInfluence(play, creature, 1);
  else
    play.put("refunds", { id: creature, influence: Math.min(99, (play.game.refunds[creature]?.influence ?? 0) + 1) });
}

export function payRefund(play: Play, creature: CreatureId): void {
  const refund = play.game.refunds[creature];
  if (!refund) return;
  changeInfluence(play, creature, refund.influence);
  play.remove("refunds", creature);
}
