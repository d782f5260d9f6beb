import type { Box } from "../maths.ts";

/** Something about each cell of a box, row by row. */
export interface Grid<T> {
  readonly box: Box;
  readonly cells: readonly T[];
}

export function eachCell({ left, top, right, bottom }: Box, visit: (x: number, y: number) => void): void {
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(x, y);
}

export function gridOf<T>(box: Box, valueAt: (x: number, y: number) => T): Grid<T> {
  const cells: T[] = [];
  eachCell(box, (x, y) => cells.push(valueAt(x, y)));
  return { box, cells };
}

export function readerOf<T>({ box: { left, top, right }, cells }: Grid<T>, outside: T): (x: number, y: number) => T {
  return (x, y) =>
    x < left || x >= right
      ? outside
      : (cells[(Math.floor(y) - top) * (right - left) + Math.floor(x) - left] ?? outside);
}
