import type { View } from "../engine/game.ts";
import { isShallowEqual, memo } from "../engine/memo.ts";
import { scenePart } from "../engine/per-scene.ts";
import type { SceneId } from "../engine/values.ts";
import { type Barrier, type BarriersByCell, barriersByCell, barriersOfPortal, NO_BARRIERS } from "./barriers.ts";
import { CellSet, FULL_ROW, hasBit, joined, NO_ROWS, type Rows, rowsWith, span } from "./cell-set.ts";
import { cellOfPiece, cellsUnder } from "./cells.ts";
import { byChunk, chunkKey, chunkOfKey, chunksAround, cornerOf, isOnGrid, placeInChunk } from "./chunks.ts";
import { CHUNK, chunkId, type LairMap, PROPS, ROCK, type Terrain, UNKNOWN } from "./model.ts";
import { wallsOf } from "./terrain.ts";

/** What one chunk holds. It is the same object for as long as that is, whatever changes elsewhere on the map. */
interface Sector {
  readonly terrain: Terrain | undefined;
  readonly portals: readonly Barrier[];
  barriers: BarriersByCell | undefined;
  region: Region | undefined;
}

/** What follows from one chunk and those around it. It is the same object for as long as all of theirs are. */
export interface Region {
  /** Their sectors' terrain and portals. */
  readonly sources: readonly unknown[];
  /** Rock, and whatever lies off the map or under a solid prop, which may stand in the next chunk. */
  solid: Rows | undefined;
  /** For `exitsFrom` to fill in. */
  exits: Uint8Array | undefined;
}

const latestSectors = memo((_: LairMap): (Sector | undefined)[] => []);

const underSolidProps = memo((props: Terrain["props"]) => {
  const cells = new CellSet();
  for (const prop of props) if (PROPS[prop.kind].solid) for (const { x, y } of cellsUnder(prop)) cells.add(x, y);
  return cells;
});

const portalsByChunk = memo((portals: View["portals"]) =>
  byChunk(Object.values(portals).flatMap(barriersOfPortal), ({ line }) => cellOfPiece(line)),
);

/** One scene's walls, portals and floors by cell. Each chunk is indexed when it is first asked about. */
export class Geometry {
  readonly map: LairMap;
  readonly terrain: View["terrain"];
  readonly portals: View["portals"];
  readonly #sectors: (Sector | undefined)[] = [];
  readonly #barriers: (BarriersByCell | undefined)[] = [];
  readonly #regions: (Region | undefined)[] = [];

  constructor(map: LairMap, terrain: View["terrain"], portals: View["portals"]) {
    this.map = map;
    this.terrain = terrain;
    this.portals = portals;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
  }

  /** A letter of `FLOORS`, or ROCK or UNKNOWN. A game has every chunk of its maps, so a missing one is unexplored. */
  floorAt(x: number, y: number): string {
    if (!this.contains(x, y)) return ROCK;
    return this.#sector(chunkKey(x, y)).terrain?.floor[placeInChunk(x, y)] ?? UNKNOWN;
  }

  hasChunk(key: number): boolean {
    return this.#sector(key).terrain !== undefined;
  }

  rockIn(key: number): Rows {
    const { terrain } = this.#sector(key);
    return terrain ? rowsWith(terrain.floor, ROCK) : NO_ROWS;
  }

  isSolid(x: number, y: number): boolean {
    if (!isOnGrid(x, y)) return true;
    const region = this.region(chunkKey(x, y));
    region.solid ??= this.#solidIn(chunkKey(x, y));
    return hasBit(region.solid, x, y);
  }

  barriersIn(x: number, y: number): readonly Barrier[] {
    return isOnGrid(x, y) ? (this.barriersOfChunk(chunkKey(x, y))[placeInChunk(x, y)] as Barrier[]) : NO_BARRIERS;
  }

  /** The same object for as long as the chunk's walls and portals are the same. */
  barriersOfChunk(key: number): BarriersByCell {
    return this.#barriers[key] ?? this.#findBarriers(key);
  }

  /** Whether a chunk's barriers have been asked for. */
  hasIndexed(key: number): boolean {
    return this.#barriers[key] !== undefined;
  }

  region(key: number): Region {
    return this.#regions[key] ?? this.#findRegion(key);
  }

  #sector(key: number): Sector {
    return this.#sectors[key] ?? this.#findSector(key);
  }

  #findSector(key: number): Sector {
    const { column, row } = chunkOfKey(key);
    const terrain = this.terrain[chunkId(this.map.id, column, row)];
    const latest = latestSectors(this.map);
    let sector = latest[key];
    let portals = portalsByChunk(this.portals).get(key) ?? NO_BARRIERS;
    if (sector && isShallowEqual(sector.portals, portals)) portals = sector.portals;
    if (!sector || sector.terrain !== terrain || sector.portals !== portals) {
      const hasSameBarriers = sector?.portals === portals && sector.terrain?.walls === terrain?.walls;
      sector = { terrain, portals, barriers: hasSameBarriers ? sector?.barriers : undefined, region: undefined };
    }
    latest[key] = sector;
    this.#sectors[key] = sector;
    return sector;
  }

  #findBarriers(key: number): BarriersByCell {
    const sector = this.#sector(key);
    sector.barriers ??= barriersByCell(sector.terrain ? wallsOf(sector.terrain) : [], sector.portals);
    this.#barriers[key] = sector.barriers;
    return sector.barriers;
  }

  #findRegion(key: number): Region {
    const sector = this.#sector(key);
    const around = chunksAround(key).map((near) => this.#sector(near));
    const sources = [...around.map(({ terrain }) => terrain), ...around.map(({ portals }) => portals)];
    if (!sector.region || !isShallowEqual(sector.region.sources, sources)) {
      sector.region = { sources, solid: undefined, exits: undefined };
    }
    this.#regions[key] = sector.region;
    return sector.region;
  }

  #solidIn(key: number): Rows {
    const { x, y } = cornerOf(key);
    const offMap = span(this.map.width - x, CHUNK);
    let solid: Rows = this.rockIn(key).map((rock, row) => (y + row < this.map.height ? rock | offMap : FULL_ROW));
    for (const near of chunksAround(key)) {
      const { terrain } = this.#sector(near);
      if (terrain) solid = joined(solid, underSolidProps(terrain.props).rowsOf(key));
    }
    return solid;
  }
}

const latestGeometry = new WeakMap<LairMap, Geometry>();

/** The same object until the map, its terrain or its portals change. Null for a scene with no map. */
export function geometryOf(view: Pick<View, "maps" | "terrain" | "portals">, scene: SceneId | null): Geometry | null {
  const map = scene && view.maps[scene];
  if (!map) return null;
  const terrain = scenePart(view.terrain, scene);
  const portals = scenePart(view.portals, scene);
  let geometry = latestGeometry.get(map);
  if (geometry?.terrain !== terrain || geometry.portals !== portals) {
    geometry = new Geometry(map, terrain, portals);
    latestGeometry.set(map, geometry);
  }
  return geometry;
}
