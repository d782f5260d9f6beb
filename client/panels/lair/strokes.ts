import type { Cell, SceneId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { cellKey, cellsBetween } from "../../../shared/map/cells.ts";
import { type Area, FEET_PER_CELL, type LairMap, type Point } from "../../../shared/map/model.ts";
import type { Pointer, Shape, Tone, Tool } from "../../board/contract.ts";
import { scene, send, view } from "../../net/state.ts";
import { hint, shapes } from "../kit/pointer.ts";

export const mapOnScreen = (): LairMap | undefined => (scene.value ? view.value.maps[scene.value] : undefined);

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export const cellOn = (map: LairMap, { x, y }: Cell): Cell => ({
  x: within(x, map.width - 1),
  y: within(y, map.height - 1),
});

/** The nearest point on the map whose coordinates are multiples of one `parts`th of a cell. */
export const snapped = (map: LairMap, { x, y }: Point, parts: number): Point => ({
  x: within(Math.round(x * parts) / parts, map.width),
  y: within(Math.round(y * parts) / parts, map.height),
});

export function show(pointer: Pointer | null, drawn: readonly Shape[] = [], text?: string | null): void {
  shapes.value = drawn;
  hint.value = pointer && text ? { at: pointer.screen, content: text } : null;
}

/** Keeps a stroke's preview up until the map has changed under it. */
export async function commit(intent: Intent): Promise<void> {
  const drawn = shapes.value;
  hint.value = null;
  await send(intent);
  if (shapes.value === drawn) shapes.value = [];
}

/** A tool's handlers, each given the map on screen. With no map it does nothing. */
export interface MapTool {
  hover?(map: LairMap, pointer: Pointer): void;
  click?(map: LairMap, pointer: Pointer): void;
  /** Shows a drag so far, and returns what to send if it ends there. `trail` begins where it started. */
  stroke?(map: LairMap, trail: readonly Pointer[], now: Pointer): Intent | null;
}

export function toolOf({ hover, click, stroke }: MapTool): Tool {
  return {
    hover(pointer) {
      const map = mapOnScreen();
      if (map && pointer && hover) hover(map, pointer);
      else show(null);
    },
    click(pointer) {
      const map = mapOnScreen();
      if (!map) return;
      if (click) return click(map, pointer);
      const intent = stroke?.(map, [pointer], pointer);
      if (intent) void commit(intent);
    },
    drag(start) {
      const map = mapOnScreen();
      if (!map || !stroke) return null;
      const trail = [start];
      const follow = (pointer: Pointer): Intent | null => {
        trail.push(pointer);
        return stroke(map, trail, pointer);
      };
      return {
        move: follow,
        drop(pointer) {
          const intent = follow(pointer);
          if (intent) void commit(intent);
          else show(null);
        },
        cancel: () => show(null),
      };
    },
  };
}

function boxOf({ from, to }: Area, tone: Tone): Shape {
  const corner = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) };
  const across = Math.abs(to.x - from.x) + 1;
  const down = Math.abs(to.y - from.y) + 1;
  const label = across * down > 1 ? `${across * FEET_PER_CELL} × ${down * FEET_PER_CELL} ft` : undefined;
  return { kind: "box", from: corner, to: { x: corner.x + across, y: corner.y + down }, label, tone };
}

export type AreaIntent = (scene: SceneId, areas: Area[]) => Intent;

/** Drags out a rectangle of cells. */
export const boxStroke = (tone: Tone, intentOf: AreaIntent): MapTool => ({
  hover: (map, pointer) =>
    show(pointer, [boxOf({ from: cellOn(map, pointer.cell), to: cellOn(map, pointer.cell) }, tone)]),
  stroke(map, [start], now) {
    const area = { from: cellOn(map, (start ?? now).cell), to: cellOn(map, now.cell) };
    show(now, [boxOf(area, tone)]);
    return intentOf(map.id, [area]);
  },
});

/** Marks the cells of whatever areas a drag's trail of cells stands for. */
export function cellStroke(
  tone: Tone,
  areasOf: (map: LairMap, trail: Cell[]) => Area[],
  intentOf: AreaIntent,
): MapTool {
  const stroke = (map: LairMap, trail: readonly Pointer[], now: Pointer): Intent => {
    const areas = areasOf(
      map,
      trail.map(({ cell }) => cellOn(map, cell)),
    );
    const cells = new Map(areas.flatMap(({ from, to }) => cellsBetween(from, to)).map((it) => [cellKey(it), it]));
    show(now, [{ kind: "cells", cells: [...cells.values()], tone }]);
    return intentOf(map.id, areas);
  };
  return { stroke, hover: (map, pointer) => stroke(map, [pointer], pointer) };
}
