import { memo } from "../engine/memo.ts";
import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { type Barrier, type BarriersByCell, OPEN_GROUND, stops } from "./barriers.ts";
import { CellSet } from "./cell-set.ts";
import { cellKey, SIDEWAYS, sameCell } from "./cells.ts";
import { cellsToChunkEdge, chunkKey, chunksNear, isOnGrid, placeInChunk } from "./chunks.ts";
import type { Geometry } from "./geometry.ts";
import { isWalledUp } from "./lines.ts";
import { CHUNK, type LairMap } from "./model.ts";
import { WALL_RADIUS } from "./segments.ts";
import { Shadows, Wedges } from "./shadows.ts";

/** How far a wall can reach from the centre of its cell, across or along a row. */
const REACH = 0.5 + WALL_RADIUS;

// Every sweep uses the same two.
const shadows = new Shadows();
const open = new Wedges();

/** Finds the shadows of the walls that one row has in its open wedges. */
function shadeRow(geometry: Geometry, eye: Cell, forward: Cell, depth: number): void {
  const rowX = (eye.x + forward.x * depth) | 0;
  const rowY = (eye.y + forward.y * depth) | 0;
  const stepX = -forward.y | 0;
  const stepY = forward.x;
  shadows.count = 0;
  let across = -MAX_MAP_CELLS;
  for (let at = 0; at < open.count; at++) {
    const low = open.lows[at] as number;
    const high = open.highs[at] as number;
    const last = Math.floor(high * depth + (Math.abs(high) + 1) * REACH) | 0;
    across = Math.max(across, Math.ceil(low * depth - (Math.abs(low) + 1) * REACH)) | 0;
    while (across <= last) {
      const x = (rowX + stepX * across) | 0;
      const y = (rowY + stepY * across) | 0;
      const byCell = isOnGrid(x, y) ? geometry.barriersOfChunk(chunkKey(x, y)) : OPEN_GROUND;
      const inChunk = Math.min(last - across + 1, cellsToChunkEdge(x, y, stepX, stepY));
      across += inChunk;
      if (byCell === OPEN_GROUND) continue;
      for (let left = inChunk, place = placeInChunk(x, y); left > 0; left--, place += stepY * CHUNK + stepX) {
        const barriers = byCell[place] as Barrier[];
        for (let index = 0; index < barriers.length; index++) {
          const barrier = barriers[index] as Barrier;
          if (stops(barrier, "sight")) shadows.add(barrier.line, eye, forward);
        }
      }
    }
  }
}

/** Adds a stretch of a row that has no walls, as far as it lies on the map. */
function addRow(map: LairMap, x: number, y: number, forward: Cell, first: number, last: number, seen: CellSet): void {
  const isReversed = forward.x - forward.y < 0;
  const from = isReversed ? -last | 0 : first;
  const to = isReversed ? -first | 0 : last;
  if (forward.x === 0) seen.addAcross(Math.max(0, x + from), Math.min(map.width - 1, x + to), y);
  else seen.addDown(x, Math.max(0, y + from), Math.min(map.height - 1, y + to));
}

/**
 * Sweeps a quarter of the field, row by row away from the eye. The walls of earlier rows have narrowed the open
 * wedges, so a cell in one needs testing only against the walls of its own row, and no hidden cell is ever visited.
 * Returns the depth at which it stopped.
 */
function sweep(geometry: Geometry, eye: Cell, forward: Cell, range: number, seen: CellSet): number {
  open.openWide();
  let depth = 0;
  for (; depth <= range && open.count > 0; depth++) {
    const rowX = (eye.x + forward.x * depth) | 0;
    const rowY = (eye.y + forward.y * depth) | 0;
    if (!geometry.contains(rowX, rowY)) break;
    shadeRow(geometry, eye, forward, depth);
    const widest = Math.sqrt(range * range - depth * depth);
    for (let at = 0; at < open.count; at++) {
      // Each diagonal belongs to one of the two quarters that it divides.
      const first = Math.ceil(Math.max(1 - depth, -widest, (open.lows[at] as number) * depth)) | 0;
      const last = Math.floor(Math.min(widest, (open.highs[at] as number) * depth)) | 0;
      if (shadows.count === 0) addRow(geometry.map, rowX, rowY, forward, first, last, seen);
      else {
        for (let side = first; side <= last; side++) {
          const x = (rowX - forward.y * side) | 0;
          const y = (rowY + forward.x * side) | 0;
          if (geometry.contains(x, y) && !shadows.fallOn(x, y, side / depth, eye)) seen.add(x, y);
        }
      }
    }
    if (shadows.count === 0) continue;
    open.narrow(shadows);
    open.dropSlivers(depth + 1, range);
  }
  return depth;
}

/** The cells within range whose centres can be seen from the eye's. An eye in a wall sees no other. */
export interface Field {
  readonly cells: CellSet;
  readonly map: LairMap;
  readonly eye: Cell;
  /** The chunks that the sweeps may have looked into, and the barriers that each had. */
  readonly chunks: readonly number[];
  readonly barriers: readonly BarriersByCell[];
}

export function castField(geometry: Geometry, { x, y }: Cell, range: number): Field {
  const eye = { x, y };
  const cells = new CellSet();
  let depth = 0;
  if (geometry.contains(x, y)) {
    cells.add(x, y);
    const quarters = isWalledUp(geometry, x, y, "sight") ? [] : SIDEWAYS;
    for (const forward of quarters) depth = Math.max(depth, sweep(geometry, eye, forward, range, cells));
  }
  const chunks = chunksNear(eye, depth).filter((key) => geometry.hasIndexed(key));
  return { cells, map: geometry.map, eye, chunks, barriers: chunks.map((key) => geometry.barriersOfChunk(key)) };
}

/** An earlier field of the same range if nothing within its reach has changed, or else a new one. */
export function recast(last: Field | undefined, geometry: Geometry, eye: Cell, range: number): Field {
  const holds =
    last?.map === geometry.map &&
    sameCell(last.eye, eye) &&
    last.chunks.every((key, index) => geometry.barriersOfChunk(key) === last.barriers[index]);
  return holds ? last : castField(geometry, eye, range);
}

const REMEMBERED_FIELDS = 32;
const fieldsOf = memo((_: LairMap) => new Map<number, Field>());

/** The cells of `castField`, remembering the fields that were asked for most lately. */
export function fieldOfView(geometry: Geometry, eye: Cell, range: number): CellSet {
  const fields = fieldsOf(geometry.map);
  const key = Math.round(range * 100) * MAX_MAP_CELLS ** 2 + cellKey(eye);
  const field = recast(fields.get(key), geometry, eye, range);
  fields.delete(key);
  if (fields.size >= REMEMBERED_FIELDS) fields.delete(fields.keys().next().value as number);
  fields.set(key, field);
  return field.cells;
}
