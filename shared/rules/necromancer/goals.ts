import type { View } from "../../engine/game.ts";

/** The five Thresholds at the length of game that this table plays. */
export function thresholdsOf(view: Pick<View, "ruleset">): View["ruleset"]["the"]["thresholds"]["standard"] {
  const house = view.ruleset.the.thresholds;
  return house[house.length];
}
