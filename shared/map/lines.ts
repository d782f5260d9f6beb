import type { View } from "../engine/game.ts";
import { memo } from "../engine/memo.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { type Barrier, type Passer, stops } from "./barriers.ts";
import { cellAt, cellOfPiece, centreOf } from "./cells.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import type { Point, Portal, Segment } from "./model.ts";
import { besideAt, cutAtGrid, distanceTo, meets, segmentBetween, WALL_RADIUS } from "./segments.ts";

const within = (share: number): number => Math.max(0, Math.min(1, share));

/** Whether nothing stops a passer on the straight line between two points. It looks only at the cells on the way. */
export function isClear(geometry: Geometry, from: Point, to: Point, passer: Passer): boolean {
  const line = segmentBetween(from, to);
  const left = from.x < to.x ? from : to;
  const right = from.x < to.x ? to : from;
  const rise = right.y - left.y;
  const run = right.x - left.x;
  for (let x = Math.floor(left.x - WALL_RADIUS) | 0; x <= right.x + WALL_RADIUS; x++) {
    const enter = left.y + rise * (run === 0 ? 0 : within((x - WALL_RADIUS - left.x) / run));
    const leave = left.y + rise * (run === 0 ? 1 : within((x + 1 + WALL_RADIUS - left.x) / run));
    for (let y = Math.floor(Math.min(enter, leave) - WALL_RADIUS) | 0; y <= Math.max(enter, leave) + WALL_RADIUS; y++) {
      const barriers = geometry.barriersIn(x, y);
      for (let index = 0; index < barriers.length; index++) {
        const barrier = barriers[index] as Barrier;
        if (stops(barrier, passer) && meets(line, barrier.line)) return false;
      }
    }
  }
  return true;
}

/** Whether a wall or a shut portal runs through the middle of a cell. */
export function isWalledUp(geometry: Geometry, x: number, y: number, passer: Passer): boolean {
  for (const barrier of geometry.barriersIn(x, y)) {
    if (stops(barrier, passer) && distanceTo(barrier.line, x + 0.5, y + 0.5) < WALL_RADIUS) return true;
  }
  return false;
}

/** From centre to centre. Walls and shut doors stop both; windows stop only bodies. With no map, always (C2). */
export function hasClearLine(view: View, scene: SceneId | null, from: Cell, to: Cell, of: "sight" | "body"): boolean {
  const geometry = geometryOf(view, scene);
  return !geometry || isClear(geometry, centreOf(from), centreOf(to), of);
}

/** Just short of half a cell, so that from a wall through a centre it reaches no neighbour. */
export const FLANK = 0.49;

/** The cells from which one cell's piece of a wall or a portal is seen: the nearest on each side of it. */
export function flanksOf(piece: Segment): Cell[] {
  const beside = (distance: number): Cell => cellAt(besideAt(piece, 0.5, distance));
  const own = cellOfPiece(piece);
  const isSquare = piece[0] === piece[2] || piece[1] === piece[3];
  if (isSquare || distanceTo(piece, own.x + 0.5, own.y + 0.5) < WALL_RADIUS) return [beside(-FLANK), beside(FLANK)];
  return [beside(-0.9), beside(-FLANK), beside(FLANK), beside(0.9)];
}

export const flanksOfPortal = memo((portal: Portal): Cell[] => cutAtGrid(portal.line, 1).flatMap(flanksOf));
