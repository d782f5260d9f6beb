import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { CHUNK, type Point, PROPS, type Prop } from "./model.ts";

/** The four sides first, then the four corners. */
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

/** In cells. A diagonal counts as one (C2). */
export const cellDistance = (a: Cell, b: Cell): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export const centreOf = ({ x, y }: Cell): Point => ({ x: x + 0.5, y: y + 0.5 });

const clamped = (value: number): number => Math.max(0, Math.min(MAX_MAP_CELLS - 1, Math.floor(value)));

/** A point on a grid line belongs to the cell right of it or below it. */
export const cellAt = ({ x, y }: Point): Cell => ({ x: clamped(x), y: clamped(y) });

/** A number for each cell, to key a Map or a Set. */
export const cellKey = ({ x, y }: Cell): number => y * MAX_MAP_CELLS + x;

export const xOfKey = (key: number): number => key % MAX_MAP_CELLS;
export const yOfKey = (key: number): number => (key / MAX_MAP_CELLS) | 0;

const CHUNKS_A_SIDE = (MAX_MAP_CELLS / CHUNK) | 0;

export const CHUNK_COUNT = CHUNKS_A_SIDE * CHUNKS_A_SIDE;
/** CHUNK is a power of two, so whole-number shifts find a cell. */
const SHIFT = Math.log2(CHUNK) | 0;

/** A number for the chunk that holds a cell. */
export const chunkKey = (x: number, y: number): number => (y >> SHIFT) * CHUNKS_A_SIDE + (x >> SHIFT);

export const chunkOfKey = (key: number): { column: number; row: number } => ({
  column: key % CHUNKS_A_SIDE,
  row: Math.floor(key / CHUNKS_A_SIDE),
});

/** Where a cell's letter stands in its chunk's string. */
export const placeInChunk = (x: number, y: number): number => ((y & (CHUNK - 1)) << SHIFT) + (x & (CHUNK - 1));

/** Every cell of a chunk, in the order of its string. */
export const cellsOfChunk = ({ column, row }: { column: number; row: number }): Cell[] =>
  cellsBetween({ x: column * CHUNK, y: row * CHUNK }, { x: (column + 1) * CHUNK - 1, y: (row + 1) * CHUNK - 1 });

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
  const [width, height] = PROPS[prop.kind].size;
  const angle = (prop.turn * Math.PI) / 180;
  const along = (x - prop.x) * Math.cos(angle) + (y - prop.y) * Math.sin(angle);
  const across = (y - prop.y) * Math.cos(angle) - (x - prop.x) * Math.sin(angle);
  // A centre that lies just on its edge is beside the prop, not under it.
  return Math.abs(along) < width / 2 - 0.01 && Math.abs(across) < height / 2 - 0.01;
}

/** The cells whose centres a prop covers. */
export const cellsUnder = (prop: Prop): Cell[] =>
  cellsAround(prop, 2).filter((cell) => propCovers(prop, centreOf(cell)));

/** Sorts things by the chunk that each lies in, under its `chunkKey`. */
export function byChunk<T>(things: Iterable<T>, placeOf: (thing: T) => Point): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const thing of things) {
    const { x, y } = cellAt(placeOf(thing));
    const group = groups.get(chunkKey(x, y));
    if (group) group.push(thing);
    else groups.set(chunkKey(x, y), [thing]);
  }
  return groups;
}

/** Cells as one flag each, in the order of their chunk's string. */
export class CellSet {
  /** The `chunkKey` of each chunk that has any. */
  readonly keys: number[] = [];
  readonly #flags: (Uint8Array | undefined)[] = new Array(CHUNK_COUNT);

  flagsOf(key: number): Uint8Array | undefined {
    return this.#flags[key];
  }

  has(x: number, y: number): boolean {
    return this.#flags[chunkKey(x, y)]?.[placeInChunk(x, y)] === 1;
  }

  add(x: number, y: number): void {
    const key = chunkKey(x, y);
    let flags = this.#flags[key];
    if (!flags) {
      flags = new Uint8Array(CHUNK * CHUNK);
      this.#flags[key] = flags;
      this.keys.push(key);
    }
    flags[placeInChunk(x, y)] = 1;
  }
}
