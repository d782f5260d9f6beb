import { computed } from "@preact/signals";
import type { View } from "../../../shared/engine/game.ts";
import type { CreatureId, SceneId } from "../../../shared/engine/values.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { actingIn, slotsOf, takesTurns, yetToRoll } from "../../../shared/rules/combat/order.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { me, scene, view } from "../../net/state.ts";
import { turn } from "./actor.ts";

/** Whether it falls to this viewer to play a creature. The GM may play any, but this holds only for those with no player. */
export const fallsToMe = (id: CreatureId): boolean => (playerOf(view.value, id)?.id ?? GM.seat) === me.value.seat;

/** The creatures that owe a roll, or a choice about one. */
export const rollersIn = (now: View, here: SceneId | null): CreatureId[] => [
  ...Object.values(now.rolls).map(({ actor }) => actor),
  ...(here ? yetToRoll(now, here) : []),
];

/** What the table wants of this viewer, if anything. */
export const wanted = computed((): "roll" | "turn" | null => {
  const now = view.value;
  if (actingIn(now, scene.value).some(({ id }) => fallsToMe(id))) return "turn";
  return rollersIn(now, scene.value).some(fallsToMe) ? "roll" : null;
});

/** Whether a player's turn follows this one, as far as they can see the order. */
export const isUpNext = computed((): boolean => {
  const now = view.value;
  if (!scene.value || me.value.role !== "player") return false;
  const slots = slotsOf(now, scene.value);
  const index = slots.findIndex(({ id }) => id === turn.value?.slot);
  const next = [...slots.slice(index + 1), ...slots.slice(0, index)]
    .flatMap(({ members }) => members)
    .find((id) => takesTurns(now, id));
  return index >= 0 && next !== undefined && fallsToMe(next);
});
