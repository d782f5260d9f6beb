import sharp from "sharp";
import type { Blueprint } from "../../shared/map/model.ts";
import type { Frame } from "../../shared/map/uvtt/grid.ts";
import { type Mask, PATCHES, TILE_CELLS } from "../picture-address.ts";
import { decode, encode, NIGHT, type Pixels } from "./pixels.ts";
import { type Area, resample } from "./resample.ts";

export interface CutTile extends Area {
  /** No `Buffer`, so that it can be moved to another thread. */
  readonly bytes: Uint8Array;
}

const JPEG_BLOCK = 8;
const MAX_CELL_PIXELS = 128;
/** The GM's browser holds every tile as a texture, at four bytes a pixel. */
const MAX_MAP_PIXELS = 40_000_000;

/** The pixels a side of a cell when a map is drawn. A whole number of JPEG blocks: see `encode`. */
export function cellPixels({ width, height }: Blueprint, wanted: number): number {
  const most = Math.min(MAX_CELL_PIXELS, Math.sqrt(MAX_MAP_PIXELS / (width * height)));
  return Math.min(Math.ceil(wanted / JPEG_BLOCK), Math.floor(most / JPEG_BLOCK)) * JPEG_BLOCK;
}

export async function cutTiles(source: Pixels, frame: Frame, map: Blueprint): Promise<CutTile[]> {
  const size = cellPixels(map, frame.cellWidth);
  const tiles: CutTile[] = [];
  for (let y = 0; y < map.height; y += TILE_CELLS) {
    for (let x = 0; x < map.width; x += TILE_CELLS) {
      const area = { x, y, width: Math.min(TILE_CELLS, map.width - x), height: Math.min(TILE_CELLS, map.height - y) };
      // One thing at a time: drawing the next tile meanwhile would take a second core from the tables.
      tiles.push({ ...area, bytes: new Uint8Array(await encode(resample(source, frame, area, size))) });
    }
  }
  return tiles;
}

/** A tile with all that is outside the mask painted over. Not one byte of it depends on a cell that is left out. */
export async function maskTile(bytes: Uint8Array, { columns, rows, divided }: Mask): Promise<Uint8Array> {
  const tile = await decode(sharp(bytes));
  const size = tile.width / columns / PATCHES;
  const paint = Buffer.alloc(size * 3, Uint8Array.of(NIGHT.r, NIGHT.g, NIGHT.b));
  const shows = (across: number, down: number): boolean => {
    const [column, row] = [Math.floor(across / PATCHES), Math.floor(down / PATCHES)];
    const patch = 1 << ((down % PATCHES) * PATCHES + (across % PATCHES));
    return (
      ((rows[row] ?? 0) & (1 << column)) !== 0 && ((divided.get(row * TILE_CELLS + column) ?? patch) & patch) !== 0
    );
  };
  for (let y = 0; y < tile.height; y++) {
    for (let across = 0; across < columns * PATCHES; across++) {
      if (!shows(across, Math.floor(y / size))) tile.data.set(paint, (y * tile.width + across * size) * 3);
    }
  }
  return encode(tile);
}
