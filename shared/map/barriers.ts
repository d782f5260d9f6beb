import { memo } from "../engine/memo.ts";
import { cellOfPiece } from "./cells.ts";
import { placeInChunk } from "./chunks.ts";
import { CHUNK, type Portal, type Segment } from "./model.ts";
import { cutAtGrid } from "./segments.ts";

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

/** The barriers of each cell of a chunk, in the order of its string. */
export type BarriersByCell = readonly (readonly Barrier[])[];

export const NO_BARRIERS: readonly Barrier[] = [];
export const OPEN_GROUND: BarriersByCell = Array.from({ length: CHUNK * CHUNK }, () => NO_BARRIERS);

export const barriersOfPortal = memo((portal: Portal): Barrier[] =>
  cutAtGrid(portal.line, 1).map((line) => ({ line, portal })),
);

/** Of one chunk. */
export function barriersByCell(walls: readonly Segment[], portals: readonly Barrier[]): BarriersByCell {
  if (walls.length + portals.length === 0) return OPEN_GROUND;
  const byCell = OPEN_GROUND.slice();
  const add = (barrier: Barrier): void => {
    const { x, y } = cellOfPiece(barrier.line);
    const place = placeInChunk(x, y);
    if (byCell[place] === NO_BARRIERS) byCell[place] = [barrier];
    else (byCell[place] as Barrier[]).push(barrier);
  };
  for (const wall of walls) for (const line of cutAtGrid(wall, 1)) add({ line, portal: null });
  portals.forEach(add);
  return byCell;
}
