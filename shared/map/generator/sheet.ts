import type { Cell } from "../../engine/values.ts";
import { cellsBetween } from "../cells.ts";
import { SIGNS } from "./legend.ts";

/** The cells of a rectangle, row by row. */
export const cellsOf = (corner: Cell, width: number, height: number): Cell[] =>
  cellsBetween(corner, { x: corner.x + width - 1, y: corner.y + height - 1 });

const ROCK_CODE = SIGNS.rock.charCodeAt(0);

/** A grid of a plan's letters. All beyond its edges is rock. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly #codes: Uint16Array;

  constructor(width: number, height: number, rows: readonly string[] = []) {
    this.width = width;
    this.height = height;
    this.#codes = new Uint16Array(width * height).fill(ROCK_CODE);
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < Math.min(width, row.length); x++) this.#codes[y * width + x] = row.charCodeAt(x);
    }
  }

  #holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  #codeAt(x: number, y: number): number {
    return this.#holds(x, y) ? (this.#codes[y * this.width + x] as number) : ROCK_CODE;
  }

  at({ x, y }: Cell): string {
    return String.fromCharCode(this.#codeAt(x, y));
  }

  isRock({ x, y }: Cell): boolean {
    return this.#codeAt(x, y) === ROCK_CODE;
  }

  set(letter: string, ...cells: readonly Cell[]): void {
    for (const { x, y } of cells) if (this.#holds(x, y)) this.#codes[y * this.width + x] = letter.charCodeAt(0);
  }

  /** The cells of each letter but rock, row by row. */
  byLetter(): Map<string, Cell[]> {
    const found = new Map<string, Cell[]>();
    for (const cell of this.open()) {
      const cells = found.get(this.at(cell));
      if (cells) cells.push(cell);
      else found.set(this.at(cell), [cell]);
    }
    return found;
  }

  /** The cells that are not rock, row by row. */
  open(): Cell[] {
    const cells: Cell[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (this.#codes[y * this.width + x] !== ROCK_CODE) cells.push({ x, y });
    }
    return cells;
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      Reflect.apply(String.fromCharCode, null, this.#codes.subarray(y * this.width, (y + 1) * this.width)),
    );
  }
}
