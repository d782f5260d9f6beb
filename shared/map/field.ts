import { memo } from "../engine/memo.ts";
import { type Cell, MAX_MAP_CELLS } from "../engine/values.ts";
import { cellKey, SIDEWAYS } from "./cells.ts";
import { type Geometry, stops } from "./geometry.ts";
import { isWalledUp } from "./lines.ts";
import type { Segment } from "./model.ts";
import { meets, WALL_RADIUS } from "./segments.ts";

/** A wedge of directions, as slopes: cells across for each cell ahead. */
type Wedge = readonly [low: number, high: number];

const EDGE = 1 + 1e-9;

/** The slopes that a wall hides from an eye: all between the two discs that cap its ends. Null if none are ahead. */
function shadowOf(wall: Segment, x: number, y: number, ahead: Cell): Wedge | null {
  let low = Infinity;
  let high = -Infinity;
  let first = 0;
  for (let end = 0; end < 4; end += 2) {
    const dx = (wall[end] as number) - x;
    const dy = (wall[end + 1] as number) - y;
    let angle = Math.atan2(dy * ahead.x - dx * ahead.y, dx * ahead.x + dy * ahead.y);
    // A wall that passes behind the eye has its ends on either side of the jump from π to −π.
    if (end === 0) first = angle;
    else if (Math.abs(angle - first) > Math.PI) angle += 2 * Math.PI * Math.sign(first);
    const spread = Math.asin(WALL_RADIUS / Math.sqrt(dx * dx + dy * dy));
    low = Math.min(low, angle - spread);
    high = Math.max(high, angle + spread);
  }
  const turn = Math.round((low + high) / (4 * Math.PI)) * 2 * Math.PI;
  if (low - turn > 1 || high - turn < -1) return null;
  return [Math.tan(Math.max(low - turn, -1)), Math.tan(Math.min(high - turn, 1))];
}

function without(open: readonly Wedge[], [from, to]: Wedge): Wedge[] {
  const left: Wedge[] = [];
  for (const wedge of open) {
    if (to <= wedge[0] || from >= wedge[1]) left.push(wedge);
    else {
      if (from > wedge[0]) left.push([wedge[0], from]);
      if (to < wedge[1]) left.push([to, wedge[1]]);
    }
  }
  return left;
}

/**
 * Sweeps a quarter of the field, row by row away from the eye. The walls of earlier rows have narrowed the open
 * wedges, so a cell in one needs testing only against the walls in and beside it, and no hidden cell is ever visited.
 */
function sweep(geometry: Geometry, eye: Cell, ahead: Cell, range: number, seen: number[]): void {
  const ray: Segment = [eye.x + 0.5, eye.y + 0.5, 0, 0];
  let open: readonly Wedge[] = [[-EDGE, EDGE]];
  for (let depth = 0; depth <= range && open.length > 0; depth++) {
    const rowX = eye.x + ahead.x * depth;
    const rowY = eye.y + ahead.y * depth;
    if (!geometry.contains(rowX, rowY)) return;
    const walls: Segment[] = [];
    let across = -Infinity;
    for (const [low, high] of open) {
      const reach = 0.5 + WALL_RADIUS;
      const last = Math.floor(Math.max(high * (depth - reach), high * (depth + reach)) + reach);
      across = Math.max(across, Math.ceil(Math.min(low * (depth - reach), low * (depth + reach)) - reach));
      for (; across <= last; across++) {
        for (const barrier of geometry.barriersIn(rowX - ahead.y * across, rowY + ahead.x * across)) {
          if (stops(barrier, "sight")) walls.push(barrier.line);
        }
      }
    }
    for (const [low, high] of open) {
      // Each diagonal belongs to one of the two quarters that it divides.
      for (let side = Math.max(1 - depth, Math.ceil(low * depth)); side <= high * depth; side++) {
        const x = rowX - ahead.y * side;
        const y = rowY + ahead.x * side;
        if (depth * depth + side * side > range * range || !geometry.contains(x, y)) continue;
        ray[2] = x + 0.5;
        ray[3] = y + 0.5;
        if (!endsAtWall(ray, walls)) seen.push(y * MAX_MAP_CELLS + x);
      }
    }
    for (const wall of walls) {
      const shadow = shadowOf(wall, ray[0], ray[1], ahead);
      if (shadow) open = without(open, shadow);
    }
  }
}

function endsAtWall(ray: Segment, walls: readonly Segment[]): boolean {
  for (const wall of walls) {
    if (Math.abs(wall[0] - ray[2]) < 1.6 && Math.abs(wall[1] - ray[3]) < 1.6 && meets(ray, wall)) return true;
  }
  return false;
}

/** The `cellKey` of each cell within range whose centre can be seen from the eye's. An eye in a wall sees no other. */
export function castField(geometry: Geometry, eye: Cell, range: number): number[] {
  if (!geometry.contains(eye.x, eye.y)) return [];
  const seen = [cellKey(eye)];
  if (!isWalledUp(geometry, eye, "sight")) for (const ahead of SIDEWAYS) sweep(geometry, eye, ahead, range, seen);
  return seen;
}

const REMEMBERED_FIELDS = 128;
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
