import type { Game } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { Cell } from "../../../shared/engine/values.ts";
import { cellAt, cellsUnder, chunkKey, chunkOfKey, DIRECTIONS } from "../../../shared/map/cells.ts";
import { flanksOf } from "../../../shared/map/lines.ts";
import { CHUNK, FOG, type LairMap, type Prop, type Segment, type Terrain, UNKNOWN } from "../../../shared/map/model.ts";
import { cutAtGrid, mergeWalls } from "../../../shared/map/segments.ts";
import { ofScene, wallsByChunk } from "../../../shared/rules/lair/blueprints.ts";
import type { Fog } from "../../../shared/rules/lair/seen.ts";
import { areIdentical, type Explored, exploredOf, isExplored, perMap } from "./explored.ts";

/** A door that an import left a little short of its walls, or beside them, would stand out as a wall of its own. */
const WELD = 0.2;

function welded(door: Segment, walls: readonly Segment[]): Segment {
  const ends = walls.flatMap((wall) => [wall.slice(0, 2), wall.slice(2)] as [number, number][]);
  const weld = (x: number, y: number): [number, number] => {
    const away = (end: [number, number]): number => Math.hypot(end[0] - x, end[1] - y);
    return ends.filter((end) => away(end) < WELD).sort((a, b) => away(a) - away(b))[0] ?? [x, y];
  };
  return [...weld(door[0], door[1]), ...weld(door[2], door[3])];
}

interface Piece {
  readonly line: Segment;
  readonly flanks: readonly Cell[];
}

/** A chunk as players would get it with all of it explored, taken apart into what is revealed together. */
interface Disguise {
  readonly secrets: readonly Segment[];
  readonly walls: readonly (readonly Piece[])[];
  readonly props: readonly { readonly prop: Prop; readonly under: readonly Cell[] }[];
  /** The chunks whose fog has a say in it. */
  readonly neighbours: readonly number[];
  last?: { readonly fog: readonly (string | undefined)[]; readonly shown: Terrain | null };
}

/** Merging leaves no trace of where a secret door begins and ends, nor of the order in which walls were drawn. */
function disguise(chunk: Terrain, secrets: readonly Segment[]): Disguise {
  const merged = mergeWalls([...chunk.walls, ...secrets.map((door) => welded(door, chunk.walls))]);
  const walls = merged.map((wall) => cutAtGrid(wall, 1).map((line) => ({ line, flanks: flanksOf(line) })));
  const props = chunk.props.map((prop) => ({ prop, under: [cellAt(prop), ...cellsUnder(prop)] }));
  const cells = [...walls.flat().flatMap(({ flanks }) => flanks), ...props.flatMap(({ under }) => under)];
  const neighbours = [...new Set([keyOf(chunk), ...cells.map(({ x, y }) => chunkKey(x, y))])];
  return { secrets, walls, props, neighbours };
}

const keyOf = ({ column, row }: Terrain): number => chunkKey(column * CHUNK, row * CHUNK);

function exploredStretches(pieces: readonly Piece[], explored: Explored): Segment[] {
  const stretches: Segment[] = [];
  let stretch: Segment | null = null;
  for (const { line, flanks } of pieces) {
    if (!flanks.some((cell) => isExplored(explored, cell))) stretch = null;
    else if (stretch) stretch.splice(2, 2, line[2], line[3]);
    else {
      stretch = [...line];
      stretches.push(stretch);
    }
  }
  return stretches;
}

function exploredPart(chunk: Terrain, disguised: Disguise, explored: Explored): Terrain | null {
  const { id, scene, column, row } = chunk;
  const fog = explored?.get(keyOf(chunk));
  const walls = disguised.walls.flatMap((pieces) => exploredStretches(pieces, explored));
  const props = disguised.props.filter(({ under }) => under.some((cell) => isExplored(explored, cell)));
  if (explored && !fog?.includes(FOG.explored) && walls.length + props.length === 0) return null;
  const codes: number[] = [];
  for (let place = 0; place < CHUNK * CHUNK; place++) {
    codes.push(!explored || fog?.[place] === FOG.explored ? chunk.floor.charCodeAt(place) : UNKNOWN.charCodeAt(0));
  }
  return { id, scene, column, row, floor: String.fromCharCode(...codes), walls, props: props.map(({ prop }) => prop) };
}

const AROUND = [{ x: 0, y: 0 }, ...DIRECTIONS];
const NO_SECRETS: readonly Segment[] = [];
const disguises = new WeakMap<Terrain, Disguise>();
const lastShown = memo((_: LairMap) => new Map<string, Terrain>());

function show(map: LairMap, chunk: Terrain, secrets: readonly Segment[], explored: Explored): Terrain | null {
  let disguised = disguises.get(chunk);
  if (!disguised || (disguised.secrets !== secrets && String(disguised.secrets) !== String(secrets))) {
    disguised = disguise(chunk, secrets);
    disguises.set(chunk, disguised);
  }
  const fog = explored ? disguised.neighbours.map((key) => explored.get(key)) : [];
  if (disguised.last && areIdentical(disguised.last.fog, fog)) return disguised.last.shown;
  let shown = exploredPart(chunk, disguised, explored);
  // An edit to the unexplored part of a chunk must not make it look new.
  const before = lastShown(map).get(chunk.id);
  if (before && before.floor === shown?.floor && JSON.stringify(before) === JSON.stringify(shown)) shown = before;
  if (shown) lastShown(map).set(chunk.id, shown);
  disguised.last = { fog, shown };
  return shown;
}

/** A secret door that stands open is still wall, until the party sees it and so finds it. */
const secretsOf = perMap((map, portals: Game["portals"]) =>
  wallsByChunk(ofScene(portals, map.id).flatMap(({ kind, line }) => (kind === "secret" ? [line] : []))),
);
const chunksOf = perMap(
  (map, terrain: Game["terrain"]) => new Map(ofScene(terrain, map.id).map((chunk) => [keyOf(chunk), chunk])),
);

/** The chunks whose fog differs, and those around them, whose walls and props may show from there. */
function chunksNearChange(before: Fog, now: Fog): Set<number> {
  const keys = new Set<number>();
  for (const key of [...before.keys(), ...now.keys()]) {
    if (before.get(key) === now.get(key)) continue;
    const { column, row } = chunkOfKey(key);
    for (const { x, y } of AROUND) keys.add(chunkKey((column + x) * CHUNK, (row + y) * CHUNK));
  }
  return keys;
}

/** For one state of the ground, a function that redoes only what the latest exploring has touched. */
const chartOf = perMap((map, chunks: Map<number, Terrain>, secrets: Map<number, Segment[]>) => {
  let charted: Explored = new Map();
  let shown: Record<string, Terrain> = {};
  return (explored: Explored): Record<string, Terrain> => {
    if (explored === charted) return shown;
    shown = { ...shown };
    for (const key of charted && explored ? chunksNearChange(charted, explored) : chunks.keys()) {
      const chunk = chunks.get(key);
      const part = chunk && show(map, chunk, secrets.get(key) ?? NO_SECRETS, explored);
      if (part) shown[part.id] = part;
      else if (chunk) delete shown[chunk.id];
    }
    charted = explored;
    return shown;
  };
});

/** The explored floor, props and stretches of wall of one map. */
export const exploredTerrain = (game: Game, map: LairMap): Record<string, Terrain> =>
  chartOf(map, chunksOf(map, game.terrain), secretsOf(map, game.portals))(exploredOf(game, map));
