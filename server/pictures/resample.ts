import type { Frame } from "../../shared/map/uvtt/grid.ts";
import { NIGHT, type Pixels } from "./pixels.ts";

/** A rectangle of a map, in cells. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One pixel of the result along one axis: the share that it takes of each source pixel from `first` on. */
interface Blend {
  readonly first: number;
  readonly shares: readonly number[];
}

/** Averages by area, and never across the edge of a cell. Pixels past the picture's end get no blend. */
function blends(start: number, cell: number, cells: number, size: number, limit: number): Blend[] {
  const result: Blend[] = [];
  for (let index = 0; index < cells; index++) {
    const from = Math.round(start + index * cell);
    const length = Math.max(1, Math.round(start + (index + 1) * cell) - from);
    // Positions count in 1/size of a source pixel, which keeps them whole.
    for (let low = from * size; low < (from + length) * size; low += length) {
      const high = low + length;
      if (high > limit * size) return result;
      const first = Math.floor(low / size);
      const shares: number[] = [];
      for (let at = first * size; at < high; at += size) {
        shares.push((Math.min(high, at + size) - Math.max(low, at)) / length);
      }
      result.push({ first, shares });
    }
  }
  return result;
}

/**
 * Draws an area of a map at `size` pixels a cell. sharp's kernels reach into the next cell, which a player may not
 * have explored; here each cell is made from its own pixels alone.
 */
export function resample(source: Pixels, frame: Frame, area: Area, size: number): Pixels {
  const { cellWidth, cellHeight } = frame;
  const columns = blends(frame.left + area.x * cellWidth, cellWidth, area.width, size, source.width);
  const rows = blends(frame.top + area.y * cellHeight, cellHeight, area.height, size, source.height);
  const [width, height] = [area.width * size, area.height * size];
  const data = Buffer.alloc(width * height * 3, Uint8Array.of(NIGHT.r, NIGHT.g, NIGHT.b));
  const [leftmost, rightmost] = [columns[0], columns.at(-1)];
  if (!leftmost || !rightmost) return { data, width, height };

  const band = new Float32Array((rightmost.first + rightmost.shares.length - leftmost.first) * 3);
  rows.forEach((row, y) => {
    band.fill(0);
    row.shares.forEach((share, down) => {
      addRow(band, source.data, ((row.first + down) * source.width + leftmost.first) * 3, share);
    });
    writeRow(data, y * width * 3, band, columns, leftmost.first);
  });
  return { data, width, height };
}

function addRow(band: Float32Array, source: Uint8Array, start: number, share: number): void {
  for (let index = 0; index < band.length; index++) {
    band[index] = (band[index] as number) + (source[start + index] as number) * share;
  }
}

function writeRow(out: Uint8Array, start: number, band: Float32Array, columns: readonly Blend[], origin: number): void {
  let to = start;
  for (const { first, shares } of columns) {
    let from = (first - origin) * 3;
    let red = 0.5;
    let green = 0.5;
    let blue = 0.5;
    for (let index = 0; index < shares.length; index++) {
      const share = shares[index] as number;
      red += (band[from++] as number) * share;
      green += (band[from++] as number) * share;
      blue += (band[from++] as number) * share;
    }
    out[to++] = red;
    out[to++] = green;
    out[to++] = blue;
  }
}
