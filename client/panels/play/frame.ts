import { computed, signal } from "@preact/signals";
import type { Frame, Insets } from "../../board/contract.ts";
import { isGm, isSeated, me, overlay, scene, seesAll, view } from "../../net/state.ts";
import { acting, heldTool, selection, shapes } from "../kit/pointer.ts";
import { isShown } from "../kit/shown.ts";
import { openDrawer } from "../kit/slots.tsx";
import { advice } from "./advice.ts";
import { goalShapes } from "./goal.ts";
import { rulersOfOthers } from "./pointing.ts";
import { windUpShapes } from "./wound-up.ts";

export const hasMap = computed(
  () => overlay !== "hud" && scene.value !== null && view.value.maps[scene.value] !== undefined,
);

/** How far the panels reach into the window. */
export const insets = signal<Insets>({ top: 0, right: 0, bottom: 0, left: 0 });

/** The width of the side panel while it hides all that lies under it, from the window's top to its bottom. */
export const dockWidth = signal(0);

/** `insets` as a value for CSS's `inset`. */
export const freeInset = computed(() => {
  const { top, right, bottom, left } = insets.value;
  return `${top}px ${right}px ${bottom}px ${left}px`;
});

/** Keeps `insets` and `dockWidth` up to date. Returns a function that stops. */
export function watchInsets(): () => void {
  const free = document.querySelector(".hud-free") as HTMLElement;
  const measure = (): void => {
    const { top, right, bottom, left } = free.getBoundingClientRect();
    const side = document.querySelector(".side");
    const dock = isShown(side) ? side.getBoundingClientRect() : null;
    dockWidth.value = dock && dock.height >= innerHeight ? Math.floor(dock.width) : 0;
    const prompt = document.querySelector(".hud-prompt > [data-shown]")?.getBoundingClientRect().toJSON();
    insets.value = { top, left, right: innerWidth - right, bottom: innerHeight - bottom, prompt };
  };
  const sizes = new ResizeObserver(measure);
  for (const part of document.querySelectorAll(".hud-free, .hud-prompts")) sizes.observe(part);
  measure();
  return () => sizes.disconnect();
}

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
    building: isGm.value && (openDrawer.value === "lair" || heldTool.value?.builds === true),
    own: own.value,
    selected: selection.value,
    acting: acting.value,
    targets: advice.value.flatMap((shape) => (shape.kind === "target" ? shape.creature : [])),
    shapes: [...goalShapes.value, ...windUpShapes.value, ...rulersOfOthers.value, ...advice.value, ...shapes.value],
  }),
);
