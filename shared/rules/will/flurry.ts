import type { View } from "../../engine/game.ts";
import type { Deed } from "../combat/actions.ts";
import { turnOf } from "../combat/order.ts";
import type { Creature } from "../creatures/records.ts";

/** W4, W5. Why this may not be the other half of a flurry that the creature has begun. */
export function whyNoFlurry(view: View, { id, name }: Creature, deed: Deed): string | null {
  const flurry = view.wills[id]?.flurry;
  if (!flurry || turnOf(view, id)?.waived) return null;
  if (deed === "focus") return `${name} has already Focused this turn.`;
  if (deed === "attack" && flurry === "shadow") return "Shadow-Hands cannot pair a Focus with an attack.";
  if (deed === "spell" && flurry === "plain" && !view.ruleset.the.will.flurryCast)
    return "At this table a flurry cannot pair a Focus with a spell.";
  return null;
}
