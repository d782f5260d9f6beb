import type { View } from "../../engine/game.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnattended } from "../table/control.ts";
import type { Slot, Turn } from "./records.ts";

export const slotsOf = (view: View, scene: SceneId): readonly Slot[] => view.encounters[scene]?.slots ?? [];

export const combatantsIn = (view: View, scene: SceneId): CreatureId[] =>
  slotsOf(view, scene).flatMap((slot) => slot.members);

export const isFighting = (view: View, creature: CreatureId): boolean => creature in view.combatants;

/** Where the fight that a creature is in stands. */
export function turnOf(view: View, creature: CreatureId): Turn | undefined {
  const combatant = view.combatants[creature];
  return combatant && view.turns[combatant.scene];
}

export const currentSlot = (view: View, scene: SceneId): Slot | undefined =>
  slotsOf(view, scene).find((slot) => slot.id === view.turns[scene]?.slot);

/** Those whose turn it is and who can still take it. */
export function actingIn(view: View, scene: SceneId | null): Creature[] {
  const members = (scene && currentSlot(view, scene)?.members) || [];
  return members.flatMap((id) => view.creatures[id] ?? []).filter(isAble);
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
