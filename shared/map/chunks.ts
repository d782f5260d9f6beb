import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { CHUNK } from "./model.ts";

/** Both sizes are powers of two, so whole-number shifts and masks find a cell. */
const SHIFT = Math.log2(CHUNK) | 0;
const WITHIN = CHUNK - 1;
const CHUNKS_A_SIDE = MAX_MAP_CELLS >> SHIFT;
const OFF_GRID = -MAX_MAP_CELLS;

/** Whether the largest map would have this cell. */
export const isOnGrid = (x: number, y: number): boolean => ((x | y) & OFF_GRID) === 0;

/** A number for the chunk that holds a cell. */
export const chunkKey = (x: number, y: number): number => (y >> SHIFT) * CHUNKS_A_SIDE + (x >> SHIFT);

export interface ChunkPlace {
  readonly column: number;
  readonly row: number;
}

export const keyOfChunk = ({ column, row }: ChunkPlace): number => row * CHUNKS_A_SIDE + column;

export const chunkOfKey = (key: number): ChunkPlace => ({
  column: key % CHUNKS_A_SIDE,
  row: (key / CHUNKS_A_SIDE) | 0,
});

/** A chunk's top left cell. */
export const cornerOf = (key: number): Cell => ({
  x: (key % CHUNKS_A_SIDE) << SHIFT,
  y: (key / CHUNKS_A_SIDE) << SHIFT,
});

/** Where a cell's letter stands in its chunk's string. */
export const placeInChunk = (x: number, y: number): number => ((y & WITHIN) << SHIFT) + (x & WITHIN);

/** How many cells, itself among them, lie between a cell and the edge of its chunk in one of the four directions. */
export function cellsToChunkEdge(x: number, y: number, stepX: number, stepY: number): number {
  const along = (stepX === 0 ? y : x) & WITHIN;
  return stepX + stepY > 0 ? CHUNK - along : along + 1;
}

/** The keys of the chunks that hold any cell within some reach of one. */
export function chunksNear({ x, y }: Cell, reach: number): number[] {
  const last = MAX_MAP_CELLS - 1;
  const keys: number[] = [];
  for (let row = Math.max(0, y - reach) >> SHIFT; row <= Math.min(last, y + reach) >> SHIFT; row++) {
    for (let column = Math.max(0, x - reach) >> SHIFT; column <= Math.min(last, x + reach) >> SHIFT; column++) {
      keys.push(row * CHUNKS_A_SIDE + column);
    }
  }
  return keys;
}

/** A chunk and those that touch it. */
export const chunksAround = (key: number): number[] => chunksNear(cornerOf(key), CHUNK);

/** Sorts things by the chunk that each lies in, under its key. */
export function byChunk<T>(things: readonly T[], cellOf: (thing: T) => Cell): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const thing of things) {
    const { x, y } = cellOf(thing);
    const group = groups.get(chunkKey(x, y));
    if (group) group.push(thing);
    else groups.set(chunkKey(x, y), [thing]);
  }
  return groups;
}
