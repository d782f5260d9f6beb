import type { View } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { CHUNK, chunkId, type LairMap, ROCK, type Segment, type Terrain, UNKNOWN } from "../../../shared/map/model.ts";
import { wallsOf } from "../../../shared/map/terrain.ts";
import { type Box, cellBox, union } from "../maths.ts";
import { crosses } from "./segments.ts";

const byScene = memo((collection: Readonly<Record<string, { scene: SceneId | null }>>) => {
  const scenes = new Map<SceneId | null, object[]>();
  for (const record of Object.values(collection)) {
    if (!scenes.has(record.scene)) scenes.set(record.scene, []);
    scenes.get(record.scene)?.push(record);
  }
  return scenes;
});

export function inScene<T extends { scene: SceneId | null }>(
  collection: Readonly<Record<string, T>>,
  scene: SceneId,
): readonly T[] {
  return (byScene(collection).get(scene) ?? []) as T[];
}

/** The records of a chunked collection that touch a box. */
export function chunksIn<T>(collection: Readonly<Record<string, T>>, scene: SceneId, box: Box): T[] {
  const found: T[] = [];
  for (let row = Math.max(0, Math.floor(box.top / CHUNK)); row * CHUNK < box.bottom; row++) {
    for (let column = Math.max(0, Math.floor(box.left / CHUNK)); column * CHUNK < box.right; column++) {
      const chunk = collection[chunkId(scene, column, row)];
      if (chunk) found.push(chunk);
    }
  }
  return found;
}

type Letters = (x: number, y: number) => string;

/** Reads cells out of a few chunks, without building an id for each. */
export function lettersOf<T extends { column: number; row: number }>(
  chunks: readonly T[],
  read: (chunk: T) => string,
  missing: string,
): Letters {
  const placeOf = (column: number, row: number): number => row * 1024 + column;
  const letters = new Map(chunks.map((chunk) => [placeOf(chunk.column, chunk.row), read(chunk)]));
  return (x, y) =>
    letters.get(placeOf(Math.floor(x / CHUNK), Math.floor(y / CHUNK)))?.[
      (Math.floor(y) % CHUNK) * CHUNK + (Math.floor(x) % CHUNK)
    ] ?? missing;
}

const isVoid = (floor: string): boolean => floor === ROCK || floor === UNKNOWN;

export const wallsIn = (terrain: readonly Terrain[], box: Box): Segment[] =>
  terrain.flatMap((chunk) => wallsOf(chunk).filter((wall) => crosses(wall, box)));

export const boundsOf = (map: LairMap): Box => ({ left: 0, top: 0, right: map.width, bottom: map.height });

const joined = (a: Box | null, b: Box | null): Box | null => (a && b ? union(a, b) : (a ?? b));

const floorBox = memo(({ floor, column, row }: Terrain): Box | null =>
  [...floor].reduce<Box | null>((box, letter, i) => {
    const cell = { x: column * CHUNK + (i % CHUNK), y: row * CHUNK + Math.floor(i / CHUNK) };
    return isVoid(letter) ? box : joined(box, cellBox(cell));
  }, null),
);

const floorsBox = memo((terrain: readonly Terrain[]) => terrain.map(floorBox).reduce(joined, null));

/** The box around all the floor that this viewer knows of. */
export const knownBox = (view: View, scene: SceneId): Box | null => floorsBox(inScene(view.terrain, scene));
