import type { View } from "../engine/game.ts";
import { memo } from "../engine/memo.ts";
import { type Cell, MAX_MAP_CELLS, type SceneId } from "../engine/values.ts";
import {
  byChunk,
  CellSet,
  CHUNK_COUNT,
  cellAt,
  cellsUnder,
  chunkKey,
  chunkOfKey,
  DIRECTIONS,
  placeInChunk,
} from "./cells.ts";
import { CHUNK, chunkId, type Point, type Portal, PROPS, ROCK, type Segment, type Terrain, UNKNOWN } from "./model.ts";
import { cutAtGrid, middleOf } from "./segments.ts";

/** The part of a wall or a portal that lies in one cell. */
export interface Barrier {
  readonly line: Segment;
  readonly portal: Portal | null;
}

/** What is trying to pass. "hands" is a body that opens each unlocked door in its way. */
export type Passer = "sight" | "body" | "hands";

export function stops({ portal }: Barrier, passer: Passer): boolean {
  if (!portal) return true;
  if (portal.kind === "window") return passer !== "sight";
  return !portal.open && (passer !== "hands" || portal.locked);
}

const NONE: readonly Barrier[] = [];
type ByCell = (readonly Barrier[])[];

const barriersOf = (line: Segment, portal: Portal | null): Barrier[] =>
  cutAtGrid(line, 1).map((piece) => ({ line: piece, portal }));
const placeOf = ({ line }: Barrier): Point => middleOf(line);

function withBarriers(byCell: ByCell, barriers: readonly Barrier[]): ByCell {
  const sorted = [...byCell];
  for (const barrier of barriers) {
    const { x, y } = cellAt(placeOf(barrier));
    sorted[placeInChunk(x, y)] = [...(sorted[placeInChunk(x, y)] ?? NONE), barrier];
  }
  return sorted;
}

const EMPTY: ByCell = Array.from({ length: CHUNK * CHUNK }, () => NONE);
const wallsByCell = memo((terrain: Terrain) =>
  withBarriers(
    EMPTY,
    terrain.walls.flatMap((wall) => barriersOf(wall, null)),
  ),
);
const solidCells = memo(({ props }: Terrain) => props.filter(({ kind }) => PROPS[kind].solid).flatMap(cellsUnder));
const piecesOf = memo((portal: Portal) => barriersOf(portal.line, portal));
const portalsByChunk = memo((_: View["portals"]) => new Map<SceneId, Map<number, Barrier[]>>());

/** One scene's walls, portals and floors by cell. Each chunk is indexed when it is first asked about. */
export class Geometry {
  readonly width: number;
  readonly height: number;
  readonly #scene: SceneId;
  readonly #records: View["terrain"];
  readonly #portals: Map<number, Barrier[]>;
  readonly #terrain: (Terrain | null | undefined)[] = new Array(CHUNK_COUNT);
  readonly #solid = new CellSet();
  readonly #furnished: boolean[] = new Array(CHUNK_COUNT);
  readonly #barriers: (ByCell | undefined)[] = new Array(CHUNK_COUNT);

  constructor(view: View, scene: SceneId, width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#scene = scene;
    this.#records = view.terrain;
    const known = portalsByChunk(view.portals);
    const pieces = (): Barrier[] =>
      Object.values(view.portals).flatMap((it) => (it.scene === scene ? piecesOf(it) : []));
    this.#portals = known.get(scene) ?? byChunk(pieces(), placeOf);
    known.set(scene, this.#portals);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** A letter of `FLOORS`, or ROCK or UNKNOWN. A game has every chunk of its maps, so a missing one is unexplored. */
  floorAt(x: number, y: number): string {
    if (!this.contains(x, y)) return ROCK;
    return this.#terrainAt(x, y)?.floor[placeInChunk(x, y)] ?? UNKNOWN;
  }

  /** Rock, or under a solid prop, which may stand in the next chunk. */
  isSolid(cell: Cell): boolean {
    if (this.floorAt(cell.x, cell.y) === ROCK) return true;
    if (!this.#furnished[chunkKey(cell.x, cell.y)]) {
      this.#furnished[chunkKey(cell.x, cell.y)] = true;
      for (const { x, y } of [{ x: 0, y: 0 }, ...DIRECTIONS]) {
        const terrain = this.#terrainAt(cell.x + x * CHUNK, cell.y + y * CHUNK);
        for (const under of terrain ? solidCells(terrain) : []) this.#solid.add(under.x, under.y);
      }
    }
    return this.#solid.has(cell.x, cell.y);
  }

  barriersIn(x: number, y: number): readonly Barrier[] {
    if (x < 0 || y < 0 || x >= MAX_MAP_CELLS || y >= MAX_MAP_CELLS) return NONE;
    const key = chunkKey(x, y);
    let byCell = this.#barriers[key];
    if (!byCell) {
      const terrain = this.#terrainAt(x, y);
      const walls = terrain ? wallsByCell(terrain) : EMPTY;
      const portals = this.#portals.get(key);
      byCell = portals ? withBarriers(walls, portals) : walls;
      this.#barriers[key] = byCell;
    }
    return byCell[placeInChunk(x, y)] as Barrier[];
  }

  /** The chunk that holds a cell, or the nearest to it for a cell off the grid. */
  #terrainAt(x: number, y: number): Terrain | null {
    const cell = cellAt({ x, y });
    const key = chunkKey(cell.x, cell.y);
    if (this.#terrain[key] === undefined) {
      const { column, row } = chunkOfKey(key);
      this.#terrain[key] = this.#records[chunkId(this.#scene, column, row)] ?? null;
    }
    return this.#terrain[key];
  }
}

const cacheFor = memo((_terrain: object) => memo((_portals: object) => new WeakMap<object, Geometry>()));

/** The same object for as long as the map, the terrain and the portals are. Null for a scene with no map. */
export function geometryOf(view: View, scene: SceneId | null): Geometry | null {
  const map = scene && view.maps[scene];
  if (!map) return null;
  const cache = cacheFor(view.terrain)(view.portals);
  const geometry = cache.get(map) ?? new Geometry(view, map.id, map.width, map.height);
  cache.set(map, geometry);
  return geometry;
}
