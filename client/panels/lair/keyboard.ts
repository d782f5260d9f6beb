import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../shared/engine/values.ts";
import { cellAt, centreOf } from "../../../shared/map/cells.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Drag, Pointer, Tool } from "../../board/contract.ts";
import { useKey } from "../kit/keys.ts";
import { board, shapes } from "../kit/pointer.ts";
import { mapOnScreen, snapped } from "./strokes.ts";

const pointerAt = (point: Point): Pointer => ({
  point,
  cell: cellAt(point),
  creature: null,
  screen: board.value?.toScreen(point) ?? { x: 0, y: 0 },
  shift: false,
  touch: false,
});

/** Works a tool with no pointer. Steps are half a cell, so that the cursor can rest on a wall or a corner. */
export function useKeyboardCursor(tool: Tool): void {
  const cursor = useRef<{ at: Point | null; drag: Drag | null }>({ at: null, drag: null }).current;
  useEffect(
    () => () => {
      cursor.drag = null;
    },
    [tool],
  );

  const step = ({ x, y }: Cell): void => {
    const map = mapOnScreen();
    if (!map) return;
    // Enter would otherwise press the tool's button again.
    (document.activeElement as HTMLElement | null)?.blur();
    const from = cursor.at ?? centreOf(map.entrance);
    const at = snapped(map, { x: from.x + x / 2, y: from.y + y / 2 }, 2);
    cursor.at = at;
    board.value?.focus(at);
    if (cursor.drag) cursor.drag.move(pointerAt(at));
    else tool.hover?.(pointerAt(at));
    shapes.value = [...shapes.value, { kind: "ring", at, radius: 0.1, tone: "plain" }];
  };
  useArrows("Move the tool", step);
  useKey("Enter", "Use the tool, or begin or end a stroke", () => {
    const { at, drag } = cursor;
    if (!at) return;
    cursor.drag = drag ? null : (tool.drag?.(pointerAt(at)) ?? null);
    if (drag) drag.drop(pointerAt(at));
    else if (!cursor.drag) tool.click?.(pointerAt(at));
  });
}

/** Binds the four arrow keys to steps on the map. `verb` starts each one's line in the list of keys. */
export function useArrows(verb: string, step: (by: Cell) => void): void {
  useKey("ArrowLeft", `${verb} left`, () => step({ x: -1, y: 0 }));
  useKey("ArrowRight", `${verb} right`, () => step({ x: 1, y: 0 }));
  useKey("ArrowUp", `${verb} up`, () => step({ x: 0, y: -1 }));
  useKey("ArrowDown", `${verb} down`, () => step({ x: 0, y: 1 }));
}
