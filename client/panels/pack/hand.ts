import { computed, signal } from "@preact/signals";
import type { Cell, SceneId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { cellAt, plus } from "../../../shared/map/cells.ts";
import { bestiaryOf } from "../../../shared/rules/creatures/bestiary.ts";
import type { Tool } from "../../board/contract.ts";
import { plan, scene, send, view } from "../../net/state.ts";
import { board, heldTool, pickUp, shapes } from "../kit/pointer.ts";
import { mapOnScreen } from "../lair/strokes.ts";
import { bearingOf } from "../play/bearing.ts";
import { hasMap, insets } from "../play/frame.ts";

const chosenKind = signal<string | null>(null);
export const count = signal(1);
export const hidden = signal(false);
/** Where the next ones would stand. */
const cursor = signal<Cell>({ x: 0, y: 0 });

export const kindInHand = computed(() =>
  heldTool.value === placingTool ? bestiaryOf(view.value).find(({ id }) => id === chosenKind.value) : undefined,
);

export const placement = (): IntentOf<"placeCreatures"> => ({
  type: "placeCreatures",
  kind: chosenKind.value ?? "",
  scene: scene.value as SceneId,
  at: cursor.value,
  count: count.value,
  hidden: hidden.value,
});

/** Whether there is a map on screen to point at. Without WebGL a scene can have one that is not drawn. */
export const canPoint = computed(() => hasMap.value && board.value !== null);

/** Where the next ones would stand, for a GM who cannot see it. */
export function placeInWords(): string {
  const bearing = bearingOf(mapOnScreen()?.entrance ?? cursor.value, cursor.value);
  return bearing === "here" ? "At the entrance" : `${bearing} of the entrance`;
}

export function showPlacement(): void {
  const planned = plan(placement());
  const ghosts = planned.ok && view.value.maps[planned.value.scene] ? planned.value : null;
  shapes.value = ghosts ? ghosts.cells.map((at) => ({ kind: "ghost", at, icon: ghosts.entry.icon })) : [];
}

/** On a map the GM goes on to the next place, but a stray click must not bring a second crowd. A stage has no places. */
export function afterPlacing(): void {
  if (hasMap.value && count.value === 1) showPlacement();
  else if (heldTool.value === placingTool) pickUp(null);
}

export function aimAt(cell: Cell): void {
  const { x, y } = cellAt(cell);
  const map = mapOnScreen();
  cursor.value = map ? { x: Math.min(x, map.width - 1), y: Math.min(y, map.height - 1) } : { x: 0, y: 0 };
  showPlacement();
}

export const nudge = (step: Cell): void => aimAt(plus(cursor.value, step));

export async function placeAt(cell: Cell): Promise<void> {
  aimAt(cell);
  shapes.value = [];
  if ((await send(placement())) && count.value > 1) afterPlacing();
}

const placingTool: Tool = {
  hover: (pointer) => pointer && aimAt(pointer.cell),
  click: ({ cell }) => void placeAt(cell),
  menu: () => pickUp(null),
};

/** Starts in the middle of what is on screen, for those who place by keyboard. */
export function takeInHand(kind: string): void {
  // Twelve Ghouls and then their Monarch must not make twelve Monarchs.
  count.value = 1;
  chosenKind.value = kind;
  pickUp(placingTool);
  const { top, right, bottom, left } = insets.value;
  const middle = { x: (left + innerWidth - right) / 2, y: (top + innerHeight - bottom) / 2 };
  aimAt(board.value?.pointerAt(middle).cell ?? mapOnScreen()?.entrance ?? cursor.value);
}
