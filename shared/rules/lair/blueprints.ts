import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { MAX_MAP_CELLS, type SceneId } from "../../engine/values.ts";
import { byChunk, cellsBetween, cellsOfChunk, chunkKey } from "../../map/cells.ts";
import { geometryOf } from "../../map/geometry.ts";
import { type Blueprint, CHUNK, chunkId, ROCK, type Segment, type Terrain } from "../../map/model.ts";
import { cutAtGrid, mergeWalls, middleOf } from "../../map/segments.ts";

const PARTS = ["terrain", "sight", "portals", "glimpses", "lights", "marks", "drawings"] as const;

export const ofScene = <T extends { scene: SceneId | null }>(
  records: Readonly<Record<string, T>>,
  scene: SceneId,
): T[] => Object.values(records).filter((record) => record.scene === scene);

/** Turns a scene back into a stage. Its creatures stay in it, and its picture tiles are the caller's to remove. */
export function clearMap(play: Play, scene: SceneId): void {
  play.remove("maps", scene);
  for (const part of PARTS) {
    const records = ofScene<{ id: string; scene: SceneId }>(play.game[part], scene);
    play.remove(part, ...records.map(({ id }) => id));
  }
}

type Ground = Pick<Blueprint, "width" | "height" | "floor" | "walls" | "props">;

export const wallsByChunk = (walls: readonly Segment[]): Map<number, Segment[]> =>
  byChunk(
    walls.flatMap((wall) => cutAtGrid(wall, CHUNK)),
    middleOf,
  );

export function chunksOf(scene: SceneId, { width, height, floor, walls, props }: Ground): Terrain[] {
  const wallsIn = wallsByChunk(walls);
  const propsIn = byChunk(props, (prop) => prop);
  // A wall along the right or the lower edge can belong to a chunk that has no cell on the map.
  const last = (size: number): number => Math.floor(Math.min(size, MAX_MAP_CELLS - 1) / CHUNK);
  return cellsBetween({ x: 0, y: 0 }, { x: last(width), y: last(height) }).map(({ x: column, y: row }) => {
    const key = chunkKey(column * CHUNK, row * CHUNK);
    const letters = cellsOfChunk({ column, row }).map(({ x, y }) => floor[y]?.[x] ?? ROCK);
    const contents = { floor: letters.join(""), walls: wallsIn.get(key) ?? [], props: propsIn.get(key) ?? [] };
    return { id: chunkId(scene, column, row), scene, column, row, ...contents };
  });
}

/** Replaces a scene's map with an unexplored one. It moves no creature. */
export function placeBlueprint(play: Play, scene: SceneId, blueprint: Blueprint): void {
  const { width, height, wallStyle, ambient, entrance } = blueprint;
  const placed = <T>(things: readonly T[], prefix: string): (T & { id: string; scene: SceneId })[] =>
    things.map((thing) => ({ ...thing, id: play.newId(prefix), scene }));
  clearMap(play, scene);
  play.put("maps", { id: scene, width, height, wallStyle, ambient, entrance, fog: true });
  play.put("terrain", ...chunksOf(scene, blueprint));
  play.put("portals", ...placed(blueprint.portals, "p"));
  play.put("lights", ...placed(blueprint.lights, "l"));
  play.put("marks", ...placed(blueprint.marks, "m"));
}

/** A scene's map as it stands, or null for a stage. Dens are not kept once a map is placed. */
export function blueprintOf(view: View, scene: SceneId): Blueprint | null {
  const map = view.maps[scene];
  const geometry = geometryOf(view, scene);
  if (!map || !geometry) return null;
  const { width, height, wallStyle, ambient, entrance } = map;
  const chunks = ofScene(view.terrain, scene).sort((a, b) => a.row - b.row || a.column - b.column);
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => geometry.floorAt(x, y)).join("");
  return {
    name: view.scenes[scene]?.name ?? "",
    ...{ width, height, wallStyle, ambient, entrance },
    floor: Array.from({ length: height }, (_, y) => rowAt(y)),
    walls: mergeWalls(chunks.flatMap((chunk) => chunk.walls)),
    props: chunks.flatMap((chunk) => chunk.props),
    portals: ofScene(view.portals, scene).map(({ kind, line, open, locked }) => ({ kind, line, open, locked })),
    lights: ofScene(view.lights, scene).map(({ x, y, radius, color }) => ({ x, y, radius, color })),
    marks: ofScene(view.marks, scene).map(({ kind, x, y, text }) => ({ kind, x, y, text })),
    dens: [],
  };
}
