import { memo } from "../engine/memo.ts";
import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { cellKey, SIDEWAYS } from "./cells.ts";
import { type Barrier, type Geometry, stops } from "./geometry.ts";
import { isWalledUp } from "./lines.ts";
import type { Segment } from "./model.ts";
import { meets, WALL_RADIUS } from "./segments.ts";

const EDGE = 1 + 1e-9;
/** How far a wall can reach from the centre of its cell, across or along a row. */
const REACH = 0.5 + WALL_RADIUS;
const FULL_TURN = 8;

/** A direction as a number from −4 to 4 that grows with its angle. From −1 to 1 it is the slope, `across / ahead`. */
function bearing(ahead: number, across: number): number {
  if (ahead >= Math.abs(across)) return across / ahead;
  const sign = across < 0 ? -1 : 1;
  return -ahead >= Math.abs(across) ? sign * 4 + across / ahead : sign * 2 - ahead / across;
}

/** Of the bearings that are whole turns apart, the one nearest to another. */
const nearest = (value: number, to: number): number =>
  value - to > FULL_TURN / 2 ? value - FULL_TURN : to - value > FULL_TURN / 2 ? value + FULL_TURN : value;

/** The bearings that a wall hides from an eye: all between the tangents to the two discs that cap its ends. */
class Shadow {
  readonly wall: Segment;
  readonly low: number;
  readonly high: number;

  constructor(wall: Segment, eye: Cell, forward: Cell) {
    let low = Infinity;
    let high = -Infinity;
    for (let end = 0; end < 4; end += 2) {
      const dx = (wall[end] as number) - eye.x - 0.5;
      const dy = (wall[end + 1] as number) - eye.y - 0.5;
      const ahead = dx * forward.x + dy * forward.y;
      const across = dy * forward.x - dx * forward.y;
      const spread = WALL_RADIUS / Math.sqrt(dx * dx + dy * dy - WALL_RADIUS * WALL_RADIUS);
      const left = bearing(ahead + across * spread, across - ahead * spread);
      const right = bearing(ahead - across * spread, across + ahead * spread);
      // A wall that passes behind the eye has its ends on either side of the jump from 4 to −4.
      const first = end === 0 ? left : low;
      low = Math.min(low, nearest(left, first));
      high = Math.max(high, nearest(right, first));
    }
    const middle = (low + high) / 2;
    const shift = nearest(middle, 0) - middle;
    this.wall = wall;
    this.low = low + shift;
    this.high = high + shift;
  }
}

/** `open` holds the first and last slope of each wedge that is still in view, in order. */
function narrow(open: number[], { low, high }: Shadow): void {
  for (let at = open.length - 2; at >= 0; at -= 2) {
    const from = open[at] as number;
    const to = open[at + 1] as number;
    if (high <= from || low >= to) continue;
    if (low > from && high < to) open.splice(at + 1, 0, low, high);
    else if (low > from) open[at + 1] = low;
    else if (high < to) open[at] = high;
    else open.splice(at, 2);
  }
}

/** A sliver between two walls can pass between all the centres that are left, and need not be followed. */
function holdsCentre(low: number, high: number, fromDepth: number, range: number): boolean {
  const slope = Math.max(0, low, -high);
  const furthest = range / Math.sqrt(1 + slope * slope) + 1e-6;
  for (let depth = fromDepth; depth <= furthest; depth++) if (Math.ceil(low * depth) <= high * depth) return true;
  return false;
}

/**
 * Sweeps a quarter of the field, row by row away from the eye. The walls of earlier rows have narrowed the open
 * wedges, so a cell in one needs testing only against the walls of its own row, and no hidden cell is ever visited.
 */
function sweep(geometry: Geometry, eye: Cell, forward: Cell, range: number, seen: number[]): void {
  const open = [-EDGE, EDGE];
  for (let depth = 0; depth <= range && open.length > 0; depth++) {
    const rowX = (eye.x + forward.x * depth) | 0;
    const rowY = (eye.y + forward.y * depth) | 0;
    if (!geometry.contains(rowX, rowY)) return;
    const shadows: Shadow[] = [];
    let across = -MAX_MAP_CELLS;
    for (let at = 0; at < open.length; at += 2) {
      const low = open[at] as number;
      const high = open[at + 1] as number;
      const last = high * depth + (Math.abs(high) + 1) * REACH;
      across = Math.max(across, Math.ceil(low * depth - (Math.abs(low) + 1) * REACH)) | 0;
      for (; across <= last; across++) {
        const barriers = geometry.barriersIn((rowX - forward.y * across) | 0, (rowY + forward.x * across) | 0);
        for (let index = 0; index < barriers.length; index++) {
          const barrier = barriers[index] as Barrier;
          if (stops(barrier, "sight")) shadows.push(new Shadow(barrier.line, eye, forward));
        }
      }
    }
    const widest = Math.sqrt(range * range - depth * depth);
    for (let at = 0; at < open.length; at += 2) {
      // Each diagonal belongs to one of the two quarters that it divides.
      const first = Math.ceil(Math.max(1 - depth, -widest, (open[at] as number) * depth)) | 0;
      const last = Math.min(widest, (open[at + 1] as number) * depth);
      for (let side = first; side <= last; side++) {
        const x = (rowX - forward.y * side) | 0;
        const y = (rowY + forward.x * side) | 0;
        if (geometry.contains(x, y) && !isShaded(shadows, side / depth, eye, x, y)) seen.push(y * MAX_MAP_CELLS + x);
      }
    }
    for (let index = 0; index < shadows.length; index++) narrow(open, shadows[index] as Shadow);
    for (let at = shadows.length > 0 ? open.length - 2 : -1; at >= 0; at -= 2) {
      if (!holdsCentre(open[at] as number, open[at + 1] as number, depth + 1, range)) open.splice(at, 2);
    }
  }
}

/** A wall of the cell's own row may lie in its direction and yet beyond its centre. */
function isShaded(shadows: readonly Shadow[], slope: number, eye: Cell, x: number, y: number): boolean {
  for (let index = 0; index < shadows.length; index++) {
    const { wall, low, high } = shadows[index] as Shadow;
    if (slope > low && slope < high && meets([eye.x + 0.5, eye.y + 0.5, x + 0.5, y + 0.5], wall)) return true;
  }
  return false;
}

/** The `cellKey` of each cell within range whose centre can be seen from the eye's. An eye in a wall sees no other. */
export function castField(geometry: Geometry, eye: Cell, range: number): number[] {
  if (!geometry.contains(eye.x, eye.y)) return [];
  const seen = [cellKey(eye)];
  if (isWalledUp(geometry, eye, "sight")) return seen;
  for (const forward of SIDEWAYS) sweep(geometry, { x: eye.x, y: eye.y }, forward, range, seen);
  return seen;
}

const REMEMBERED_FIELDS = 48;
const fieldsOf = memo((_: Geometry) => new Map<number, readonly number[]>());

/** `castField`, remembering the fields that were asked for most lately. */
export function fieldOfView(geometry: Geometry, eye: Cell, range: number): readonly number[] {
  const fields = fieldsOf(geometry);
  const key = Math.round(range * 100) * MAX_MAP_CELLS ** 2 + cellKey(eye);
  const field = fields.get(key) ?? castField(geometry, eye, range);
  fields.delete(key);
  if (fields.size >= REMEMBERED_FIELDS) fields.delete(fields.keys().next().value as number);
  fields.set(key, field);
  return field;
}
