import type { Cell } from "../engine/values.ts";
import { ROCK, type Segment } from "./model.ts";

/** The side that two neighbouring cells share. */
export function edgeBetween(a: Cell, b: Cell): Segment {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return a.y === b.y ? [x, y, x, y + 1] : [x, y, x + 1, y];
}

/** Sides of cells, given row by row, of which those that continue each other become one segment. */
export class Sides {
  readonly segments: Segment[] = [];
  /** The latest on each grid line. */
  readonly #upright: (Segment | undefined)[] = [];
  readonly #level: (Segment | undefined)[] = [];

  addLeftOf(x: number, y: number): void {
    this.#upright[x] = this.#extend(this.#upright[x], x, y, x, y + 1);
  }

  addTopOf(x: number, y: number): void {
    this.#level[y] = this.#extend(this.#level[y], x, y, x + 1, y);
  }

  #extend(last: Segment | undefined, x: number, y: number, toX: number, toY: number): Segment {
    const run: Segment = last && last[2] === x && last[3] === y ? last : [x, y, x, y];
    if (run !== last) this.segments.push(run);
    run[2] = toX;
    run[3] = toY;
    return run;
  }
}

const ROCK_CODE = ROCK.charCodeAt(0);
const isFloor = (row: string, x: number): boolean => x >= 0 && x < row.length && row.charCodeAt(x) !== ROCK_CODE;

/** The walls round a floor plan, wherever floor meets rock or the plan's edge, but for any cell that `isBare`. */
export function outlineWalls(floor: readonly string[], isBare?: (x: number, y: number) => boolean): Segment[] {
  const sides = new Sides();
  for (let y = 0; y <= floor.length; y++) {
    const [above, row] = [floor[y - 1] ?? "", floor[y] ?? ""];
    for (let x = 0; x <= Math.max(above.length, row.length); x++) {
      const here = isFloor(row, x);
      if (here !== isFloor(row, x - 1) && !isBare?.(here ? x : x - 1, y)) sides.addLeftOf(x, y);
      if (here !== isFloor(above, x) && !isBare?.(x, here ? y : y - 1)) sides.addTopOf(x, y);
    }
  }
  return sides.segments;
}
