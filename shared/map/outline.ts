import type { Cell } from "../engine/values.ts";
import { ROCK, type Segment } from "./model.ts";
import { mergeWalls, withoutGaps } from "./segments.ts";

/** The side that two neighbouring cells share. */
export function edgeBetween(a: Cell, b: Cell): Segment {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return a.y === b.y ? [x, y, x, y + 1] : [x, y, x + 1, y];
}

/** The walls round a floor plan, wherever floor meets rock or the plan's edge, with a gap left for each portal. */
export function outlineWalls(floor: readonly string[], gaps: readonly Segment[] = []): Segment[] {
  const isFloor = (x: number, y: number): boolean => (floor[y]?.[x] ?? ROCK) !== ROCK;
  const width = Math.max(0, ...floor.map((row) => row.length));
  const edges: Segment[] = [];
  for (let y = 0; y <= floor.length; y++) {
    for (let x = 0; x <= width; x++) {
      if (isFloor(x, y) !== isFloor(x - 1, y)) edges.push(edgeBetween({ x, y }, { x: x - 1, y }));
      if (isFloor(x, y) !== isFloor(x, y - 1)) edges.push(edgeBetween({ x, y }, { x, y: y - 1 }));
    }
  }
  return withoutGaps(mergeWalls(edges), gaps);
}
