import type { Cell } from "../engine/values.ts";
import { ROCK, type Segment } from "./model.ts";
import { mergeWalls } from "./walls.ts";

/** The side that two neighbouring cells share. */
export function edgeBetween(a: Cell, b: Cell): Segment {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return a.y === b.y ? [x, y, x, y + 1] : [x, y, x + 1, y];
}

/**
 * The walls round a floor plan, wherever floor meets rock or the plan's edge. The sides of a cell that `isBare` get
 * none.
 */
export function outlineWalls(floor: readonly string[], isBare?: (x: number, y: number) => boolean): Segment[] {
  const rock = ROCK.charCodeAt(0);
  const isFloor = (row: string, x: number): boolean => x >= 0 && x < row.length && row.charCodeAt(x) !== rock;
  const edges: Segment[] = [];
  for (let y = 0; y <= floor.length; y++) {
    const [above, row] = [floor[y - 1] ?? "", floor[y] ?? ""];
    for (let x = 0; x <= Math.max(above.length, row.length); x++) {
      const here = isFloor(row, x);
      if (here !== isFloor(row, x - 1) && !isBare?.(here ? x : x - 1, y)) edges.push([x, y, x, y + 1]);
      if (here !== isFloor(above, x) && !isBare?.(x, here ? y : y - 1)) edges.push([x, y, x + 1, y]);
    }
  }
  return mergeWalls(edges);
}
