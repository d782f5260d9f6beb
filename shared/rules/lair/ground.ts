import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, MAX_MAP_CELLS, type SceneId } from "../../engine/values.ts";
import { byChunk, cellKey, cellsBetween, chunkOfKey, placeInChunk } from "../../map/cells.ts";
import {
  type Area,
  chunkId,
  type LairMap,
  MAX_THINGS,
  MAX_WALLS,
  type Point,
  type Segment,
  type Terrain,
} from "../../map/model.ts";
import { mergeWalls, withoutGaps } from "../../map/segments.ts";
import { ofScene, wallsByChunk } from "./blueprints.ts";

export const findMap = (view: View, scene: SceneId): LairMap => view.maps[scene] ?? refuse("This scene has no map.");

export function checkOnMap({ width, height }: LairMap, points: readonly Point[]): void {
  if (points.some(({ x, y }) => x > width || y > height)) refuse("That lies off the map.");
}

export function checkRoomFor(things: string, count: number): void {
  if (count >= MAX_THINGS) refuse(`A map holds at most ${MAX_THINGS.toLocaleString("en")} ${things}.`);
}

/** The cells of some areas that lie on the map, each once. */
export function cellsIn(map: LairMap, areas: readonly Area[]): Cell[] {
  const sizeOf = ({ from, to }: Area): number => (Math.abs(to.x - from.x) + 1) * (Math.abs(to.y - from.y) + 1);
  if (areas.reduce((sum, area) => sum + sizeOf(area), 0) > MAX_MAP_CELLS ** 2) {
    refuse(`One stroke covers at most ${MAX_MAP_CELLS}×${MAX_MAP_CELLS} cells.`);
  }
  const cells = areas.flatMap(({ from, to }) => cellsBetween(from, to));
  const onMap = cells.filter(({ x, y }) => x < map.width && y < map.height);
  if (onMap.length === 0) refuse("That lies off the map.");
  return [...new Map(onMap.map((cell) => [cellKey(cell), cell])).values()];
}

/** New versions of a map's chunks. A plan gathers them, so that it can refuse a map with too many walls. */
export class Groundwork {
  readonly #view: View;
  readonly #scene: SceneId;
  readonly #changed = new Map<string, Terrain>();

  constructor(view: View, scene: SceneId) {
    this.#view = view;
    this.#scene = scene;
  }

  /** `key` is a `chunkKey`. */
  change<Field extends "floor" | "walls" | "props">(
    key: number,
    field: Field,
    next: (now: Terrain[Field]) => Terrain[Field],
  ): void {
    const { column, row } = chunkOfKey(key);
    const id = chunkId(this.#scene, column, row);
    const chunk = this.#changed.get(id) ?? this.#view.terrain[id];
    if (!chunk) return;
    const value = next(chunk[field]);
    if (JSON.stringify(value) !== JSON.stringify(chunk[field])) this.#changed.set(id, { ...chunk, [field]: value });
  }

  lay(cells: readonly Cell[], letter: string): void {
    for (const [key, inChunk] of byChunk(cells, (cell) => cell)) {
      this.change(key, "floor", (floor) => {
        const letters = [...floor];
        for (const { x, y } of inChunk) letters[placeInChunk(x, y)] = letter;
        return letters.join("");
      });
    }
  }

  /** New walls join those that they continue, and leave every portal open. */
  build(walls: readonly Segment[], portals = ofScene(this.#view.portals, this.#scene)): void {
    const gaps = wallsByChunk(portals.map(({ line }) => line));
    for (const [key, added] of wallsByChunk(walls)) {
      this.change(key, "walls", (now) => mergeWalls([...now, ...withoutGaps(added, gaps.get(key) ?? [])]));
    }
  }

  breach(gaps: readonly Segment[]): void {
    for (const [key, inChunk] of wallsByChunk(mergeWalls(gaps))) {
      this.change(key, "walls", (now) => withoutGaps(now, inChunk));
    }
  }

  /** The chunks that differ. */
  done(): Terrain[] {
    const before = ofScene(this.#view.terrain, this.#scene);
    const walls = before.flatMap((chunk) => (this.#changed.get(chunk.id) ?? chunk).walls);
    // A wall that runs through several chunks is stored in pieces, and counts once.
    if (walls.length > MAX_WALLS && mergeWalls(walls).length > MAX_WALLS) {
      refuse(`A map holds at most ${MAX_WALLS.toLocaleString("en")} wall segments.`);
    }
    return [...this.#changed.values()];
  }
}

/** What an edit does to a map. */
export interface Works {
  readonly chunks: readonly Terrain[];
  readonly gone?: { readonly [Part in Removable]?: readonly { readonly id: string }[] };
}

const REMOVABLE = ["portals", "lights", "marks"] as const;
type Removable = (typeof REMOVABLE)[number];

export const isIdle = ({ chunks, gone }: Works): boolean =>
  chunks.length === 0 && REMOVABLE.every((part) => !gone?.[part]?.length);

export function carryOut(play: Play, { chunks, gone }: Works): void {
  if (chunks.length > 0) play.put("terrain", ...chunks);
  const idsOf = (part: Removable): string[] => gone?.[part]?.map(({ id }) => id) ?? [];
  for (const part of REMOVABLE) play.remove(part, ...idsOf(part));
  play.remove("glimpses", ...idsOf("portals"));
}
