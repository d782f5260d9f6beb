import type { Cell } from "../../engine/values.ts";
import {
  cellAt,
  cellDistance,
  cellKey,
  cellsBetween,
  cellsUnder,
  DIRECTIONS,
  plus,
  SIDEWAYS,
} from "../../map/cells.ts";
import { type Blueprint, FLOORS, type PropKind, ROCK } from "../../map/model.ts";
import { leadingTo, zoneFrom } from "./presets.ts";
import { MAX_ZONE_CELLS, type ZoneTerms } from "./records.ts";

const COVERS: Partial<Record<PropKind, string>> = { pew: "The pews", rubble: "Rubble", slab: "The slabs" };
const TUNNELS = 2;
const MOST_BRAZIERS = 40;
/** No trap or tunnel lies within so many cells of the entrance, and no tunnel is shorter. */
const APART = 10;

const inPieces = (zone: ZoneTerms): ZoneTerms[] =>
  Array.from({ length: Math.ceil(zone.cells.length / MAX_ZONE_CELLS) }, (_, index) => ({
    ...zone,
    cells: zone.cells.slice(index * MAX_ZONE_CELLS, (index + 1) * MAX_ZONE_CELLS),
  }));

const nearest = (cells: readonly Cell[], to: Cell): Cell | undefined =>
  cells.toSorted((a, b) => cellDistance(a, to) - cellDistance(b, to))[0];

/** Tunnels from the Monarch's den to the farthest corners, and a hidden plate in the passage nearest that den. */
function burrowsOf(
  { dens, entrance, props }: Blueprint,
  dry: readonly Cell[],
  isRock: (at: Cell) => boolean,
): ZoneTerms[] {
  const [throne] = dens;
  if (!throne) return [];
  const taken = new Set([...dens, ...props.flatMap((it) => cellsUnder(it))].map(cellKey));
  const rockSides = (at: Cell): boolean[] => SIDEWAYS.map((side) => isRock(plus(at, side)));
  const bare = dry.filter((it) => !taken.has(cellKey(it)) && cellDistance(it, entrance) >= APART);
  const passages = bare.filter((it) =>
    ["true,false,true,false", "false,true,false,true"].includes(rockSides(it).join()),
  );
  const thresholds = new Set(passages.flatMap((it) => DIRECTIONS.map((step) => cellKey(plus(it, step)))));
  // A Ghoul must be able to walk past a mouth, so none lies in a passage or on its threshold.
  const byWalls = bare.filter((it) => rockSides(it).filter(Boolean).length === 1 && !thresholds.has(cellKey(it)));
  const mouths: Cell[] = [];
  const solitude = (at: Cell): number => Math.min(...[throne, ...mouths].map((it) => cellDistance(at, it)));
  const tunnels = Array.from({ length: TUNNELS }).flatMap(() => {
    const free = byWalls.filter((it) => mouths.every((other) => cellDistance(it, other) > 2));
    const [from, to] = [nearest(free, throne), free.toSorted((a, b) => solitude(b) - solitude(a))[0]];
    if (!from || !to || cellDistance(from, to) < APART) return [];
    mouths.push(from, to);
    return [leadingTo(zoneFrom("tunnel", [from]), to), leadingTo(zoneFrom("tunnel", [to]), from)];
  });
  const plate = nearest(passages, throne);
  return plate ? [...tunnels, zoneFrom("trap", [plate])] : tunnels;
}

/** E5. What a ready or generated map's own water, braziers and furniture do, and what its Ghouls have dug. */
export function zonesFor(blueprint: Blueprint, hasGhouls: boolean): ZoneTerms[] {
  const { width, height, floor, props } = blueprint;
  const floorAt = ({ x, y }: Cell): string => floor[y]?.[x] ?? ROCK;
  const isRock = (at: Cell): boolean => floorAt(at) === ROCK;
  const open = cellsBetween({ x: 0, y: 0 }, { x: width - 1, y: height - 1 }).filter((it) => !isRock(it));
  const isWet = (at: Cell): boolean => floorAt(at) === FLOORS.water;
  const covers = Object.entries(COVERS).map(([kind, name]): ZoneTerms => {
    const cells = props.filter((it) => it.kind === kind).flatMap((it) => cellsUnder(it));
    return { ...zoneFrom("cover", cells), name, look: "prop" };
  });
  const braziers = props.filter(({ kind }) => kind === "brazier").slice(0, MOST_BRAZIERS);
  const dry = open.filter((it) => !isWet(it));
  return [
    ...[zoneFrom("water", open.filter(isWet)), ...covers].flatMap(inPieces),
    ...braziers.map((it) => zoneFrom("brazier", [cellAt(it)])),
    ...(hasGhouls ? burrowsOf(blueprint, dry, isRock) : []),
  ];
}
