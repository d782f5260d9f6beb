import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { cellKey, cellOfKey, centreOf, DIRECTIONS } from "./cells.ts";
import type { Geometry } from "./geometry.ts";
import { Queue } from "./queue.ts";
import { distanceTo, segmentBetween } from "./segments.ts";
import { exitsFrom, type Through } from "./steps.ts";

export interface Way {
  /** Whether a cell may be entered at all. It is never asked about the start. */
  readonly canPass?: (cell: Cell) => boolean;
  /** Whether a walk may end on a cell. */
  readonly canStop?: (cell: Cell) => boolean;
  /** The extra steps that entering a cell is worth, so that a search goes round it if that is cheaper. */
  readonly costOf?: (cell: Cell) => number;
  readonly maxSteps?: number;
  readonly through?: Through;
  /** Speeds the search for a cell near the landmark's own. It must have been made for the same way. */
  readonly landmark?: Landmark;
}

/** The steps from one place to other cells. No walk between two cells is shorter than the difference of theirs. */
export interface Landmark {
  /** By `cellKey`, and one more than the steps, so that 0 is a cell that the flood did not get to. */
  readonly marks: Uint16Array;
  /** The least that the mark of such a cell could be. */
  readonly beyond: number;
}

// Among walks of as many steps, the one with the fewest diagonals wins, and then the one nearest the straight line.
const DIAGONAL = 1e-4;
const STRAY = 1e-9;

// The compiler folds a module's own constants into the loop below, and not those that it imports.
const ROW = MAX_MAP_CELLS;
const STEP_X = Int8Array.from(DIRECTIONS, ({ x }) => x);
const STEP_Y = Int8Array.from(DIRECTIONS, ({ y }) => y);

// The best walk so far to each cell, by `cellKey`. Every search uses the same arrays, so none may start within another.
const costs = new Float64Array(MAX_MAP_CELLS ** 2);
const previous = new Uint16Array(MAX_MAP_CELLS ** 2);
const lengths = new Uint16Array(MAX_MAP_CELLS ** 2);
/** `waiting` for a cell in the queue, one more once it is visited, and anything less for what an earlier search left. */
const states = new Float64Array(MAX_MAP_CELLS ** 2);
let searches = 0;
const queue = new Queue();

/** The steps of the walk to a visited cell, without its start. */
function pathTo(end: number): Cell[] {
  const path: Cell[] = [];
  for (let key = end; lengths[key] !== 0; key = previous[key] as number) path.push(cellOfKey(key));
  return path.reverse();
}

/** A* towards `aim`, or an even flood with none. Visits cells, the best first, and returns the walk to where it `isDone`. */
export function search(
  geometry: Geometry,
  from: Cell,
  aim: Cell | null,
  { canPass, costOf, maxSteps = Infinity, through, landmark }: Way,
  isDone: (cell: Cell, steps: number) => boolean,
): Cell[] | null {
  const line = aim && segmentBetween(centreOf(from), centreOf(aim));
  const aimX = aim?.x ?? 0;
  const aimY = aim?.y ?? 0;
  const aimMark = (aim && landmark?.marks[cellKey(aim)]) ?? 0;
  const start = cellKey(from);
  const waiting = 2 * ++searches;
  states[start] = waiting;
  costs[start] = 0;
  lengths[start] = 0;
  queue.size = 0;
  queue.push(start, 0);
  while (queue.size > 0) {
    const key = queue.pop();
    if (states[key] !== waiting) continue;
    states[key] = waiting + 1;
    const here = { x: key & (ROW - 1), y: (key / ROW) | 0 };
    const spent = (costs[key] as number) + 1;
    const steps = (lengths[key] as number) + 1;
    if (isDone(here, steps - 1)) return pathTo(key);
    if (steps > maxSteps) continue;
    for (let exits = exitsFrom(geometry, here.x, here.y, through); exits !== 0; exits &= exits - 1) {
      const index = 31 - Math.clz32(exits & -exits);
      const x = here.x + (STEP_X[index] as number);
      const y = here.y + (STEP_Y[index] as number);
      const next = y * ROW + x;
      const best = (states[next] as number) >= waiting ? (costs[next] as number) : Infinity;
      let cost = spent + (index < 4 ? 0 : DIAGONAL);
      if (cost >= best) continue;
      if (costOf) cost += costOf({ x, y });
      let left = 0;
      let diagonals = 0;
      if (line) {
        cost += distanceTo(line, x + 0.5, y + 0.5) * STRAY;
        left = Math.max(Math.abs(x - aimX), Math.abs(y - aimY));
        diagonals = Math.min(Math.abs(x - aimX), Math.abs(y - aimY));
        const winding = landmark && aimMark > 0 ? (landmark.marks[next] || landmark.beyond) - aimMark : 0;
        if (winding > left) {
          left = winding;
          diagonals = 0;
        }
      }
      if (cost >= best || left === Infinity || steps + left > maxSteps || (canPass && !canPass({ x, y }))) continue;
      states[next] = waiting;
      costs[next] = cost;
      previous[next] = key;
      lengths[next] = steps;
      queue.push(next, cost + left + diagonals * DIAGONAL);
    }
  }
  return null;
}

/** Counts the steps from a place to each cell, the nearest first, until one `isLast`. It may run within a search. */
export function flood(
  geometry: Geometry,
  place: Cell,
  { canPass, through }: Way,
  isLast: (key: number) => boolean,
): Landmark {
  const marks = new Uint16Array(MAX_MAP_CELLS ** 2);
  const keys = [cellKey(place)];
  marks[cellKey(place)] = 1;
  for (const key of keys) {
    const mark = marks[key] as number;
    if (isLast(key)) return { marks, beyond: mark + 1 };
    const x = key & (ROW - 1);
    const y = (key / ROW) | 0;
    for (let exits = exitsFrom(geometry, x, y, through); exits !== 0; exits &= exits - 1) {
      const index = 31 - Math.clz32(exits & -exits);
      const next = key + (STEP_Y[index] as number) * ROW + (STEP_X[index] as number);
      if (marks[next] !== 0 || (canPass && !canPass(cellOfKey(next)))) continue;
      marks[next] = mark + 1;
      keys.push(next);
    }
  }
  return { marks, beyond: Infinity };
}

/** Floods from a place until it has come to each of some walkers, or can go no further. */
export function landmarkAt(geometry: Geometry, place: Cell, way: Way, walkers: readonly Cell[]): Landmark {
  const sought = new Set(walkers.map(cellKey));
  return flood(geometry, place, way, (key) => sought.delete(key) && sought.size === 0);
}
