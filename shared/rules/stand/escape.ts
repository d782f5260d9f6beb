import type { View } from "../../engine/game.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isActing } from "../combat/order.ts";
import { stoneOf } from "../magick/essence.ts";
import { thresholdsOf } from "../necromancer/goals.ts";

/** One way to a victory Threshold. */
export interface Escape {
  readonly by: "stone" | "essence";
  /** All the Knowledge that it takes from here. */
  readonly costs: number;
  /** How much of that they do not have. */
  readonly lacks: number;
}

/** The Major Actions that a Necromancer has left in the last stand. */
function majorsLeft(view: View, id: CreatureId): number {
  const { actedIn = 0, major = 0 } = view.combatants[id] ?? {};
  const { phase, promised, standRounds } = view.veil.the;
  return (phase === "stand" ? standRounds : promised) - actedIn + (isActing(view, id) ? major : 0);
}

/** T6. The cheapest way out that there is still time for. Null for a Spirit, and for a sheet that is not known. */
export function escapeOf(view: View, id: CreatureId): Escape | null {
  const sheet = view.sheets[id];
  if (!sheet || view.profiles[id]?.standing !== "living") return null;
  const { liche, transcendence } = thresholdsOf(view);
  const { necromancer, magick } = view.ruleset.the;
  const stone = liche - stoneOf(view, id);
  const essence = (transcendence - sheet.maxEssence) * necromancer.essencePrice;
  const by = stone < essence && stone <= majorsLeft(view, id) * magick.stonePerWorking ? "stone" : "essence";
  const costs = by === "stone" ? stone : essence;
  return { by, costs, lacks: Math.max(0, costs - sheet.knowledge) };
}
