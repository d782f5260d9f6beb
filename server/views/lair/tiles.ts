import { recordsOf } from "../../../shared/engine/collection.ts";
import type { Game } from "../../../shared/engine/game.ts";
import { latest } from "../../../shared/engine/latest.ts";
import { memo } from "../../../shared/engine/memo.ts";
import { partsOf, scenePart } from "../../../shared/engine/per-scene.ts";
import type { Cell } from "../../../shared/engine/values.ts";
import { stops } from "../../../shared/map/barriers.ts";
import { cellsBetween, centreOf, DIRECTIONS, plus } from "../../../shared/map/cells.ts";
import { chunkKey } from "../../../shared/map/chunks.ts";
import { Geometry, type Region } from "../../../shared/map/geometry.ts";
import { isClear, isWalledUp } from "../../../shared/map/lines.ts";
import { type LairMap, type Point, type Tile, UNKNOWN } from "../../../shared/map/model.ts";
import { middleOf, WALL_RADIUS } from "../../../shared/map/segments.ts";
import { type Mask, maskedAddress, PATCHES, TILE_CELLS, writeMask } from "../../picture-address.ts";
import type { ViewContext } from "../policy.ts";
import { exploredTerrain } from "./terrain.ts";
import { keyed, knownPortals } from "./things.ts";

/** Geometry keeps its work under the map's record, and the party's must not push out the game's own. */
const twinOf = memo((map: LairMap): LairMap => ({ ...map }));
const geometries = latest(
  (map: LairMap, terrain: Game["terrain"], portals: Game["portals"]) => new Geometry(twinOf(map), terrain, portals),
);

/** A mask follows only from the map as the party knows it, so it can tell them nothing more. */
const knownGeometry = (game: Game, map: LairMap): Geometry =>
  geometries(map, exploredTerrain(game, map), knownPortals(game, map));

const isKnown = (known: Geometry, { x, y }: Cell): boolean => known.contains(x, y) && known.floorAt(x, y) !== UNKNOWN;

/** Whether a wall or a shut door runs through a cell, and not just along its edge. */
const isDivided = (known: Geometry, { x, y }: Cell): boolean =>
  known.barriersIn(x, y).some((barrier) => {
    const middle = middleOf(barrier.line);
    return stops(barrier, "sight") && Math.max(Math.abs(middle.x - x - 0.5), Math.abs(middle.y - y - 0.5)) < 0.49;
  });

/** A patch shows if the eye comes this near it, which takes in the patch that holds a wall or lies against it. */
const NEAR = 1.5 * WALL_RADIUS;
const ALL_PATCHES = 2 ** (PATCHES * PATCHES) - 1;

function reaches(known: Geometry, eye: Point, left: number, top: number): boolean {
  const dx = Math.max(left, Math.min(left + 1 / PATCHES, eye.x)) - eye.x;
  const dy = Math.max(top, Math.min(top + 1 / PATCHES, eye.y)) - eye.y;
  const share = 1 - NEAR / Math.hypot(dx, dy);
  return share <= 0 || isClear(known, eye, { x: eye.x + dx * share, y: eye.y + dy * share }, "sight");
}

/** Those that show from the cell's own centre, or from that of an explored cell beside it. */
function patchesOf(known: Geometry, cell: Cell): number {
  const eyes = [cell, ...DIRECTIONS.map((step) => plus(cell, step))]
    .filter((from) => isKnown(known, from) && !isWalledUp(known, from.x, from.y, "sight"))
    .map(centreOf);
  let bits = 0;
  for (let patch = 0; patch < PATCHES * PATCHES; patch++) {
    const [left, top] = [cell.x + (patch % PATCHES) / PATCHES, cell.y + Math.floor(patch / PATCHES) / PATCHES];
    if (eyes.some((eye) => reaches(known, eye, left, top))) bits |= 1 << patch;
  }
  return bits;
}

function maskOf(known: Geometry, { x, y, width, height }: Tile): Mask {
  const rows = Array.from({ length: height }, () => 0);
  const divided = new Map<number, number>();
  for (const place of cellsBetween({ x: 0, y: 0 }, { x: width - 1, y: height - 1 })) {
    const cell = plus({ x, y }, place);
    if (!isKnown(known, cell)) continue;
    rows[place.y] = (rows[place.y] as number) | (1 << place.x);
    const patches = known.map.fog && isDivided(known, cell) ? patchesOf(known, cell) : ALL_PATCHES;
    if (patches !== ALL_PATCHES) divided.set(place.y * TILE_CELLS + place.x, patches);
  }
  return { columns: width, rows, divided };
}

/** All that a tile's mask follows from: what is explored in it and round it, and what stops sight there. */
function bearingOn(known: Geometry, { x, y, width, height }: Tile): string {
  let text = String(known.map.fog);
  for (const cell of cellsBetween({ x: x - 1, y: y - 1 }, { x: x + width + 1, y: y + height + 1 })) {
    text += isKnown(known, cell) ? "+" : "-";
    for (const barrier of known.barriersIn(cell.x, cell.y)) if (stops(barrier, "sight")) text += barrier.line;
  }
  return text;
}

/** A tile as the party last had it, and what that followed from. A tile lies within one chunk. */
interface Masked {
  region?: Region;
  bearing?: string;
  shown: Tile | null;
}

const masked = memo((_: Tile): Masked => ({ shown: null }));

function showTile(tile: Tile, known: Geometry, sign: ViewContext["sign"]): Tile | null {
  const { id, scene, x, y, width, height } = tile;
  if (!known.hasChunk(chunkKey(x, y))) return null;
  const last = masked(tile);
  const region = known.region(chunkKey(x, y));
  if (region === last.region) return last.shown;
  last.region = region;
  const bearing = bearingOn(known, tile);
  if (bearing === last.bearing) return last.shown;
  last.bearing = bearing;
  const mask = maskOf(known, tile);
  const url = mask.rows.some(Boolean) ? maskedAddress(tile.url, writeMask(mask), sign) : null;
  if (url !== last.shown?.url) last.shown = url === null ? null : { id, scene, x, y, width, height, url };
  return last.shown;
}

/** Each viewer signs alike, so the first of them works the tiles out for all. */
const shownTiles = latest((_tiles: Game["tiles"], _known: Geometry): { shown?: Game["tiles"] } => ({}));

/** The explored cells of a picture, and of a cell that a wall runs through, the side that the party has seen. */
export function knownTiles(game: Game, map: LairMap, sign: ViewContext["sign"]): Game["tiles"] {
  const tiles = scenePart(game.tiles, map.id);
  if (!partsOf(game.tiles).has(map.id)) return tiles;
  const known = knownGeometry(game, map);
  const shared = shownTiles(tiles, known);
  shared.shown ??= keyed(recordsOf(tiles), (tile) => showTile(tile, known, sign));
  return shared.shown;
}
