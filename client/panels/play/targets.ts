import { cellDistance } from "../../../shared/map/cells.ts";
import { areFoes, byName, isAble } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";

/** What a deed is meant to do to its target. */
type Purpose = "harm" | "heal" | "help" | "handle";

function rankOf(doer: Creature, purpose: Purpose, it: Creature): number {
  const enmity = it.side === doer.side ? 0 : areFoes(doer, it) ? 2 : 1;
  if (purpose === "handle") return 0;
  if (purpose === "harm") return 2 * (2 - enmity) + Number(!isAble(it));
  const need = it.state === "dying" ? 0 : it.endurance < it.maxEndurance ? 1 : 2;
  return 3 * enmity + (purpose === "heal" ? need : 0);
}

/** The likeliest first: foes, bystanders and then friends for harm, and the wounded of one's own side for healing. */
export const likeliestFirst =
  (doer: Creature, purpose: Purpose) =>
  (a: Creature, b: Creature): number =>
    rankOf(doer, purpose, a) - rankOf(doer, purpose, b) ||
    Number(b.id === doer.id) - Number(a.id === doer.id) ||
    cellDistance(doer, a) - cellDistance(doer, b) ||
    byName(a, b);
