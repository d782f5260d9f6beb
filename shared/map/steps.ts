import type { View } from "../engine/game.ts";
import { memo } from "../engine/memo.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { cellKey, cellsAround, centreOf, DIRECTIONS } from "./cells.ts";
import { type Geometry, geometryOf, type Passer, stops } from "./geometry.ts";
import { isClear, isWalledUp } from "./lines.ts";
import { middleOf, segmentBetween } from "./segments.ts";

/** "doors" passes shut doors that are not locked. "walls" passes everything on the map, like a spirit. */
export type Through = "doors" | "walls";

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

function isOpenStep(geometry: Geometry, from: Cell, to: Cell, passer: Passer): boolean {
  if (geometry.isSolid(to)) return false;
  const isStraight = isClear(geometry, centreOf(from), centreOf(to), passer);
  if (from.x === to.x || from.y === to.y) return isStraight || swervesThroughDoor(geometry, from, to, passer);
  return isStraight && !geometry.isSolid({ x: from.x, y: to.y }) && !geometry.isSolid({ x: to.x, y: from.y });
}

const knownExits = memo((_: Geometry) => ({ body: new Map<number, number>(), hands: new Map<number, number>() }));

/** One bit for each of `DIRECTIONS` in which a step can be taken from a cell. */
export function exitsFrom(geometry: Geometry, from: Cell, through?: Through): number {
  const passer = through ? "hands" : "body";
  const known = through === "walls" ? undefined : knownExits(geometry)[passer];
  const remembered = known?.get(cellKey(from));
  if (remembered !== undefined) return remembered;
  const exits = DIRECTIONS.reduce((bits, { x, y }, index) => {
    const to = { x: from.x + x, y: from.y + y };
    const isOpen = known ? isOpenStep(geometry, from, to, passer) : geometry.contains(to.x, to.y);
    return isOpen ? bits | (1 << index) : bits;
  }, 0);
  known?.set(cellKey(from), exits);
  return exits;
}

/** Whether the map lets a body go from a cell to its neighbour. Creatures are the caller's business. */
export function canStep(view: View, scene: SceneId | null, from: Cell, to: Cell, through?: Through): boolean {
  const geometry = geometryOf(view, scene);
  const direction = DIRECTIONS.findIndex(({ x, y }) => from.x + x === to.x && from.y + y === to.y);
  return geometry !== null && direction >= 0 && (exitsFrom(geometry, from, through) & (1 << direction)) !== 0;
}

/** On the map, and not in rock, a solid prop or a wall. With no map, always. */
export function canStand(view: View, scene: SceneId | null, cell: Cell): boolean {
  const geometry = geometryOf(view, scene);
  return !geometry || !(geometry.isSolid(cell) || isWalledUp(geometry, cell, "body"));
}
