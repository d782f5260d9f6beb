import type { Blueprint, Segment } from "../model.ts";
import { lengthOf, partOf, shareAlong, sideOf } from "../segments.ts";

type Portal = Blueprint["portals"][number];

/** How far a door may stand from its frame's line, in cells. */
const ASIDE = 0.15;
/** What is left of a frame beside its door is part of the door, up to this many cells. More is a window. */
const JAMB = 0.3;

/** The stretch of a frame that a door fills, in cells from its start, or null if the door is not in it. */
function stretchOf(frame: Segment, [x1, y1, x2, y2]: Segment): [from: number, to: number] | null {
  const length = lengthOf(frame);
  if (Math.max(Math.abs(sideOf(frame, x1, y1)), Math.abs(sideOf(frame, x2, y2))) > ASIDE * length) return null;
  const [one, other] = [shareAlong(frame, x1, y1) * length, shareAlong(frame, x2, y2) * length];
  const [from, to] = [Math.max(0, Math.min(one, other)), Math.min(length, Math.max(one, other))];
  return to - from > Math.min(length, Math.abs(one - other)) / 2 ? [from, to] : null;
}

/** A door with a frame comes as two portals on one line, and the frame, taken for a window, would bar the way. */
export function unframed(portals: readonly Portal[]): Portal[] {
  const doors = portals.filter(({ kind }) => kind === "door");
  const replaced = new Map<Portal, Portal[]>();
  for (const frame of portals.filter(({ kind }) => kind === "window")) {
    const length = lengthOf(frame.line);
    const part = (portal: Portal, from: number, to: number): Portal => ({
      ...portal,
      line: partOf(frame.line, from / length, to / length),
    });
    const inside = doors
      .flatMap((door) => {
        const stretch = stretchOf(frame.line, door.line);
        return stretch ? { door, from: stretch[0], to: stretch[1] } : [];
      })
      .sort((a, b) => a.from - b.from);
    if (inside.length === 0) continue;
    const panes: Portal[] = [];
    let covered = 0;
    for (const { door, from, to } of inside) {
      const start = from - covered > JAMB ? from : Math.min(from, covered);
      const end = length - to > JAMB ? to : length;
      if (start > covered) panes.push(part(frame, covered, start));
      // Widened, or the party would see through the cracks.
      if (start < from || end > to) replaced.set(door, [part(door, start, end)]);
      covered = Math.max(covered, end);
    }
    replaced.set(frame, covered < length ? [...panes, part(frame, covered, length)] : panes);
  }
  return portals.flatMap((portal) => replaced.get(portal) ?? portal);
}
