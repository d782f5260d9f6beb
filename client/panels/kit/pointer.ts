import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Board, Shape, Tool } from "../../board/contract.ts";

/** Null until Phaser has loaded, and for good where there is no WebGL. */
export const board = signal<Board | null>(null);

/** Moving and attacking: what the pointer does unless another tool has been picked up. */
export const defaultTool = signal<Tool>({});
/** Set it through `pickUp`. */
export const heldTool = signal<Tool | null>(null);
export const tool = computed((): Tool => heldTool.value ?? defaultTool.value);

/** What the tool in hand draws over the map. */
export const shapes = signal<readonly Shape[]>([]);
/** A card beside the pointer. `at` is in CSS pixels from the window's corner. */
export const hint = signal<{ readonly at: Point; readonly content: ComponentChildren } | null>(null);
export const selection = signal<readonly CreatureId[]>([]);
/** The creatures whose turn it is in the scene on screen. */
export const acting = signal<readonly CreatureId[]>([]);

/** With null, goes back to the default tool, as Escape does. */
export function pickUp(next: Tool | null): void {
  heldTool.value = next;
  shapes.value = [];
  hint.value = null;
}
