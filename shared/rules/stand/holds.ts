import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { planApproach } from "../combat/reach.ts";
import { changeConditions, conditionsOn } from "../conditions/bearing.ts";
import { type Condition, terms } from "../conditions/records.ts";
import type { Creature } from "../creatures/records.ts";

/** J4. It is a hold like any other, so it ends when the two are parted, and the GM can end it. */
const GRIPPED = {
  kind: "gripped",
  ...terms.parse({ name: "Gripped", icon: "gi:manacles", feetPercent: 0, holds: true }),
};

export const gripsOf = (view: View): Condition[] =>
  Object.values(view.conditions).filter(({ kind }) => kind === GRIPPED.kind);

export const gripOn = (view: View, id: CreatureId): Condition | undefined =>
  conditionsOn(view, id).find(({ kind }) => kind === GRIPPED.kind);

export const gripBy = (view: View, jailer: CreatureId): Condition | undefined =>
  gripsOf(view).find(({ by }) => by === jailer);

export function grip(play: Play, by: CreatureId, creature: CreatureId): void {
  const held = { id: play.newId("cond"), creature, by, lasts: "scene", until: 0, fresh: false } as const;
  changeConditions(play, creature, () => play.put("conditions", { ...GRIPPED, ...held }));
}

/** With no word in the chronicle, which has the cause instead. */
export function release(play: Play, ...grips: (Condition | undefined)[]): void {
  for (const it of grips) if (it) changeConditions(play, it.creature, () => play.remove("conditions", it.id));
}

export const isBarred = (view: View, id: CreatureId): boolean =>
  conditionsOn(view, id).some(({ kind }) => kind === "barred");

/** For a `plan`: the walk to a neighbour. J3: nothing is handed through the Warden's bars. */
export function planReach(view: View, actor: Creature, target: Creature): Cell[] {
  if (actor.id === target.id) refuse("Pick someone else.");
  const barred = [actor, target].find(({ id }) => isBarred(view, id));
  if (barred) refuse(`${barred.name} is behind bars.`);
  return planApproach(view, actor, target);
}
