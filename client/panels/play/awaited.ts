import { computed } from "@preact/signals";
import type { View } from "../../../shared/engine/game.ts";
import type { CreatureId, SceneId } from "../../../shared/engine/values.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { actingIn, slotsOf, takesTurns, turnOf, yetToRoll } from "../../../shared/rules/combat/order.ts";
import { everyCreature, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isHolding, isPiloted } from "../../../shared/rules/pack/autopilot.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { isGm, me, scene, view } from "../../net/state.ts";
import { turn } from "./actor.ts";

/** Whether it falls to this viewer to play a creature. The GM may play any, but this holds only for those with no player. */
export const fallsToMe = (id: CreatureId): boolean => (playerOf(view.value, id)?.id ?? GM.seat) === me.value.seat;

/** The creatures that owe a roll, or a choice about one. */
export const rollersIn = (now: View, here: SceneId | null): CreatureId[] => [
  ...Object.values(now.rolls).map(({ actor }) => actor),
  ...(here ? yetToRoll(now, here) : []),
];

/** The autopilot will play it with no word from anyone. Only the GM can tell. */
export function isFlown(id: CreatureId): boolean {
  const fight = turnOf(view.value, id);
  return fight !== undefined && !fight.waived && isPiloted(view.value, { id }) && !isHolding(view.value, fight.id);
}

/** The first in a scene whom the table waits for this viewer to play, and for what. */
export function awaitedIn(here: SceneId | null): { want: "roll" | "turn"; creature: Creature } | null {
  const now = view.value;
  const isLeftToMe = ({ id, nature }: Creature): boolean =>
    fallsToMe(id) && !isFlown(id) && !(nature === "jailer" && now.veilPace.the?.running);
  const acting = actingIn(now, here).find(isLeftToMe);
  if (acting) return { want: "turn", creature: acting };
  const rollers = rollersIn(now, here).flatMap((id) => now.creatures[id] ?? []);
  const rolling = rollers.find((it) => it.scene === here && isLeftToMe(it));
  return rolling ? { want: "roll", creature: rolling } : null;
}

/** Every scene, but the one on screen, that has a fight or a creature of this viewer's. */
export const otherScenes = computed((): SceneId[] => {
  const now = view.value;
  const places = isGm.value
    ? Object.values(now.turns).map(({ id }) => id)
    : everyCreature(now).flatMap((it) => (isInPlay(it) && fallsToMe(it.id) && it.scene) || []);
  return [...new Set(places)].filter((id) => id !== scene.value);
});

/** What the table wants of this viewer in any scene, if anything. */
export const wanted = computed((): "roll" | "turn" | null => {
  const [first] = [scene.value, ...otherScenes.value].flatMap((id) => awaitedIn(id) ?? []);
  return first?.want ?? (rollersIn(view.value, null).some(fallsToMe) ? "roll" : null);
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
