import type { View } from "../engine/game.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { type Barrier, type Passer, stops } from "./barriers.ts";
import { cellsAround, centreOf, DIRECTIONS, plus, SIDEWAYS } from "./cells.ts";
import { chunkKey, placeInChunk } from "./chunks.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import { isClear, isWalledUp } from "./lines.ts";
import { CHUNK, type Segment } from "./model.ts";
import { meets, middleOf, segmentBetween } from "./segments.ts";

/** "doors" passes shut doors that are not locked. "walls" passes everything on the map, like a spirit. */
export type Through = "doors" | "walls";

/** One bit for each of `DIRECTIONS`. */
type Exits = number;

const ALL_EXITS = 0xff;
const NEIGHBOURHOOD: readonly Cell[] = [{ x: 0, y: 0 }, ...DIRECTIONS];

/** Those of some steps from a cell that run into a wall. */
function stepsCutBy(wall: Segment, x: number, y: number, steps: Exits): Exits {
  let cut = 0;
  for (let index = 0; index < DIRECTIONS.length; index++) {
    const to = DIRECTIONS[index] as Cell;
    if (steps & (1 << index) && meets([x + 0.5, y + 0.5, x + to.x + 0.5, y + to.y + 0.5], wall)) cut |= 1 << index;
  }
  return cut;
}

/** Most walls are the left or the upper side of a cell, so what those cut is worked out once, for each neighbour. */
const CUT_BY_LEFT = NEIGHBOURHOOD.map(({ x, y }) => stepsCutBy([x, y, x, y + 1], 0, 0, ALL_EXITS));
const CUT_BY_TOP = NEIGHBOURHOOD.map(({ x, y }) => stepsCutBy([x, y, x + 1, y], 0, 0, ALL_EXITS));

/** A door that lies off the grid may have a jamb between two centres, so a body may swerve through its middle. */
function swervesThroughDoor(geometry: Geometry, from: Cell, to: Cell, passer: Passer): boolean {
  const edge = middleOf(segmentBetween(centreOf(from), centreOf(to)));
  return cellsAround(edge, 0.75).some(({ x, y }) =>
    geometry.barriersIn(x, y).some((barrier) => {
      if (!barrier.portal || stops(barrier, passer)) return false;
      const door = middleOf(barrier.portal.line);
      if (Math.hypot(door.x - edge.x, door.y - edge.y) > 0.75) return false;
      return isClear(geometry, centreOf(from), door, passer) && isClear(geometry, door, centreOf(to), passer);
    }),
  );
}

function findExits(geometry: Geometry, x: number, y: number, passer: Passer): Exits {
  let free = 0;
  for (let index = 0; index < DIRECTIONS.length; index++) {
    const to = DIRECTIONS[index] as Cell;
    if (!geometry.isSolid(x + to.x, y + to.y)) free |= 1 << index;
  }
  // A diagonal needs both of the sides that it passes between.
  const sides = free & 0xf;
  free &= 0xf | ((sides & ((sides >> 1) | (sides << 3))) << 4);

  let exits = free;
  let isByDoor = false;
  for (let near = 0; near < NEIGHBOURHOOD.length; near++) {
    const left = x + (NEIGHBOURHOOD[near] as Cell).x;
    const top = y + (NEIGHBOURHOOD[near] as Cell).y;
    const barriers = geometry.barriersIn(left, top);
    for (let index = 0; index < barriers.length; index++) {
      const barrier = barriers[index] as Barrier;
      const { line } = barrier;
      if (!stops(barrier, passer)) isByDoor = true;
      else if (line[0] === left && line[2] === left && Math.abs(line[3] - line[1]) === 1)
        exits &= ~(CUT_BY_LEFT[near] as number);
      else if (line[1] === top && line[3] === top && Math.abs(line[2] - line[0]) === 1)
        exits &= ~(CUT_BY_TOP[near] as number);
      else exits &= ~stepsCutBy(line, x, y, exits);
    }
  }
  return isByDoor ? exits | swerves(geometry, { x, y }, free & ~exits, passer) : exits;
}

const swerves = (geometry: Geometry, from: Cell, cut: Exits, passer: Passer): Exits =>
  SIDEWAYS.reduce(
    (found, side, index) =>
      cut & (1 << index) && swervesThroughDoor(geometry, from, plus(from, side), passer) ? found | (1 << index) : found,
    0,
  );

const exitsOnMap = (geometry: Geometry, x: number, y: number): Exits =>
  DIRECTIONS.reduce((bits, to, index) => (geometry.contains(x + to.x, y + to.y) ? bits | (1 << index) : bits), 0);

/** The directions in which a step can be taken from a cell. */
export function exitsFrom(geometry: Geometry, x: number, y: number, through?: Through): Exits {
  if (through === "walls") return exitsOnMap(geometry, x, y);
  const region = geometry.region(chunkKey(x, y));
  region.exits ??= new Uint8Array(2 * CHUNK * CHUNK);
  const place = placeInChunk(x, y) + (through ? CHUNK * CHUNK : 0);
  // A cell with no exit is worked out each time, but no search gets past it.
  region.exits[place] ||= findExits(geometry, x, y, through ? "hands" : "body");
  return region.exits[place] as Exits;
}

/** Whether the map lets a body go from a cell to its neighbour. Creatures are the caller's business. */
export function canStep(view: View, scene: SceneId | null, from: Cell, to: Cell, through?: Through): boolean {
  const geometry = geometryOf(view, scene);
  const direction = DIRECTIONS.findIndex(({ x, y }) => from.x + x === to.x && from.y + y === to.y);
  return geometry !== null && direction >= 0 && (exitsFrom(geometry, from.x, from.y, through) & (1 << direction)) !== 0;
}

/** On the map, and not in rock, a solid prop or a wall. With no map, always. */
export function canStand(view: View, scene: SceneId | null, { x, y }: Cell): boolean {
  const geometry = geometryOf(view, scene);
  return !geometry || !(geometry.isSolid(x, y) || isWalledUp(geometry, x, y, "body"));
}
