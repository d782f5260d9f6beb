import type { Point, Segment } from "./model.ts";

/** Half a wall's thickness, in cells. Two walls that miss each other by 0.09 cell still overlap (P14). */
export const WALL_RADIUS = 0.047;
/** Points closer than this are one point. */
const HAIR = 0.002;

export const segmentBetween = (a: Point, b: Point): Segment => [a.x, a.y, b.x, b.y];
export const lengthOf = (line: Segment): number => Math.hypot(line[2] - line[0], line[3] - line[1]);

/** `t` is 0 at the first end and 1 at the second. */
export const pointAlong = (line: Segment, t: number): Point => ({
  x: line[0] + (line[2] - line[0]) * t,
  y: line[1] + (line[3] - line[1]) * t,
});
export const middleOf = (line: Segment): Point => pointAlong(line, 0.5);

/** The `t` of the place on a segment's endless line that is nearest to a point. */
export function shareAlong(line: Segment, x: number, y: number): number {
  const dx = line[2] - line[0];
  const dy = line[3] - line[1];
  return ((x - line[0]) * dx + (y - line[1]) * dy) / (dx * dx + dy * dy || 1);
}

export function distanceTo(line: Segment, x: number, y: number): number {
  const t = Math.max(0, Math.min(1, shareAlong(line, x, y)));
  const dx = line[0] + (line[2] - line[0]) * t - x;
  const dy = line[1] + (line[3] - line[1]) * t - y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Positive on the side that `besideAt` reaches with a positive distance. */
export const sideOf = (line: Segment, x: number, y: number): number =>
  (line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0]);

/** Whether a line runs into a wall, thickness included. */
export const meets = (line: Segment, wall: Segment): boolean =>
  (sideOf(line, wall[0], wall[1]) * sideOf(line, wall[2], wall[3]) < 0 &&
    sideOf(wall, line[0], line[1]) * sideOf(wall, line[2], line[3]) < -1e-12) ||
  distanceTo(line, wall[0], wall[1]) < WALL_RADIUS ||
  distanceTo(line, wall[2], wall[3]) < WALL_RADIUS ||
  distanceTo(wall, line[0], line[1]) < WALL_RADIUS ||
  distanceTo(wall, line[2], line[3]) < WALL_RADIUS;

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export const partOf = (line: Segment, from: number, to: number): Segment =>
  segmentBetween(pointAlong(line, from), pointAlong(line, to)).map(rounded) as Segment;

/** Cuts a segment wherever it crosses a grid of squares `size` cells wide. One of no length yields nothing. */
export function cutAtGrid(line: Segment, size: number): Segment[] {
  const cuts = [0, 1];
  for (const [from, to] of [[line[0], line[2]] as const, [line[1], line[3]] as const]) {
    for (let at = (Math.floor(Math.min(from, to) / size) + 1) * size; at < Math.max(from, to); at += size) {
      cuts.push((at - from) / (to - from));
    }
  }
  cuts.sort((a, b) => a - b);
  return cuts
    .slice(1)
    .map((to, index) => partOf(line, cuts[index] as number, to))
    .filter((piece) => lengthOf(piece) > 0);
}

/** What is left of some walls once every stretch that lies along one of the gaps is taken out. */
export function withoutGaps(walls: readonly Segment[], gaps: readonly Segment[]): Segment[] {
  return gaps.reduce<Segment[]>((left, gap) => left.flatMap((wall) => withoutGap(wall, gap)), [...walls]);
}

function withoutGap(wall: Segment, gap: Segment): Segment[] {
  const length = lengthOf(wall);
  const ends = [shareAlong(wall, gap[0], gap[1]), shareAlong(wall, gap[2], gap[3])];
  const from = Math.max(0, Math.min(...ends));
  const to = Math.min(1, Math.max(...ends));
  if ((to - from) * length < HAIR) return [wall];
  const shared = partOf(wall, from, to);
  if (distanceTo(gap, shared[0], shared[1]) > HAIR || distanceTo(gap, shared[2], shared[3]) > HAIR) return [wall];
  return [partOf(wall, 0, from), partOf(wall, to, 1)].filter((rest) => lengthOf(rest) > HAIR);
}

const forwards = ([x1, y1, x2, y2]: Segment): Segment =>
  x1 < x2 || (x1 === x2 && y1 < y2) ? [x1, y1, x2, y2] : [x2, y2, x1, y1];

const inOrder = (a: Segment, b: Segment): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

/** Joins walls that continue each other. The result is the same however they were split, turned or ordered. */
export function mergeWalls(walls: readonly Segment[]): Segment[] {
  const merged: Segment[] = [];
  /** Level and upright walls by the line they lie on, where they may overlap; the others by their last point. */
  const open = new Map<string, Segment[]>();
  const keyOf = (wall: Segment, x: number, y: number): string =>
    wall[0] === wall[2] ? `x${x}` : wall[1] === wall[3] ? `y${y}` : `${x},${y}`;
  let previous: Segment | undefined;
  for (const wall of walls.map(forwards).sort(inOrder)) {
    if (lengthOf(wall) === 0 || (previous && inOrder(previous, wall) === 0)) continue;
    previous = [...wall];
    let run = open.get(keyOf(wall, wall[0], wall[1]))?.find((it) => isContinuedBy(it, wall));
    if (!run) {
      run = wall;
      merged.push(run);
    } else if (shareAlong(run, wall[2], wall[3]) > 1) run.splice(2, 2, wall[2], wall[3]);
    const key = keyOf(run, run[2], run[3]);
    const isSlanted = run[0] !== run[2] && run[1] !== run[3];
    open.set(key, isSlanted ? [run, ...(open.get(key) ?? [])] : [run]);
  }
  return merged.sort(inOrder);
}

const isContinuedBy = (run: Segment, wall: Segment): boolean =>
  distanceTo(run, wall[0], wall[1]) < HAIR &&
  (distanceTo(run, wall[2], wall[3]) < HAIR || distanceTo([run[0], run[1], wall[2], wall[3]], run[2], run[3]) < HAIR);

/** The point that lies a distance to one side of a segment, or to the other side for a negative distance. */
export function besideAt(line: Segment, t: number, distance: number): Point {
  const { x, y } = pointAlong(line, t);
  const scale = distance / (lengthOf(line) || 1);
  return { x: x - (line[3] - line[1]) * scale, y: y + (line[2] - line[0]) * scale };
}
