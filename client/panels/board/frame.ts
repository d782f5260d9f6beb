import { computed, signal } from "@preact/signals";
import type { Frame, Insets } from "../../board/contract.ts";
import { isGm, isSeated, me, overlay, scene, seesAll, view } from "../../net/state.ts";
import { acting, selection, shapes } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { advice } from "../pack/advice.ts";
import { rulersOfOthers } from "./signals.ts";

export const hasMap = computed(
  () => overlay !== "hud" && scene.value !== null && view.value.maps[scene.value] !== undefined,
);

/** How far the panels reach into the window. */
export const insets = signal<Insets>({ top: 0, right: 0, bottom: 0, left: 0 });

const own = computed(() => {
  const seat = me.value.seat && view.value.seats[me.value.seat];
  return seat ? [...seat.owns, ...seat.borrows] : [];
});

export const frame = computed(
  (): Frame => ({
    view: view.value,
    scene: hasMap.value ? scene.value : null,
    omniscient: seesAll.value,
    following: !isSeated.value,
    building: isGm.value && openDrawer.value === "lair",
    own: own.value,
    selected: selection.value,
    acting: acting.value,
    shapes: [...rulersOfOthers.value, ...advice.value, ...shapes.value],
  }),
);
