import { ofScene } from "../engine/collection.ts";
import type { View } from "../engine/game.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { CellSet } from "./cell-set.ts";
import { cellDistance, cellKey, cellOfKey, sameCell } from "./cells.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import { flood, search, type Way } from "./search.ts";
import { canStand, type Through } from "./steps.ts";

/** Whether no more than `most` cells can be walked to from a place, and none of them is beside `outside`. */
function isShutIn(geometry: Geometry, place: Cell, outside: Cell, through: Through | undefined, most: number): boolean {
  let count = 0;
  const isOut = (key: number): boolean => ++count > most || cellDistance(cellOfKey(key), outside) <= 1;
  return flood(geometry, place, { through }, isOut).beyond === Infinity;
}

/** Cells to visit before first asking whether the goal is shut in. */
const PATIENCE = 400;

/** A goal behind a shut door is found out from its own side: a search from outside would flood all that is unexplored. */
function searchFor(geometry: Geometry, from: Cell, goal: Cell, way: Way): Cell[] | null {
  let visited = 0;
  // A landmark that the goal has a mark in says as much already.
  let nextCheck = way.landmark?.marks[cellKey(goal)] ? Infinity : PATIENCE;
  const isHopeless = (): boolean => {
    if (++visited < nextCheck) return false;
    nextCheck *= 4;
    return isShutIn(geometry, goal, from, way.through, visited / 4);
  };
  const path = search(geometry, from, goal, way, (cell) => sameCell(cell, goal) || isHopeless());
  return path && sameCell(path.at(-1) as Cell, goal) ? path : null;
}

/**
 * The shortest walk to a cell, or to the nearest that passes a test: its steps without the start, so none if it is
 * there already. Null if there is no way or no map. What the viewer has not explored counts as open.
 */
export function findPath(
  view: View,
  scene: SceneId | null,
  from: Cell,
  goal: Cell | ((cell: Cell) => boolean),
  way: Way = {},
): Cell[] | null {
  const geometry = geometryOf(view, scene);
  if (!geometry) return null;
  const canStop = (cell: Cell): boolean => sameCell(cell, from) || (way.canStop?.(cell) ?? true);
  if (typeof goal === "function") return search(geometry, from, null, way, (cell) => goal(cell) && canStop(cell));
  if (sameCell(from, goal)) return [];
  const isOpen = way.through === "walls" ? geometry.contains(goal.x, goal.y) : !geometry.isSolid(goal.x, goal.y);
  return isOpen && canStop(goal) ? searchFor(geometry, from, goal, way) : null;
}

/** A cell, and the length of the shortest walk to it. */
interface Reached extends Cell {
  readonly steps: number;
}

/** The cells that a walk can end on, nearest first, beginning with its start. At most `count` of them. */
export function reachFrom(view: View, scene: SceneId | null, from: Cell, way: Way = {}, count = Infinity): Reached[] {
  const geometry = geometryOf(view, scene);
  const found: Reached[] = [];
  if (!geometry || count <= 0) return found;
  const isLast = (cell: Cell, steps: number): boolean =>
    (way.canStop?.(cell) ?? true) && found.push({ x: cell.x, y: cell.y, steps }) >= count;
  search(geometry, from, null, way, isLast);
  return found;
}

/**
 * Up to `count` cells with nobody on them, nearest first: those that can be walked to from `near`, and then, if those
 * are too few, any others. With no map, `near` itself each time.
 */
export function freeCellsNear(view: View, scene: SceneId, near: Cell, count: number): Cell[] {
  const map = view.maps[scene];
  if (!map) return Array.from({ length: count }, () => ({ x: near.x, y: near.y }));
  const taken = new CellSet();
  for (const it of ofScene(view.creatures, scene)) if (it.state !== "gone") taken.add(it.x, it.y);
  const canStop = (cell: Cell): boolean => !taken.has(cell.x, cell.y) && canStand(view, scene, cell);
  const start = { x: Math.min(near.x, map.width - 1), y: Math.min(near.y, map.height - 1) };
  const cells: Cell[] = [];
  for (const through of [undefined, "doors", "walls"] as const) {
    for (const { x, y } of reachFrom(view, scene, start, { canStop, through }, count - cells.length)) {
      cells.push({ x, y });
      taken.add(x, y);
    }
  }
  return cells;
}
