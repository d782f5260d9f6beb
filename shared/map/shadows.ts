import type { Cell } from "../engine/values.ts";
import type { Segment } from "./model.ts";
import { meets, WALL_RADIUS } from "./segments.ts";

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

/** The bearings that each of some walls hides from an eye: all between the tangents to the discs that cap its ends. */
export class Shadows {
  count = 0;
  readonly lows: number[] = [];
  readonly highs: number[] = [];
  readonly #walls: Segment[] = [];

  add(wall: Segment, eye: Cell, forward: Cell): void {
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
    this.#walls[this.count] = wall;
    this.lows[this.count] = low + shift;
    this.highs[this.count++] = high + shift;
  }

  /** A wall of the cell's own row may lie in its direction and yet beyond its centre. */
  fallOn(x: number, y: number, slope: number, eye: Cell): boolean {
    for (let index = 0; index < this.count; index++) {
      if (slope <= (this.lows[index] as number) || slope >= (this.highs[index] as number)) continue;
      if (meets([eye.x + 0.5, eye.y + 0.5, x + 0.5, y + 0.5], this.#walls[index] as Segment)) return true;
    }
    return false;
  }
}

const EDGE = 1 + 1e-9;

/** The wedges of a quarter of a field that are still in view, in order, each by its first and last slope. */
export class Wedges {
  count = 0;
  readonly lows: number[] = [];
  readonly highs: number[] = [];

  openWide(): void {
    this.count = 1;
    this.lows[0] = -EDGE;
    this.highs[0] = EDGE;
  }

  narrow(shadows: Shadows): void {
    const { lows, highs } = this;
    for (let index = 0; index < shadows.count; index++) {
      const low = shadows.lows[index] as number;
      const high = shadows.highs[index] as number;
      for (let at = this.count - 1; at >= 0; at--) {
        const from = lows[at] as number;
        const to = highs[at] as number;
        if (high <= from || low >= to) continue;
        if (low > from && high < to) {
          this.#double(at);
          highs[at] = low;
          lows[at + 1] = high;
        } else if (low > from) highs[at] = low;
        else if (high < to) lows[at] = high;
        else this.#drop(at);
      }
    }
  }

  /** A sliver between two walls can pass between all the centres that are left, and need not be followed. */
  dropSlivers(fromDepth: number, range: number): void {
    for (let at = this.count - 1; at >= 0; at--) {
      const low = this.lows[at] as number;
      const high = this.highs[at] as number;
      const slope = Math.max(0, low, -high);
      const furthest = range / Math.sqrt(1 + slope * slope) + 1e-6;
      let depth = fromDepth;
      while (depth <= furthest && Math.ceil(low * depth) > high * depth) depth++;
      if (depth > furthest) this.#drop(at);
    }
  }

  #double(wedge: number): void {
    for (let at = this.count++; at > wedge; at--) this.#copy(at - 1, at);
  }

  #drop(wedge: number): void {
    for (let at = wedge + 1; at < this.count; at++) this.#copy(at, at - 1);
    this.count--;
  }

  #copy(from: number, to: number): void {
    this.lows[to] = this.lows[from] as number;
    this.highs[to] = this.highs[from] as number;
  }
}
