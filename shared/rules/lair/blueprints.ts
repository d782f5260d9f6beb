import { ofScene } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { SceneId } from "../../engine/values.ts";
import { geometryOf } from "../../map/geometry.ts";
import { type Blueprint, chunkId, type Layout, type Terrain } from "../../map/model.ts";
import { layoutOf, wallsOf } from "../../map/terrain.ts";
import { mergeWalls } from "../../map/walls.ts";

/** Turns a scene back into a stage. Its creatures stay in it, and the original of its picture is the caller's to remove. */
export function clearMap(play: Play, scene: SceneId): void {
  if (!play.game.maps[scene]) return;
  play.remove("maps", scene);
  play.clearScene(scene);
}

export const terrainFrom = (scene: SceneId, chunks: Layout["chunks"]): Terrain[] =>
  chunks.map((chunk) => ({ id: chunkId(scene, chunk.column, chunk.row), scene, ...chunk }));

/** Replaces a scene's map with an unexplored one. It moves no creature. */
export function placeLayout(play: Play, scene: SceneId, layout: Layout): void {
  const { width, height, wallStyle, ambient, entrance } = layout;
  const placed = <T>(things: readonly T[], prefix: string): (T & { id: string; scene: SceneId })[] =>
    things.map((thing) => ({ id: play.newId(prefix), scene, ...thing }));
  clearMap(play, scene);
  play.put("maps", { id: scene, width, height, wallStyle, ambient, entrance, fog: true });
  play.put("terrain", ...terrainFrom(scene, layout.chunks));
  play.put("portals", ...placed(layout.portals, "p"));
  play.put("lights", ...placed(layout.lights, "l"));
  play.put("marks", ...placed(layout.marks, "m"));
}

/** A ready map is cut into chunks only once. */
const cut = memo(layoutOf);

export const placeBlueprint = (play: Play, scene: SceneId, blueprint: Blueprint): void =>
  placeLayout(play, scene, cut(blueprint));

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
    walls: mergeWalls(chunks.flatMap(wallsOf)),
    props: chunks.flatMap((chunk) => chunk.props),
    portals: ofScene(view.portals, scene).map(({ kind, line, open, locked }) => ({ kind, line, open, locked })),
    lights: ofScene(view.lights, scene).map(({ x, y, radius, color }) => ({ x, y, radius, color })),
    marks: ofScene(view.marks, scene).map(({ kind, x, y, text }) => ({ kind, x, y, text })),
    dens: [],
  };
}
