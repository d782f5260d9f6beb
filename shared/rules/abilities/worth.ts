import { ofScene } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import type { SceneId } from "../../engine/values.ts";
import { cellAt, cellDistance } from "../../map/cells.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { isImmovable } from "../combat/push.ts";
import { conditionsOn } from "../conditions/bearing.ts";
import { conditionKindOf } from "../conditions/kinds.ts";
import { areFoes, creaturesIn, isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { type Aim, aimOf, caughtIn, isAimed, originOf } from "../effects/area.ts";
import type { Effect } from "../effects/effect.ts";
import type { Ability } from "./records.ts";
import { reaches, type Use } from "./use.ts";

/** About how often an NPC's roll succeeds. */
export const HIT_CHANCE = 0.6;
/** Some will have stepped out of a wound-up area. */
const STAY_CHANCE = 0.7;
/** Nobody chooses to bring more to a side that is this many. */
const CROWD = 24;
/** How many creatures it thinks of aiming at. */
const MOST_AIMS = 6;

/** How bad an effect is for one creature, in about points of damage. Null for one that falls on a place. */
function costTo(view: View, effect: Effect, it: Creature, from: Aim["from"]): number | null {
  switch (effect.kind) {
    case "harm":
      return effect.amount;
    case "heal":
      return -Math.min(effect.amount, it.maxEndurance - it.endurance);
    case "push":
      return isImmovable(it) || (effect.pull && cellDistance(from, it) <= 1) ? 0 : 0.75;
    case "modifier":
      return -effect.value / 2;
    case "ward":
      return it.wards > 0 ? 0 : -2;
    case "condition": {
      const terms = conditionKindOf(view, effect.condition);
      if (!terms || conditionsOn(view, it.id).some(({ kind }) => kind === terms.id)) return 0;
      return terms.rolls > 0 || terms.attacked < 0 || terms.feetPercent > 100 ? -1.5 : 1.5;
    }
    case "endCondition":
      return conditionsOn(view, it.id).some(({ kind }) => (effect.condition ?? kind) === kind) ? -1.5 : 0;
    case "roll":
      return effect.failure.reduce((sum, price) => sum + (costTo(view, price, it, from) ?? 1), 0) / 2;
    default:
      return null;
  }
}

function worthOfPlace(view: View, user: Creature, effect: Effect, origin: Aim["from"]): number {
  const present = creaturesIn(view, user.scene);
  if (effect.kind === "bring")
    return present.filter((it) => it.side === user.side && isAble(it)).length < CROWD ? 3 * effect.count : 0;
  if (effect.kind === "reveal") return effect.on === "source" && effect.hide === user.hidden ? 0 : 1;
  if (effect.kind !== "light" || effect.light || effect.lit) return effect.kind === "clock" ? 3 : 1;
  const lights = [...ofScene(view.lights, user.scene as SceneId).map(cellAt), ...present.filter((it) => it.light > 0)];
  return lights.some((it) => cellDistance(it, origin) <= effect.feet / FEET_PER_CELL) ? 1 : 0;
}

/** What a use would gain its user's side, going by those whom it `knows` to be there. Null if it would catch nobody. */
function worthOf(view: View, user: Creature, { ability, aim }: Use, knows: readonly Creature[]): number | null {
  const isKnown = (it: Creature): boolean => it.side === user.side || knows.some(({ id }) => id === it.id);
  const caught = caughtIn(view, ability.area, aim).filter(isKnown);
  if (caught.length === 0) return null;
  const origin = originOf(ability.area, aim);
  let sum = 0;
  for (const effect of ability.effects) {
    const those = effect.on === "source" ? [user] : caught;
    if (costTo(view, effect, user, origin) === null) sum += worthOfPlace(view, user, effect, origin);
    for (const it of those) sum += (costTo(view, effect, it, origin) ?? 0) * (it.side === user.side ? -1 : 1);
  }
  return sum * (ability.roll ? HIT_CHANCE : 1) * (ability.windUp ? STAY_CHANCE : 1);
}

/** The best way to use an ability from where `user` is given to stand, at one of some `foes` or at its own side. */
export function bestUse(
  view: View,
  user: Creature,
  ability: Ability,
  foes: readonly Creature[],
): (Use & { worth: number }) | null {
  const isKind = ability.effects.some(
    (it) => it.on === "targets" && (["heal", "ward"].includes(it.kind) || (costTo(view, it, user, user) ?? 0) < 0),
  );
  const own = isKind ? creaturesIn(view, user.scene).filter((it) => it.side === user.side && it.state === "up") : [];
  const fellows = own.map((it) => (it.id === user.id ? user : it));
  const aims = isAimed(ability.area) ? [...foes, ...fellows].map((it) => aimOf(user, it)) : [aimOf(user)];
  let best: (Use & { worth: number }) | null = null;
  for (const aim of aims.filter((it) => reaches(view, user, ability, it)).slice(0, MOST_AIMS)) {
    const worth = worthOf(view, user, { ability, aim }, foes);
    if (worth !== null && (!best || worth > best.worth)) best = { ability, aim, worth };
  }
  return best;
}

export const foesAbout = (view: View, user: Creature): Creature[] =>
  creaturesIn(view, user.scene)
    .filter((it) => areFoes(user, it) && isAble(it) && !it.hidden)
    .sort((a, b) => cellDistance(user, a) - cellDistance(user, b));
