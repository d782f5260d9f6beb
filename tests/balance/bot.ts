import type { View } from "../../shared/engine/game.ts";
import type { Cell } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import type { Intent } from "../../shared/game.ts";
import { cellDistance } from "../../shared/map/cells.ts";
import { partWay } from "../../shared/rules/combat/movement.ts";
import { approach } from "../../shared/rules/combat/reach.ts";
import { areFoes, creaturesIn, isAble } from "../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import type { Roll } from "../../shared/rules/rolls/records.ts";
import { optionsOf } from "../../shared/rules/rolls/roll.ts";

/** A player. Each method lists commands, best first, and the first that is not refused is carried out. */
export interface Bot {
  /** For the next thing to do in a turn. When none is left, the turn ends. */
  act(view: View, me: Creature, viewer: Viewer): Iterable<Intent>;
  answer(view: View, roll: Roll): Iterable<Intent>;
}

/** Nearest first. */
export const foesOf = (view: View, me: Creature) =>
  creaturesIn(view, me.scene)
    .filter((it) => areFoes(me, it) && isAble(it))
    .sort((a, b) => cellDistance(me, a) - cellDistance(me, b));

export const walkTo = (me: Creature, { x, y }: Cell): Intent => ({ type: "walk", creature: me.id, to: { x, y } });

export function* closeOn(view: View, me: Creature, target: Creature): Iterable<Intent> {
  const end = partWay(view, me, approach(view, me, target, me.weapons[0]) ?? []).at(-1);
  if (end) yield walkTo(me, end);
}

/** Nobody chooses to fail: it takes the first option that succeeds. */
export function* plainAnswer(roll: Roll): Iterable<Intent> {
  if (roll.faces.length === 0) yield { type: "throwCalledRoll", roll: roll.id };
  else yield { type: "settleRoll", roll: roll.id, option: optionsOf(roll).find((it) => it.succeeds)?.id };
}
