import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { turnOf } from "../combat/order.ts";
import type { Creature } from "../creatures/records.ts";

/** W4, W5. For a `plan`: whether this may be the other half of a flurry that the creature has begun. */
export function checkFlurry(view: View, { id, name }: Creature, action: "attack" | "spell" | "focus"): void {
  const flurry = view.wills[id]?.flurry;
  if (!flurry || turnOf(view, id)?.waived) return;
  if (action === "focus") refuse(`${name} has already Focused this turn.`);
  if (action === "attack" && flurry === "shadow") refuse("Shadow-Hands cannot pair a Focus with an attack.");
  if (action === "spell" && flurry === "plain" && !view.ruleset.the.will.flurryCast)
    refuse("At this table a flurry cannot pair a Focus with a spell.");
}
