import type { View } from "../../engine/game.ts";
import type { Thresholds } from "./house.ts";
import { MAX_COUNT } from "./records.ts";

/** The five Thresholds at the length of game that this table plays. */
export function thresholdsOf(view: Pick<View, "ruleset">): Thresholds {
  const house = view.ruleset.the.thresholds;
  return house[house.length];
}

export const asCount = (value: number): number => Math.min(MAX_COUNT, Math.max(0, value));
