import type { View } from "../engine/game.ts";
import { memo } from "../engine/memo.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { cellAt, centreOf } from "./cells.ts";
import { type Geometry, geometryOf, type Passer, stops } from "./geometry.ts";
import type { Point, Portal, Segment } from "./model.ts";
import { besideAt, cutAtGrid, distanceTo, meets, middleOf, segmentBetween, WALL_RADIUS } from "./segments.ts";

/** Whether nothing stops a passer on the straight line between two points. It looks only at the cells on the way. */
export function isClear(geometry: Geometry, from: Point, to: Point, passer: Passer): boolean {
  const line = segmentBetween(from, to);
  const yAt = (x: number, upright: number): number =>
    from.x === to.x ? upright : from.y + (to.y - from.y) * Math.max(0, Math.min(1, (x - from.x) / (to.x - from.x)));
  for (let x = Math.floor(Math.min(from.x, to.x) - WALL_RADIUS); x <= Math.max(from.x, to.x) + WALL_RADIUS; x++) {
    const enter = yAt(x - WALL_RADIUS, from.y);
    const leave = yAt(x + 1 + WALL_RADIUS, to.y);
    for (let y = Math.floor(Math.min(enter, leave) - WALL_RADIUS); y <= Math.max(enter, leave) + WALL_RADIUS; y++) {
      for (const barrier of geometry.barriersIn(x, y)) {
        if (stops(barrier, passer) && meets(line, barrier.line)) return false;
      }
    }
  }
  return true;
}

/** Whether a wall or a shut portal runs through the middle of a cell. */
export const isWalledUp = (geometry: Geometry, cell: Cell, passer: Passer): boolean =>
  geometry
    .barriersIn(cell.x, cell.y)
    .some((it) => stops(it, passer) && distanceTo(it.line, cell.x + 0.5, cell.y + 0.5) < WALL_RADIUS);

/** From centre to centre. Walls and shut doors stop both; windows stop only bodies. With no map, always (C2). */
export function hasClearLine(view: View, scene: SceneId | null, from: Cell, to: Cell, of: "sight" | "body"): boolean {
  const geometry = geometryOf(view, scene);
  return !geometry || isClear(geometry, centreOf(from), centreOf(to), of);
}

/** The cells from which one cell's piece of a wall or a portal is seen: the nearest on each side of it. */
export function flanksOf(piece: Segment): Cell[] {
  const own = cellAt(middleOf(piece));
  const isSquare = piece[0] === piece[2] || piece[1] === piece[3];
  const isCentral = distanceTo(piece, own.x + 0.5, own.y + 0.5) < WALL_RADIUS;
  const distances = isSquare || isCentral ? [-0.49, 0.49] : [-0.9, -0.49, 0.49, 0.9];
  return distances.map((distance) => cellAt(besideAt(piece, 0.5, distance)));
}

export const flanksOfPortal = memo((portal: Portal): Cell[] => cutAtGrid(portal.line, 1).flatMap(flanksOf));
