import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnattended } from "../table/control.ts";
import type { Encounter, Slot, Turn } from "./records.ts";

export const slotsOf = (view: View, scene: SceneId): readonly Slot[] => view.encounters[scene]?.slots ?? [];

export const membersOf = memo(({ slots }: Encounter): readonly CreatureId[] => slots.flatMap((slot) => slot.members));

export function combatantsIn(view: View, scene: SceneId): readonly CreatureId[] {
  const encounter = view.encounters[scene];
  return encounter ? membersOf(encounter) : [];
}

export function without(slots: readonly Slot[], leaving: readonly CreatureId[]): Slot[] {
  const gone = new Set(leaving);
  return slots
    .map((slot) => ({ id: slot.id, members: slot.members.filter((id) => !gone.has(id)) }))
    .filter((slot) => slot.members.length > 0);
}

export const isFighting = (view: View, creature: CreatureId): boolean => creature in view.combatants;

/** Where the fight that a creature is in stands. */
export function turnOf(view: View, creature: CreatureId): Turn | undefined {
  const combatant = view.combatants[creature];
  return combatant && view.turns[combatant.scene];
}

export function currentSlot(view: View, scene: SceneId): Slot | undefined {
  const current = view.turns[scene]?.slot;
  return current ? slotsOf(view, scene).find((slot) => slot.id === current) : undefined;
}

/** Those whose turn it is and who can still take it. */
export function actingIn(view: View, scene: SceneId | null): Creature[] {
  const members = (scene && currentSlot(view, scene)?.members) || [];
  return members.map((id) => view.creatures[id]).filter((it): it is Creature => it !== undefined && isAble(it));
}

export function isActing(view: View, creature: CreatureId): boolean {
  const turn = turnOf(view, creature);
  return turn !== undefined && (currentSlot(view, turn.id)?.members.includes(creature) ?? false);
}

export function takesTurns(view: View, id: CreatureId): boolean {
  const creature = view.creatures[id];
  return creature !== undefined && isAble(creature) && !isUnattended(view, id);
}

/** Those whose initiative the fight is waiting for. */
export const yetToRoll = (view: View, scene: SceneId): CreatureId[] =>
  view.turns[scene]?.round === 0
    ? combatantsIn(view, scene).filter((id) => view.combatants[id]?.initiative === null)
    : [];
