import type { View } from "../../../shared/engine/game.ts";
import type { Intent } from "../../../shared/game.ts";
import { turnOf } from "../../../shared/rules/combat/order.ts";
import { byName, creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { bonusesFor } from "../../../shared/rules/rolls/modifiers.ts";
import { chanceOf, oddsAt, sumOfBonuses } from "../../../shared/rules/rolls/odds.ts";
import { escapeOf } from "../../../shared/rules/stand/escape.ts";
import { gripOn } from "../../../shared/rules/stand/holds.ts";
import { canBeRobbed } from "../../../shared/rules/stand/knowledge.ts";
import { canBeThrown, resists } from "../../../shared/rules/stand/throw.ts";
import { plan } from "../../net/state.ts";
import { inSentence } from "../../words/line.ts";
import { facet } from "../play/actor.ts";
import type { Deed } from "./state.ts";

/** One deed to one neighbour, and what would come of it. */
export interface Offer {
  readonly target: Creature;
  readonly intent: Intent;
  readonly note: string;
}

export const percentAt = (bonus: number): string => `${Math.round(100 * chanceOf(oddsAt(bonus)))}%`;

export const freeChance = (view: View, { id }: Creature): string =>
  `${percentAt(sumOfBonuses(bonusesFor(view, id, "mundane", facet.value)))} at no price`;

function offerOf(
  view: View,
  deed: Deed,
  actor: Creature,
  target: Creature,
  most: number,
): Omit<Offer, "target"> | false {
  const base = { creature: actor.id, target: target.id, turn: turnOf(view, actor.id)?.key ?? null };
  switch (deed) {
    case "rescue":
      return (
        gripOn(view, target.id) !== undefined && {
          intent: { type: "breakGrip", ...base, facet: facet.value },
          note: freeChance(view, actor),
        }
      );
    case "give": {
      const lacks = view.pleas[target.id]?.lacks ?? escapeOf(view, target.id)?.lacks;
      const knowledge = Math.max(1, Math.min(most, lacks || most));
      const need = lacks === undefined ? "" : knowledge >= lacks ? ": enough to escape" : ` of the ${lacks} needed`;
      const isLiving = view.profiles[target.id]?.standing === "living";
      return isLiving && { intent: { type: "giveKnowledge", ...base, knowledge }, note: `give ${knowledge}${need}` };
    }
    case "take":
      return (
        canBeRobbed(view, target) && { intent: { type: "takeKnowledge", ...base }, note: "take all that they know" }
      );
    case "throw": {
      if (!canBeThrown(view, target)) return false;
      const intent = { type: "throwToJailer", ...base } as const;
      const planned = plan(intent);
      const to = planned.ok ? `to ${inSentence(planned.value.jailer.name)}` : "";
      return { intent, note: resists(view, target) ? `${to}, unless they resist` : to };
    }
  }
}

/** `most` is the most Knowledge to give. */
export function offersOf(
  view: View,
  deed: Deed,
  actor: Creature,
  most = view.sheets[actor.id]?.knowledge ?? 0,
): Offer[] {
  return creaturesIn(view, actor.scene)
    .filter(({ id }) => id !== actor.id)
    .sort(byName)
    .flatMap((target) => {
      const offer = offerOf(view, deed, actor, target, most);
      return offer ? { target, ...offer } : [];
    });
}
