import { MAX_MAP_CELLS } from "../../engine/values.ts";
import { SIGNS } from "./legend.ts";

/** A cell as its `cellKey`, or a step as the difference of two, so that a step is an addition and makes no object. */
export type Spot = number;

export const DOWN: Spot = MAX_MAP_CELLS;
/** In the order of `SIDEWAYS`. */
export const SIDES: readonly Spot[] = [1, DOWN, -1, -DOWN];

export const spotAt = (x: number, y: number): Spot => y * DOWN + x;
export const xOf = (spot: Spot): number => spot & (DOWN - 1);
export const yOf = (spot: Spot): number => (spot / DOWN) | 0;

/** The cells of a rectangle, row by row. */
export function spotsOf(corner: Spot, width: number, height: number): Spot[] {
  const spots: Spot[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) spots.push(corner + spotAt(x, y));
  return spots;
}

export const squareAround = (centre: Spot, reach: number): Spot[] =>
  spotsOf(centre - spotAt(reach, reach), 2 * reach + 1, 2 * reach + 1);

const ROCK_CODE = SIGNS.rock.charCodeAt(0);

/** A grid of a plan's letters, narrower than the largest map. All beyond its edges is rock. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly #codes: Uint16Array;

  constructor(width: number, height: number, rows: readonly string[] = []) {
    this.width = width;
    this.height = height;
    this.#codes = new Uint16Array(DOWN * height).fill(ROCK_CODE);
    rows.forEach((row, y) => {
      for (let x = 0; x < Math.min(width, row.length); x++) this.#codes[spotAt(x, y)] = row.charCodeAt(x);
    });
  }

  #codeAt(spot: Spot): number {
    return spot >= 0 && spot < this.#codes.length ? (this.#codes[spot] as number) : ROCK_CODE;
  }

  at(spot: Spot): string {
    return String.fromCharCode(this.#codeAt(spot));
  }

  isRock(spot: Spot): boolean {
    return this.#codeAt(spot) === ROCK_CODE;
  }

  set(letter: string, spot: Spot): void {
    this.#codes[spot] = letter.charCodeAt(0);
  }

  setAll(letter: string, spots: readonly Spot[]): void {
    for (const spot of spots) this.set(letter, spot);
  }

  /** The cells of each letter but rock, row by row, under its code. */
  byLetter(): Spot[][] {
    const found: Spot[][] = [];
    for (const spot of this.open()) {
      const code = this.#codeAt(spot);
      found[code] ??= [];
      found[code].push(spot);
    }
    return found;
  }

  /** The cells that are not rock, row by row. */
  open(): Spot[] {
    const spots: Spot[] = [];
    for (let start = 0; start < this.#codes.length; start += DOWN) {
      for (let spot = start; spot < start + this.width; spot++) if (!this.isRock(spot)) spots.push(spot);
    }
    return spots;
  }

  rows(): string[] {
    const codes: number[] = [];
    return Array.from({ length: this.height }, (_, y) => {
      for (let x = 0; x < this.width; x++) codes[x] = this.#codes[spotAt(x, y)] as number;
      return String.fromCharCode.apply(null, codes);
    });
  }
}
