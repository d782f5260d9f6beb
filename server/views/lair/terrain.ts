import type { Game } from "../../../shared/engine/game.ts";
import { latest } from "../../../shared/engine/latest.ts";
import { isShallowEqual, memo } from "../../../shared/engine/memo.ts";
import { type CellSet, type Rows, sameRows } from "../../../shared/map/cell-set.ts";
import { chunkKey, cornerOf, isOnGrid, keyOfChunk } from "../../../shared/map/chunks.ts";
import { CHUNK, type LairMap, type Portal, type Segment, type Terrain } from "../../../shared/map/model.ts";
import { wallsAsText, wallsByChunk } from "../../../shared/map/terrain.ts";
import { believedPortals, believedTerrain } from "./believed.ts";
import { disguise, exploredPart } from "./disguise.ts";
import { type Explored, exploredOf } from "./explored.ts";

/** A chunk as it was last shown, and all that this followed from. */
interface Chart {
  readonly chunk: Terrain;
  /** Its secret doors, as text. */
  readonly secrets: string;
  readonly disguised: readonly Segment[];
  /** Null where there is no fog. */
  readonly explored: Rows | null;
  readonly shown: Terrain | null;
}

const chartsOf = memo((_: LairMap): (Chart | undefined)[] => []);
/** A change to the map's own record must not make its chunks look new. */
const chartOfChunk = new WeakMap<Terrain, Chart>();

const looksAlike = (a: Terrain, b: Terrain): boolean =>
  a.floor === b.floor &&
  a.walls === b.walls &&
  a.props.length === b.props.length &&
  a.props.every((prop, index) => isShallowEqual(prop, b.props[index] ?? prop));

/** How far into the next chunk a wall's flank or a prop can lie, in cells. */
const MARGIN = 3;

/** The explored cells of a chunk and of the margin round it, as rows of bits. */
function bearingOn(key: number, explored: CellSet): number[] {
  const { x, y } = cornerOf(key);
  const bitsAt = (left: number, top: number): number =>
    isOnGrid(left, top) ? (explored.rowsOf(chunkKey(left, top))[top % CHUNK] as number) : 0;
  const rows: number[] = [];
  for (let top = y - MARGIN; top < y + CHUNK + MARGIN; top++) {
    const beside = (bitsAt(x - CHUNK, top) >> (CHUNK - MARGIN)) | ((bitsAt(x + CHUNK, top) % 2 ** MARGIN) << MARGIN);
    rows.push((beside << CHUNK) | bitsAt(x, top));
  }
  return rows;
}

function show(map: LairMap, chunk: Terrain, doors: readonly Segment[] | undefined, explored: Explored): Terrain | null {
  const key = keyOfChunk(chunk);
  const around = explored && bearingOn(key, explored);
  if (around?.every((bits) => bits === 0)) return null;
  const last = chartsOf(map)[key] ?? chartOfChunk.get(chunk);
  const secrets = doors ? wallsAsText(doors) : "";
  const hasSameWalls = last?.chunk.walls === chunk.walls && last.secrets === secrets;
  const hasSameFog = around && last?.explored ? sameRows(around, last.explored) : around === last?.explored;
  if (hasSameWalls && hasSameFog && last.chunk === chunk) return last.shown;
  const disguised = hasSameWalls ? last.disguised : disguise(chunk, doors ?? []);
  const part = exploredPart(chunk, disguised, explored);
  // An edit to the unexplored part of a chunk must not make it look new.
  const shown = part && last?.shown && looksAlike(part, last.shown) ? last.shown : part;
  const chart = { chunk, secrets, disguised, explored: around, shown };
  chartsOf(map)[key] = chart;
  chartOfChunk.set(chunk, chart);
  return shown;
}

/** A secret door that stands open is still wall, until the party sees it and so finds it. */
const secretsOf = latest((_: LairMap, portals: readonly Portal[]) =>
  wallsByChunk(portals.filter(({ kind }) => kind === "secret").map(({ line }) => line)),
);

const shownOf = latest(
  (map: LairMap, chunks: readonly Terrain[], secrets: Map<number, Segment[]>, explored: Explored) => {
    const shown: Record<string, Terrain> = {};
    for (const chunk of chunks) {
      const part = show(map, chunk, secrets.get(keyOfChunk(chunk)), explored);
      if (part) shown[part.id] = part;
    }
    return shown;
  },
);

/** The explored floor, props and stretches of wall of one map. */
export const exploredTerrain = (game: Game, map: LairMap): Record<string, Terrain> =>
  shownOf(map, believedTerrain(game, map), secretsOf(map, believedPortals(game, map)), exploredOf(game, map));
