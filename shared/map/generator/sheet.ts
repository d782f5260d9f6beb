import type { Cell } from "../../engine/values.ts";
import { cellsBetween } from "../cells.ts";
import { SIGNS } from "./legend.ts";

export const plus = (cell: Cell, step: Cell, times = 1): Cell => ({
  x: cell.x + step.x * times,
  y: cell.y + step.y * times,
});

/** The cells of a rectangle, row by row. */
export const cellsOf = (corner: Cell, width: number, height: number): Cell[] =>
  cellsBetween(corner, plus(corner, { x: width - 1, y: height - 1 }));

/** A grid of a plan's letters. All beyond its edges is rock. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
  readonly #letters: string[];

  constructor(width: number, height: number, rows: readonly string[] = []) {
    this.width = width;
    this.height = height;
    this.cells = cellsOf({ x: 0, y: 0 }, width, height);
    this.#letters = this.cells.map(({ x, y }) => rows[y]?.[x] ?? SIGNS.rock);
  }

  holds({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  at(cell: Cell): string {
    return this.holds(cell) ? (this.#letters[cell.y * this.width + cell.x] as string) : SIGNS.rock;
  }

  isRock(cell: Cell): boolean {
    return this.at(cell) === SIGNS.rock;
  }

  set(letter: string, ...cells: readonly Cell[]): void {
    for (const cell of cells) if (this.holds(cell)) this.#letters[cell.y * this.width + cell.x] = letter;
  }

  find(...letters: readonly string[]): Cell[] {
    return this.cells.filter((cell) => letters.includes(this.at(cell)));
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.#letters.slice(y * this.width, (y + 1) * this.width).join(""),
    );
  }
}
