import * as z from "zod";
import { MAX_MAP_CELLS } from "../../engine/values.ts";

/** In pixels. */
export const MIN_CELL = 4;
export const MAX_CELL = 4096;

/** How a grid lies on a plain picture, in its pixels: the size of a cell, and the corner of the first whole one. */
export const grid = z.object({
  cell: z.coerce.number().min(MIN_CELL).max(MAX_CELL),
  left: z.coerce.number().min(0).default(0),
  top: z.coerce.number().min(0).default(0),
});
export type Grid = z.infer<typeof grid>;

/** Where a map's first cell lies on its picture, in pixels. The last cells may run past the picture's edges. */
export const frame = z.object({ left: z.number(), top: z.number(), cellWidth: z.number(), cellHeight: z.number() });
export type Frame = z.infer<typeof frame>;

/** The sizes of a cell that map makers export at, the likeliest first. */
const USUAL_CELLS = [140, 70, 100, 150, 128, 72, 50];

/** A strip at the edge counts as a cell when it is at least half of one. */
export const gridSize = (width: number, height: number, { cell, left, top }: Grid): [number, number] => [
  Math.max(1, Math.round((width - left) / cell)),
  Math.max(1, Math.round((height - top) / cell)),
];

/** Goes by a size in the file's name, such as "crypt 30x20", or else by a usual cell that divides the picture. */
export function guessGrid(file: string, width: number, height: number): Grid {
  const longest = Math.max(width, height);
  const named = [...file.matchAll(/(\d+)\s*[x×]\s*(\d+)/gi)]
    .filter(([, across, down]) => Math.abs((width / Number(across)) * Number(down) - height) < 2)
    .map(([, across]) => width / Number(across));
  const usual = USUAL_CELLS.filter((cell) => width % cell === 0 && height % cell === 0);
  const cell = [...named, ...usual, 70].find((it) => it >= 8 && longest / it <= MAX_MAP_CELLS);
  return { cell: cell ?? Math.ceil(longest / MAX_MAP_CELLS), left: 0, top: 0 };
}
