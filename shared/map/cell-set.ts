import { chunkKey, cornerOf, isOnGrid } from "./chunks.ts";
import { CHUNK } from "./model.ts";

/** Some cells of one chunk: a number for each row, with the leftmost cell in the lowest bit. */
export type Rows = readonly number[];

const WITHIN = CHUNK - 1;
export const FULL_ROW = 2 ** CHUNK - 1;
export const NO_ROWS: Rows = Array.from({ length: CHUNK }, () => 0);

/** The bits of a row from one place in it to another, both included. Either may lie outside the chunk. */
export const span = (from: number, to: number): number =>
  to < from || to < 0 || from > WITHIN ? 0 : (2 << Math.min(to, WITHIN)) - (1 << Math.max(from, 0));

const isBlank = (rows: Rows): boolean => rows.every((bits) => bits === 0);
export const isFull = (rows: Rows): boolean => rows.every((bits) => bits === FULL_ROW);
export const inverted = (rows: Rows): Rows => rows.map((bits) => bits ^ FULL_ROW);
export const joined = (a: Rows, b: Rows): Rows => (b === NO_ROWS ? a : a.map((bits, row) => bits | (b[row] as number)));
export const hasBit = (rows: Rows, x: number, y: number): boolean =>
  (((rows[y & WITHIN] as number) >> (x & WITHIN)) & 1) === 1;
export const sameRows = (a: Rows, b: Rows): boolean => a === b || a.every((bits, row) => bits === b[row]);

/** The cells of a chunk's string that have one letter. */
export function rowsWith(letters: string, letter: string): Rows {
  const code = letter.charCodeAt(0);
  return NO_ROWS.map((_, row) => {
    let bits = 0;
    for (let at = 0; at < CHUNK; at++) if (letters.charCodeAt(row * CHUNK + at) === code) bits |= 1 << at;
    return bits;
  });
}

const codes: number[] = Array.from({ length: CHUNK * CHUNK }, () => 0);

/** A chunk's string with one letter written over some of its cells. */
export function withLetter(letters: string, rows: Rows, letter: string): string {
  const code = letter.charCodeAt(0);
  for (let row = 0, place = 0; row < CHUNK; row++) {
    const bits = rows[row] as number;
    for (let at = 0; at < CHUNK; at++, place++) codes[place] = (bits >> at) & 1 ? code : letters.charCodeAt(place);
  }
  return String.fromCharCode.apply(null, codes);
}

/** Cells as one bit each, so that a whole row of a chunk is joined or cut at once. */
export class CellSet {
  /** The key of each chunk that has any. */
  readonly keys: number[] = [];
  readonly #rows: (number[] | undefined)[] = [];

  rowsOf(key: number): Rows {
    return this.#rows[key] ?? NO_ROWS;
  }

  has(x: number, y: number): boolean {
    return isOnGrid(x, y) && hasBit(this.rowsOf(chunkKey(x, y)), x, y);
  }

  add(x: number, y: number): void {
    this.addRow(chunkKey(x, y), y & WITHIN, 1 << (x & WITHIN));
  }

  addAcross(left: number, right: number, y: number): void {
    for (let x = left & ~WITHIN; x <= right; x += CHUNK)
      this.addRow(chunkKey(x, y), y & WITHIN, span(left - x, right - x));
  }

  addDown(x: number, top: number, bottom: number): void {
    for (let y = top; y <= bottom; ) {
      const rows = this.#rowsToChange(chunkKey(x, y));
      for (const end = Math.min(bottom, y | WITHIN); y <= end; y++) {
        rows[y & WITHIN] = (rows[y & WITHIN] as number) | (1 << (x & WITHIN));
      }
    }
  }

  addRow(key: number, row: number, bits: number): void {
    if (bits === 0) return;
    const rows = this.#rowsToChange(key);
    rows[row] = (rows[row] as number) | bits;
  }

  #rowsToChange(key: number): number[] {
    let rows = this.#rows[key];
    if (!rows) {
      rows = NO_ROWS.slice();
      this.#rows[key] = rows;
      this.keys.push(key);
    }
    return rows;
  }

  addRows(key: number, rows: Rows): void {
    for (let row = 0; row < CHUNK; row++) this.addRow(key, row, rows[row] as number);
  }

  /** Takes a new chunk's rows without a copy, so nothing may be added to that chunk afterwards. */
  share(key: number, rows: Rows): void {
    if (isBlank(rows)) return;
    this.#rows[key] = rows as number[];
    this.keys.push(key);
  }

  /** Those of its cells that are among some rows of each chunk. */
  among(rowsOf: (key: number) => Rows): CellSet {
    const kept = new CellSet();
    for (const key of this.keys) {
      const wanted = rowsOf(key);
      kept.share(
        key,
        this.rowsOf(key).map((bits, row) => bits & (wanted[row] as number)),
      );
    }
    return kept;
  }

  /** Row by row within each chunk. */
  eachCell(visit: (x: number, y: number) => void, keys: readonly number[] = this.keys): void {
    for (const key of keys) {
      const { x, y } = cornerOf(key);
      this.rowsOf(key).forEach((bits, row) => {
        for (let left = bits; left !== 0; left &= left - 1) visit(x + 31 - Math.clz32(left & -left), y + row);
      });
    }
  }

  /** The keys of the chunks that hold one of its cells, or a cell beside one. */
  keysBeside(): Set<number> {
    const keys = new Set(this.keys);
    for (const key of this.keys) {
      const { x, y } = cornerOf(key);
      const rows = this.rowsOf(key);
      const columns = rows.reduce((all, bits) => all | bits);
      const add = (bits: number | undefined, x: number, y: number): unknown =>
        bits && isOnGrid(x, y) && keys.add(chunkKey(x, y));
      add(columns & 1, x - 1, y);
      add(columns >> WITHIN, x + CHUNK, y);
      add(rows[0], x, y - 1);
      add(rows[WITHIN], x, y + CHUNK);
    }
    return keys;
  }

  /** Its cells that have a side on a cell which it lacks, and those along its chunks' edges. */
  rim(): CellSet {
    const inner = (rows: Rows, row: number, bits: number): number =>
      (bits << 1) & (bits >> 1) & (rows[row - 1] ?? 0) & (rows[row + 1] ?? 0);
    return this.among((key) => this.rowsOf(key).map((bits, row, rows) => ~inner(rows, row, bits)));
  }
}
