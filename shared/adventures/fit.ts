import type { Plural } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { type Cell, ID } from "../engine/values.ts";
import { emptyGame } from "../game.ts";
import { CHUNK, chunkId, FLOORS, type LairMap, MAX_THINGS, ROCK } from "../map/model.ts";
import { chunksOf, wallsOf } from "../map/terrain.ts";
import { checkCounts } from "../map/uvtt/limits.ts";
import { mergeWalls } from "../map/walls.ts";
import { checkTerms } from "../rules/abilities/repertoire.ts";
import { listsOf } from "../rules/adventures/gather.ts";
import { checkRoomFor, plural } from "../rules/adventures/lay.ts";
import { TRAVEL } from "../rules/adventures/travel.ts";
import type { Bundle, Piece, Way } from "../rules/adventures/way.ts";
import type { Adventure } from "./adventure.ts";
import { described } from "./problems.ts";

const LETTERS = new Set<string>([ROCK, ...Object.values(FLOORS)]);

const idsOf = (pieces: readonly { id: string }[] = []): Set<string | null> => new Set(pieces.map(({ id }) => id));

function checkOwners(records: Bundle, collection: Plural, pieces: readonly Piece[]): void {
  const { goes, isScenery, ownerOf, only, each, noun } = TRAVEL[collection] as Way;
  const needsMap = collection !== "maps" && (isScenery || collection === "zones");
  const places = needsMap ? records.maps : records.scenes;
  const owners = idsOf(goes === "withScene" ? places : [...(records.creatures ?? []), ...(records.bestiary ?? [])]);
  const counts = new Map<string | null, number>();
  const seen = new Set<string>();
  for (const piece of pieces) {
    const fault = (why: string): never => refuse(`${described(collection, piece)} ${why}`);
    const owner = ownerOf(piece);
    if (!ID.test(piece.id) || piece.id.startsWith("s_") || only?.(piece) === false) fault("belongs to a table");
    if (seen.has(piece.id)) fault("is there twice");
    seen.add(piece.id);
    if (goes === "whenNamed") continue;
    if (!owners.has(owner)) fault(`belongs to no ${goes === "withCreature" ? "creature" : needsMap ? "map" : "scene"}`);
    counts.set(owner, (counts.get(owner) ?? 0) + 1);
    if (each && (counts.get(owner) ?? 0) > each)
      refuse(`a ${goes === "withScene" ? "scene" : "creature"} has more than ${each} ${plural(noun)}`);
  }
}

function checkMap(records: Bundle, map: LairMap): void {
  const here = <T extends { scene: string | null }>(all: readonly T[] = []): T[] =>
    all.filter((it) => it.scene === map.id);
  const fault = (why: string): never =>
    refuse(`the map of “${records.scenes?.find(({ id }) => id === map.id)?.name}” ${why}`);
  const isOff = ({ x, y }: Cell): boolean => x >= map.width || y >= map.height;
  const [terrain, portals, lights] = [here(records.terrain), here(records.portals), here(records.lights)];
  const wanted = idsOf(
    chunksOf({ ...map, floor: [], walls: [], props: [] }).map((it) => ({ id: chunkId(map.id, it.column, it.row) })),
  );
  const isInPlace = terrain.every(({ id, column, row }) => id === chunkId(map.id, column, row) && wanted.has(id));
  if (!isInPlace || terrain.length !== wanted.size) fault("has ground that is missing or out of place");
  for (const chunk of terrain) {
    const isWithin = (at: number, index: number): boolean => Math.abs(at - CHUNK * (index + 0.5)) <= CHUNK / 2;
    const points = [
      ...wallsOf(chunk).flatMap(([x1, y1, x2, y2]) => [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ]),
      ...chunk.props,
    ];
    if (![...chunk.floor].every((letter) => LETTERS.has(letter))) fault("has a floor of no known kind");
    if (!points.every(({ x, y }) => isWithin(x, chunk.column) && isWithin(y, chunk.row)))
      fault("has a wall or a prop out of place");
  }
  if (terrain.reduce((sum, { props }) => sum + props.length, 0) > MAX_THINGS)
    fault(`has more than ${MAX_THINGS} props`);
  checkCounts({ walls: mergeWalls(terrain.flatMap(wallsOf)), portals, lights });
  const cells = [map.entrance, ...here(records.creatures), ...here(records.zones).flatMap((it) => it.cells)];
  if (cells.some(isOff)) fault("has its entrance, a creature or a zone beyond its edge");
}

/** Refuses records that each have the right shape, but that no table could hold together. */
export function checkFit({ first, records }: Adventure): void {
  if (!idsOf(records.scenes).has(first)) refuse("its first scene is not among its scenes");
  checkRoomFor(emptyGame(), records);
  for (const [collection, pieces] of listsOf(records)) checkOwners(records, collection, pieces);
  for (const map of records.maps ?? []) checkMap(records, map);
  for (const ability of records.abilities ?? []) checkTerms(ability);
  for (const it of records.creatures ?? []) {
    if (!it.id.startsWith("c_")) refuse(`the id of ${described("creatures", it)} does not begin with c_`);
  }
  for (const it of records.choices ?? []) {
    if (!it.options[it.usual]) refuse(`the usual answer of ${described("choices", it)} is not one of its answers`);
  }
}
