import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { MAX_MAP_CELLS, type SceneId } from "../../engine/values.ts";
import { CellSet } from "../../map/cell-set.ts";
import { type Geometry, geometryOf } from "../../map/geometry.ts";
import { type Area, type LairMap, MAX_THINGS, type Point, type Terrain } from "../../map/model.ts";

export const findGeometry = (view: View, scene: SceneId): Geometry =>
  geometryOf(view, scene) ?? refuse("This scene has no map.");

export const findMap = (view: View, scene: SceneId): LairMap => findGeometry(view, scene).map;

export function checkOnMap({ width, height }: LairMap, points: readonly Point[]): void {
  if (points.some(({ x, y }) => x > width || y > height)) refuse("That lies off the map.");
}

export function checkRoomFor(things: string, count: number): void {
  if (count >= MAX_THINGS) refuse(`A map holds at most ${MAX_THINGS.toLocaleString("en")} ${things}.`);
}

/** The cells of some areas that lie on the map. */
export function cellsIn(map: LairMap, areas: readonly Area[]): CellSet {
  const sizeOf = ({ from, to }: Area): number => (Math.abs(to.x - from.x) + 1) * (Math.abs(to.y - from.y) + 1);
  if (areas.reduce((sum, area) => sum + sizeOf(area), 0) > MAX_MAP_CELLS ** 2) {
    refuse(`One stroke covers at most ${MAX_MAP_CELLS}×${MAX_MAP_CELLS} cells.`);
  }
  const cells = new CellSet();
  for (const { from, to } of areas) {
    const right = Math.min(map.width - 1, Math.max(from.x, to.x));
    const bottom = Math.min(map.height - 1, Math.max(from.y, to.y));
    for (let y = Math.min(from.y, to.y); y <= bottom; y++) cells.addAcross(Math.min(from.x, to.x), right, y);
  }
  return cells.keys.length > 0 ? cells : refuse("That lies off the map.");
}

/** What an edit does to a map. */
export interface Works {
  readonly chunks: readonly Terrain[];
  readonly gone?: { readonly [Part in Removable]?: readonly { readonly id: string }[] };
}

const REMOVABLE = ["portals", "lights", "marks"] as const;
type Removable = (typeof REMOVABLE)[number];

/** Refuses an edit that would change nothing. */
export const unlessIdle = (works: Works, reason: string): Works =>
  works.chunks.length > 0 || REMOVABLE.some((part) => works.gone?.[part]?.length) ? works : refuse(reason);

export function carryOut(play: Play, { chunks, gone }: Works): void {
  if (chunks.length > 0) play.put("terrain", ...chunks);
  const idsOf = (part: Removable): string[] => gone?.[part]?.map(({ id }) => id) ?? [];
  for (const part of REMOVABLE) play.remove(part, ...idsOf(part));
  play.remove("glimpses", ...idsOf("portals"));
}
