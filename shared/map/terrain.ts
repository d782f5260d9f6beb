import { memo } from "../engine/memo.ts";
import { MAX_MAP_CELLS } from "../engine/values.ts";
import { cellAt, cellOfPiece, cellsBetween } from "./cells.ts";
import { byChunk, keyOfChunk } from "./chunks.ts";
import { type Blueprint, CHUNK, type Layout, ROCK, type Segment, type Terrain } from "./model.ts";
import { cutAtGrid } from "./segments.ts";

export const wallsOf = memo(({ walls }: Terrain): readonly Segment[] => JSON.parse(walls));

/** As `Terrain.walls` holds them. */
export const wallsAsText = (walls: readonly Segment[]): string => JSON.stringify(walls);

export function wallsByChunk(walls: readonly Segment[]): Map<number, Segment[]> {
  const pieces: Segment[] = [];
  for (const wall of walls) for (const piece of cutAtGrid(wall, CHUNK)) pieces.push(piece);
  return byChunk(pieces, cellOfPiece);
}

type Ground = Pick<Blueprint, "width" | "height" | "floor" | "walls" | "props">;

export function chunksOf({ width, height, floor, walls, props }: Ground): Layout["chunks"] {
  const wallsIn = wallsByChunk(walls);
  const propsIn = byChunk(props, cellAt);
  // A wall along the right or the lower edge can belong to a chunk that has no cell on the map.
  const last = (size: number): number => Math.floor(Math.min(size, MAX_MAP_CELLS - 1) / CHUNK);
  return cellsBetween({ x: 0, y: 0 }, { x: last(width), y: last(height) }).map(({ x: column, y: row }) => {
    const key = keyOfChunk({ column, row });
    const lines: string[] = [];
    for (let y = row * CHUNK; y < (row + 1) * CHUNK; y++) {
      lines.push((floor[y] ?? "").slice(column * CHUNK, (column + 1) * CHUNK).padEnd(CHUNK, ROCK));
    }
    const contents = {
      floor: lines.join(""),
      walls: wallsAsText(wallsIn.get(key) ?? []),
      props: propsIn.get(key) ?? [],
    };
    return { column, row, ...contents };
  });
}

export function layoutOf(blueprint: Blueprint): Layout {
  const { width, height, wallStyle, ambient, entrance, portals, lights, marks } = blueprint;
  return { width, height, wallStyle, ambient, entrance, portals, lights, marks, chunks: chunksOf(blueprint) };
}
