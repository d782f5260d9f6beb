import type { Point, Segment } from "./model.ts";

/** Half a wall's thickness, in cells. Two walls that miss each other by 0.09 cell still overlap. */
export const WALL_RADIUS = 0.047;

export const segmentBetween = (a: Point, b: Point): Segment => [a.x, a.y, b.x, b.y];
export const lengthOf = (line: Segment): number => Math.sqrt((line[2] - line[0]) ** 2 + (line[3] - line[1]) ** 2);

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
export function meets(line: Segment, wall: Segment): boolean {
  const start = sideOf(wall, line[0], line[1]);
  const end = sideOf(wall, line[2], line[3]);
  // Most lines stay well to one side of most walls.
  const margin = (Math.abs(wall[2] - wall[0]) + Math.abs(wall[3] - wall[1])) * 2 * WALL_RADIUS;
  if (Math.min(start, end) > margin || Math.max(start, end) < -margin) return false;
  return (
    (start * end < -1e-12 && sideOf(line, wall[0], wall[1]) * sideOf(line, wall[2], wall[3]) < 0) ||
    distanceTo(line, wall[0], wall[1]) < WALL_RADIUS ||
    distanceTo(line, wall[2], wall[3]) < WALL_RADIUS ||
    distanceTo(wall, line[0], line[1]) < WALL_RADIUS ||
    distanceTo(wall, line[2], line[3]) < WALL_RADIUS
  );
}

/** Four places, which is all that a map keeps. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

export const partOf = (line: Segment, from: number, to: number): Segment => [
  rounded(line[0] + (line[2] - line[0]) * from),
  rounded(line[1] + (line[3] - line[1]) * from),
  rounded(line[0] + (line[2] - line[0]) * to),
  rounded(line[1] + (line[3] - line[1]) * to),
];

/** Cuts a segment wherever it crosses a grid of squares `size` cells wide. One of no length yields nothing. */
export function cutAtGrid(line: Segment, size: number): Segment[] {
  const dx = line[2] - line[0];
  const dy = line[3] - line[1];
  // The next grid line ahead on each axis.
  let x = (dx > 0 ? Math.floor(line[0] / size) + 1 : Math.ceil(line[0] / size) - 1) * size;
  let y = (dy > 0 ? Math.floor(line[1] / size) + 1 : Math.ceil(line[1] / size) - 1) * size;
  const pieces: Segment[] = [];
  for (let from = 0; from < 1; ) {
    const toX = dx === 0 ? 1 : (x - line[0]) / dx;
    const toY = dy === 0 ? 1 : (y - line[1]) / dy;
    if (toX <= toY) x += Math.sign(dx) * size;
    else y += Math.sign(dy) * size;
    const to = Math.min(toX, toY, 1);
    const piece = partOf(line, from, to);
    if (piece[0] !== piece[2] || piece[1] !== piece[3]) pieces.push(piece);
    from = to;
  }
  return pieces;
}

/** The point that lies a distance to one side of a segment, or to the other side for a negative distance. */
export function besideAt(line: Segment, t: number, distance: number): Point {
  const { x, y } = pointAlong(line, t);
  const scale = distance / (lengthOf(line) || 1);
  return { x: x - (line[3] - line[1]) * scale, y: y + (line[2] - line[0]) * scale };
}
