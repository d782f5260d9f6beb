import type { Cell } from "../../../shared/engine/values.ts";
import { type CellSet, inverted, NO_ROWS, withLetter } from "../../../shared/map/cell-set.ts";
import { cellAt, cellsUnder } from "../../../shared/map/cells.ts";
import { keyOfChunk } from "../../../shared/map/chunks.ts";
import { FLANK, flanksOf } from "../../../shared/map/lines.ts";
import { type Segment, type Terrain, UNKNOWN } from "../../../shared/map/model.ts";
import { cutAtGrid } from "../../../shared/map/segments.ts";
import { wallsAsText, wallsOf } from "../../../shared/map/terrain.ts";
import { mergeWalls } from "../../../shared/map/walls.ts";
import { type Explored, isExplored } from "./explored.ts";

/** A door that an import left a little short of its walls, or beside them, would stand out as a wall of its own. */
const WELD = 0.2;

function welded(door: Segment, walls: readonly Segment[]): Segment {
  const weld = (x: number, y: number): [number, number] => {
    let nearest: [number, number] = [x, y];
    let least = WELD;
    for (const wall of walls) {
      for (let end = 0; end < 4; end += 2) {
        const away = Math.sqrt(((wall[end] as number) - x) ** 2 + ((wall[end + 1] as number) - y) ** 2);
        if (away >= least) continue;
        least = away;
        nearest = [wall[end] as number, wall[end + 1] as number];
      }
    }
    return nearest;
  };
  return [...weld(door[0], door[1]), ...weld(door[2], door[3])];
}

/**
 * A chunk's walls as players would get them with all of it explored. Merging leaves no trace of where a secret door
 * begins and ends, nor of the order in which walls were drawn.
 */
export function disguise(chunk: Terrain, secrets: readonly Segment[]): Segment[] {
  const walls = wallsOf(chunk);
  return mergeWalls([...walls, ...secrets.map((door) => welded(door, walls))]);
}

/** Whether a cell on either side of one cell's piece of wall is explored. */
function isFlanked(piece: Segment, explored: CellSet): boolean {
  if (piece[0] !== piece[2] && piece[1] !== piece[3]) return flanksOf(piece).some(({ x, y }) => explored.has(x, y));
  // Nearly every piece is level or upright, and its flanks need not be listed.
  const x = (piece[0] + piece[2]) / 2;
  const y = (piece[1] + piece[3]) / 2;
  const across = piece[0] === piece[2] ? FLANK : 0;
  const down = FLANK - across;
  return (
    explored.has(Math.floor(x - across), Math.floor(y - down)) ||
    explored.has(Math.floor(x + across), Math.floor(y + down))
  );
}

function exploredStretches(walls: readonly Segment[], explored: CellSet): Segment[] {
  const stretches: Segment[] = [];
  for (const wall of walls) {
    let stretch: Segment | null = null;
    for (const piece of cutAtGrid(wall, 1)) {
      if (!isFlanked(piece, explored)) stretch = null;
      else if (stretch) {
        stretch[2] = piece[2];
        stretch[3] = piece[3];
      } else {
        stretch = piece;
        stretches.push(stretch);
      }
    }
  }
  return stretches;
}

/** What the party knows of a chunk, given its disguised walls, or null for nothing. */
export function exploredPart(chunk: Terrain, disguised: readonly Segment[], explored: Explored): Terrain | null {
  const { id, scene, column, row } = chunk;
  const known = explored?.rowsOf(keyOfChunk(chunk));
  const walls = explored ? exploredStretches(disguised, explored) : disguised;
  const isKnown = (cell: Cell): boolean => isExplored(explored, cell);
  const props = chunk.props.filter((prop) => isKnown(cellAt(prop)) || cellsUnder(prop, isKnown).length > 0);
  if (known === NO_ROWS && walls.length + props.length === 0) return null;
  const floor = known ? withLetter(chunk.floor, inverted(known), UNKNOWN) : chunk.floor;
  return { id, scene, column, row, floor, walls: wallsAsText(walls), props };
}
