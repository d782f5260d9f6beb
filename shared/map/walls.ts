import { MAX_MAP_CELLS } from "../engine/values.ts";
import type { Segment } from "./model.ts";
import { distanceTo, lengthOf, partOf, shareAlong } from "./segments.ts";

/** Points closer than this are one point. */
const HAIR = 0.002;

/** Whether the boxes round two segments are too far apart for them to touch. */
const areApart = (a: Segment, b: Segment): boolean =>
  Math.min(a[0], a[2]) > Math.max(b[0], b[2]) + 2 * HAIR ||
  Math.min(b[0], b[2]) > Math.max(a[0], a[2]) + 2 * HAIR ||
  Math.min(a[1], a[3]) > Math.max(b[1], b[3]) + 2 * HAIR ||
  Math.min(b[1], b[3]) > Math.max(a[1], a[3]) + 2 * HAIR;

/** What is left of a wall, or null if the gap takes nothing from it. */
function withoutGap(wall: Segment, gap: Segment): Segment[] | null {
  const one = shareAlong(wall, gap[0], gap[1]);
  const other = shareAlong(wall, gap[2], gap[3]);
  const from = Math.max(0, Math.min(one, other));
  const to = Math.min(1, Math.max(one, other));
  if ((to - from) * lengthOf(wall) < HAIR) return null;
  const shared = partOf(wall, from, to);
  if (distanceTo(gap, shared[0], shared[1]) > HAIR || distanceTo(gap, shared[2], shared[3]) > HAIR) return null;
  return [partOf(wall, 0, from), partOf(wall, to, 1)].filter((rest) => lengthOf(rest) > HAIR);
}

/** What is left of some walls once every stretch that lies along one of the gaps is taken out. */
export function withoutGaps(walls: readonly Segment[], gaps: readonly Segment[]): Segment[] {
  const left: Segment[] = [];
  const cut = (wall: Segment, firstGap: number): void => {
    for (let index = firstGap; index < gaps.length; index++) {
      const gap = gaps[index] as Segment;
      const rests = areApart(wall, gap) ? null : withoutGap(wall, gap);
      if (!rests) continue;
      for (const rest of rests) cut(rest, index + 1);
      return;
    }
    left.push(wall);
  };
  for (const wall of walls) cut(wall, 0);
  return left;
}

const forwards = (wall: Segment): Segment =>
  wall[0] < wall[2] || (wall[0] === wall[2] && wall[1] < wall[3]) ? wall : [wall[2], wall[3], wall[0], wall[1]];

const inOrder = (a: Segment, b: Segment): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

const isContinuedBy = (run: Segment, wall: Segment): boolean =>
  distanceTo(run, wall[0], wall[1]) < HAIR &&
  (distanceTo(run, wall[2], wall[3]) < HAIR || distanceTo([run[0], run[1], wall[2], wall[3]], run[2], run[3]) < HAIR);

/** A number for the line that a level or upright wall lies on, where walls may overlap, or else for one of its ends. */
function jointOf(wall: Segment, x: number, y: number): number {
  if (wall[0] === wall[2]) return -1 - x;
  return wall[1] === wall[3] ? -2 - MAX_MAP_CELLS - y : x * 1e7 + y;
}

/** Joins walls that continue each other. The result is the same however they were split, turned or ordered. */
export function mergeWalls(walls: readonly Segment[]): Segment[] {
  const merged: Segment[] = [];
  const open = new Map<number, Segment[]>();
  let previous: Segment | undefined;
  for (const wall of walls.map(forwards).sort(inOrder)) {
    if (lengthOf(wall) === 0 || (previous && inOrder(previous, wall) === 0)) continue;
    previous = wall;
    let run = open.get(jointOf(wall, wall[0], wall[1]))?.find((it) => isContinuedBy(it, wall));
    if (!run) {
      run = [wall[0], wall[1], wall[2], wall[3]];
      merged.push(run);
    } else if (shareAlong(run, wall[2], wall[3]) > 1) {
      run[2] = wall[2];
      run[3] = wall[3];
    }
    const joint = jointOf(run, run[2], run[3]);
    open.set(joint, joint < 0 ? [run] : [run, ...(open.get(joint) ?? [])]);
  }
  return merged.sort(inOrder);
}
