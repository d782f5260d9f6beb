import { GM_ONLY } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { allowanceOf } from "../combat/allowance.ts";
import { isActing } from "../combat/order.ts";
import { isAble, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import type { Lasting } from "../effects/effect.ts";
import { MINUTE, now } from "../time/calendar.ts";
import { type Condition, type ConditionKind, MAX_CONDITIONS } from "./records.ts";

const NONE: readonly Condition[] = [];

const byBearer = memo((conditions: View["conditions"]) => {
  const borne = new Map<CreatureId, Condition[]>();
  const all = Object.values(conditions).sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  for (const it of all) borne.set(it.creature, [...(borne.get(it.creature) ?? []), it]);
  return borne;
});

/** Those that the viewer knows of, by name. */
export const conditionsOn = (view: Pick<View, "conditions">, creature: CreatureId): readonly Condition[] =>
  byBearer(view.conditions).get(creature) ?? NONE;

export const isHeld = (view: View, creature: CreatureId): boolean =>
  conditionsOn(view, creature).some(({ holds }) => holds);

/** A hold that is laid from further off, as by a spell, needs nobody to keep it up. */
export function canKeepHold(view: View, id: CreatureId | null, held: Creature): boolean {
  const holder = id && view.creatures[id];
  if (!holder || !isAble(holder) || holder.scene !== held.scene) return false;
  return !(held.scene && view.maps[held.scene]) || cellDistance(holder, held) <= 1;
}

/** What is left of a turn that has begun changes by as much as a whole turn would. */
export function changeConditions(play: Play, id: CreatureId, change: () => unknown): void {
  const creature = play.game.creatures[id];
  const before = creature && isActing(play.game, id) ? allowanceOf(play.game, creature) : null;
  change();
  const left = play.game.combatants[id];
  if (!creature || !before || !left) return;
  const after = allowanceOf(play.game, creature);
  play.patch("combatants", id, {
    feet: Math.min(9999, Math.max(0, left.feet + after.feet - before.feet)),
    major: Math.min(9, Math.max(0, left.major + after.major - before.major)),
  });
}

/** Secret ones are counted apart, so that they never crowd out one that a player would see. */
export function hasRoomFor(view: View, creature: CreatureId, { id, secret }: ConditionKind): boolean {
  const others = conditionsOn(view, creature).filter((it) => it.kind !== id && it.secret === secret);
  return others.length < MAX_CONDITIONS;
}

interface Giving extends Lasting {
  readonly by?: CreatureId | null;
  readonly because?: string;
}

/** It takes the place of any of its kind that the creature has. */
export function giveCondition(play: Play, id: CreatureId, given: ConditionKind, giving: Giving): void {
  const { id: kind, ...terms } = given;
  const { lasts, count, by = null, because = "" } = giving;
  const creature = play.game.creatures[id];
  if (!creature || !isInPlay(creature) || creature.nature === "jailer" || !hasRoomFor(play.game, id, given)) return;
  const condition: Condition = {
    ...terms,
    id: conditionsOn(play.game, id).find((it) => it.kind === kind)?.id ?? play.newId("cond"),
    kind,
    creature: id,
    by: terms.holds && by !== id && canKeepHold(play.game, by, creature) ? by : null,
    lasts,
    until: lasts === "minutes" ? now(play.game) + count * MINUTE : lasts === "turns" ? count : 0,
    fresh: isActing(play.game, id),
  };
  changeConditions(play, id, () => play.put("conditions", condition));
  const { name, icon, secret } = terms;
  play.tell(
    { kind: "conditionGiven", target: who(creature), name, icon, secret, lasts, count, because },
    secret ? GM_ONLY : undefined,
  );
  play.announce({ type: "conditionGiven", creature: id, condition });
}

export function endConditions(play: Play, ending: readonly Condition[], because = ""): void {
  for (const { id, creature, name, secret } of ending) {
    if (!play.game.conditions[id]) continue;
    changeConditions(play, creature, () => play.remove("conditions", id));
    const bearer = play.game.creatures[creature];
    if (bearer && isInPlay(bearer))
      play.tell({ kind: "conditionEnded", target: who(bearer), name, secret, because }, secret ? GM_ONLY : undefined);
  }
}
