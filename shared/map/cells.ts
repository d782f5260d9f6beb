import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { type Point, PROPS, type Prop, type Segment } from "./model.ts";

/** The four sides first, then the four corners. Corner `4 + n` lies between side `n` and the next. */
export const DIRECTIONS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];
export const SIDEWAYS = DIRECTIONS.slice(0, 4);

export const plus = (cell: Cell, step: Cell, times = 1): Cell => ({
  x: cell.x + step.x * times,
  y: cell.y + step.y * times,
});

/** In cells. A diagonal counts as one (C2). */
export const cellDistance = (a: Cell, b: Cell): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export const centreOf = ({ x, y }: Cell): Point => ({ x: x + 0.5, y: y + 0.5 });

const clamped = (value: number): number => Math.max(0, Math.min(MAX_MAP_CELLS - 1, Math.floor(value))) | 0;

/** A point on a grid line belongs to the cell right of it or below it. */
export const cellAt = ({ x, y }: Point): Cell => ({ x: clamped(x), y: clamped(y) });

/** The cell of a segment's middle, found without making the point, whose fractions would each be an object too. */
export const cellOfPiece = (line: Segment): Cell => ({
  x: clamped(line[0] + (line[2] - line[0]) / 2),
  y: clamped(line[1] + (line[3] - line[1]) / 2),
});

/** A number for each cell, to key a Map or an array. */
export const cellKey = ({ x, y }: Cell): number => y * MAX_MAP_CELLS + x;

export const cellOfKey = (key: number): Cell => ({ x: key % MAX_MAP_CELLS, y: (key / MAX_MAP_CELLS) | 0 });

/** The rectangle with these two corners, row by row. */
export function cellsBetween(a: Cell, b: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) cells.push({ x, y });
  }
  return cells;
}

export const cellsAround = ({ x, y }: Point, radius: number): Cell[] =>
  cellsBetween(cellAt({ x: x - radius, y: y - radius }), cellAt({ x: x + radius, y: y + radius }));

export function propCovers(prop: Prop, { x, y }: Point): boolean {
  const { size } = PROPS[prop.kind];
  const angle = (prop.turn * Math.PI) / 180;
  const along = (x - prop.x) * Math.cos(angle) + (y - prop.y) * Math.sin(angle);
  const across = (y - prop.y) * Math.cos(angle) - (x - prop.x) * Math.sin(angle);
  // A centre that lies just on its edge is beside the prop, not under it.
  return Math.abs(along) < size[0] / 2 - 0.01 && Math.abs(across) < size[1] / 2 - 0.01;
}

/** The cells whose centres a prop covers, or just those that `count`. */
export function cellsUnder(prop: Prop, count = (_: Cell): boolean => true): Cell[] {
  const { size } = PROPS[prop.kind];
  const toCorner = Math.sqrt(size[0] ** 2 + size[1] ** 2) / 2;
  return cellsAround(prop, toCorner - 0.5).filter((cell) => count(cell) && propCovers(prop, centreOf(cell)));
}
