import type { View } from "../engine/game.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { cellDistance, cellKey, centreOf, DIRECTIONS, sameCell } from "./cells.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import { Queue } from "./queue.ts";
import { distanceTo, segmentBetween } from "./segments.ts";
import { canStand, exitsFrom, type Through } from "./steps.ts";

export interface Way {
  /** Whether a cell may be entered at all. It is never asked about the start. */
  readonly canPass?: (cell: Cell) => boolean;
  /** Whether a walk may end on a cell. */
  readonly canStop?: (cell: Cell) => boolean;
  readonly maxSteps?: number;
  readonly through?: Through;
}

/** A cell, and how the best walk got there. */
export interface Reached extends Cell {
  readonly steps: number;
  readonly previous: Reached | null;
}

interface Candidate extends Reached {
  readonly cost: number;
  readonly rank: number;
}

// Among walks of as many steps, the one with the fewest diagonals wins, and then the one nearest the straight line.
const DIAGONAL = 1e-4;
const STRAY = 1e-9;

/** A* towards `aim`, or an even flood with none. Visits cells, the best first, until `isDone`. */
function search(
  geometry: Geometry,
  from: Cell,
  aim: Cell | null,
  { canPass, maxSteps = Infinity, through }: Way,
  isDone: (reached: Reached) => boolean,
): Reached | null {
  const line = aim && segmentBetween(centreOf(from), centreOf(aim));
  const costs = new Map([[cellKey(from), 0]]);
  const queue = new Queue<Candidate>();
  queue.push({ x: from.x, y: from.y, steps: 0, previous: null, cost: 0, rank: 0 });
  for (let here = queue.pop(); here; here = queue.pop()) {
    if (here.cost !== costs.get(cellKey(here))) continue;
    if (isDone(here)) return here;
    if (here.steps >= maxSteps) continue;
    const exits = exitsFrom(geometry, here, through);
    for (let index = 0; index < DIRECTIONS.length; index++) {
      if (!(exits & (1 << index))) continue;
      const direction = DIRECTIONS[index] as Cell;
      const cell = { x: here.x + direction.x, y: here.y + direction.y };
      const stray = line ? distanceTo(line, cell.x + 0.5, cell.y + 0.5) * STRAY : 0;
      const cost = here.cost + 1 + (direction.x && direction.y ? DIAGONAL : 0) + stray;
      if (cost >= (costs.get(cellKey(cell)) ?? Infinity)) continue;
      const left = aim ? cellDistance(cell, aim) : 0;
      if (here.steps + 1 + left > maxSteps || (canPass && !canPass(cell))) continue;
      const diagonals = aim ? Math.min(Math.abs(cell.x - aim.x), Math.abs(cell.y - aim.y)) : 0;
      costs.set(cellKey(cell), cost);
      const rank = cost + left + diagonals * DIAGONAL;
      queue.push({ x: cell.x, y: cell.y, steps: here.steps + 1, previous: here, cost, rank });
    }
  }
  return null;
}

/** Cells to visit before asking whether the goal is shut in, and the most that a shut-in place is searched for. */
const PATIENCE = 400;
const LARGEST_ENCLOSURE = 4000;

/** A goal behind a shut door is found out from its own side: a search from outside would flood all that is unexplored. */
function searchFor(geometry: Geometry, from: Cell, goal: Cell, way: Way): Reached | null {
  const isShutIn = (): boolean => {
    let visited = 0;
    const isOut = (cell: Cell): boolean => cellDistance(cell, from) <= 1 || ++visited > LARGEST_ENCLOSURE;
    return search(geometry, goal, from, { through: way.through }, isOut) === null;
  };
  let visited = 0;
  const end = search(
    geometry,
    from,
    goal,
    way,
    (cell) => sameCell(cell, goal) || (++visited === PATIENCE && isShutIn()),
  );
  return end && sameCell(end, goal) ? end : null;
}

/** The steps of the walk to a reached cell, without its start. */
export function pathTo(reached: Reached): Cell[] {
  const path: Cell[] = [];
  for (let at = reached; at.previous; at = at.previous) path.push({ x: at.x, y: at.y });
  return path.reverse();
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
  let end: Reached | null = null;
  if (typeof goal === "function") end = search(geometry, from, null, way, (cell) => goal(cell) && canStop(cell));
  else if (sameCell(from, goal)) return [];
  else if (way.through === "walls" ? geometry.contains(goal.x, goal.y) : !geometry.isSolid(goal)) {
    if (canStop(goal)) end = searchFor(geometry, from, goal, way);
  }
  return end && pathTo(end);
}

/** The cells that a walk can end on, nearest first, beginning with its start. At most `count` of them. */
export function reachFrom(view: View, scene: SceneId | null, from: Cell, way: Way = {}, count = Infinity): Reached[] {
  const geometry = geometryOf(view, scene);
  const found: Reached[] = [];
  if (!geometry || count <= 0) return found;
  search(geometry, from, null, way, (cell) => (way.canStop?.(cell) ?? true) && found.push(cell) >= count);
  return found;
}

/**
 * Up to `count` cells with nobody on them, nearest first: those that can be walked to from `near`, and then, if those
 * are too few, any others. With no map, `near` itself each time.
 */
export function freeCellsNear(view: View, scene: SceneId, near: Cell, count: number): Cell[] {
  const map = view.maps[scene];
  if (!map) return Array.from({ length: count }, () => ({ x: near.x, y: near.y }));
  const present = Object.values(view.creatures).filter((it) => it.scene === scene && it.state !== "gone");
  const taken = new Set(present.map(cellKey));
  const canStop = (cell: Cell): boolean => !taken.has(cellKey(cell)) && canStand(view, scene, cell);
  const start = { x: Math.min(near.x, map.width - 1), y: Math.min(near.y, map.height - 1) };
  const cells: Cell[] = [];
  for (const through of [undefined, "doors", "walls"] as const) {
    for (const { x, y } of reachFrom(view, scene, start, { canStop, through }, count - cells.length)) {
      cells.push({ x, y });
      taken.add(cellKey({ x, y }));
    }
  }
  return cells;
}
