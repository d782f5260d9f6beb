import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { isLimited } from "../combat/actions.ts";
import { allowanceOf } from "../combat/allowance.ts";
import { isFighting, turnOf } from "../combat/order.ts";
import { isHeld } from "../conditions/bearing.ts";
import { creaturesIn, isAble, loadOf } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import type { Ability, Exertion, WindUp } from "./records.ts";

export const windUpOf = (view: View, id: CreatureId): WindUp | undefined =>
  Object.values(view.windUps).find(({ creature }) => creature === id);

const exertionOf = (view: View, creature: CreatureId, id: string): Exertion["used"][number] =>
  view.exertions[creature]?.used.find(({ ability }) => ability === id) ?? { ability: id, count: 0, wait: 0 };

/** What comes at half Endurance comes once. */
const usesOf = ({ moment, uses }: Ability): number | null => (moment === "half" ? 1 : uses);

const anyFallen = memo((present: readonly Creature[]) => present.some((it) => !isAble(it) && it.state !== "gone"));

/** Why a creature cannot use an ability just now, whoever's turn it is. Null when it can. */
export function whyUnready(view: View, user: Creature, ability: Ability): string | null {
  const { count, wait } = exertionOf(view, user.id, ability.id);
  if (count >= (usesOf(ability) ?? Number.POSITIVE_INFINITY)) return `${ability.name} is used up for this fight.`;
  if (wait > 0) return `${ability.name} is ready again ${wait === 1 ? "next turn" : `in ${wait} turns`}.`;
  if (ability.windUp && windUpOf(view, user.id)) return `${user.name} is already winding something up.`;
  if (ability.windUp && isHeld(view, user.id)) return `${user.name} is held, and cannot wind anything up.`;
  if (ability.drags && loadOf(view, user.id)) return `${user.name} is already carrying someone.`;
  if (ability.drags && !anyFallen(creaturesIn(view, user.scene))) return "Nobody has fallen here.";
  return null;
}

/** Whether it will have run far enough after some more steps. With no map, everyone runs in during the first round. */
export function hasRunUp(view: View, user: Creature, { runUp }: Ability, steps: readonly Cell[]): boolean {
  if (runUp === 0 || !isLimited(view, user.id)) return true;
  if (!user.scene || !view.maps[user.scene]) return turnOf(view, user.id)?.round === 1;
  const run = allowanceOf(view, user).feet - (view.combatants[user.id]?.feet ?? 0);
  return run + steps.length * FEET_PER_CELL >= runUp;
}

/** Outside a fight there are no turns to wait for. */
export function exert(play: Play, { id }: Creature, ability: Ability): void {
  if (ability.recharge === 0 && usesOf(ability) === null) return;
  const wait = ability.recharge > 0 && isFighting(play.game, id) ? ability.recharge + 1 : 0;
  const count = exertionOf(play.game, id, ability.id).count + 1;
  const others = play.game.exertions[id]?.used.filter((it) => it.ability !== ability.id) ?? [];
  play.put("exertions", { id, used: [...others, { ability: ability.id, count, wait }] });
}

export function recharge(play: Play, id: CreatureId): void {
  const used = play.game.exertions[id]?.used;
  if (used?.some(({ wait }) => wait > 0))
    play.put("exertions", { id, used: used.map((it) => ({ ...it, wait: Math.max(0, it.wait - 1) })) });
}
