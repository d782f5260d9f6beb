import type { Light, Point, Segment } from "../../../shared/map/model.ts";
import { type Brush, bloom, fill, overlaid } from "../brush.ts";
import { apart, around, bearing, between, times, toward } from "../maths.ts";
import { black, tone } from "../palette.ts";
import { polygon } from "../paths.ts";
import { crosses } from "./segments.ts";
import { WALL_THICKNESS } from "./walls.ts";

export type Lamp = Pick<Light, "x" | "y" | "radius" | "color">;

/** What a segment hides from a lamp. It starts a little behind the segment, so that a wall's top is lit. */
function shadowOf(lamp: Lamp, [x1, y1, x2, y2]: Segment, behind: number): Path2D {
  const [a, b] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  // Shadows that wound different ways would cancel where they overlap.
  const [from, to] = (x1 - lamp.x) * (y2 - lamp.y) > (x2 - lamp.x) * (y1 - lamp.y) ? [a, b] : [b, a];
  const past = (point: Point, by: number): Point => toward(point, bearing(lamp, point), by);
  const far = lamp.radius * 2;
  const ends = [past(from, far), past(to, far)] as const;
  const corners = [past(from, behind), ends[0], past(between(ends[0], ends[1], 0.5), far), ends[1], past(to, behind)];
  return polygon(...corners.flatMap(({ x, y }) => [x, y]));
}

/** Pillars and statues hide nothing from the rules, so their shadows are only half dark. */
function seenFrom(lamp: Lamp, columns: readonly Point[]): Segment[] {
  return columns
    .filter((prop) => apart(prop, lamp) > 0.6)
    .map((prop) => {
      const across = bearing(lamp, prop) + Math.PI / 2;
      const [from, to] = [toward(prop, across, 0.33), toward(prop, across, -0.33)];
      return [from.x, from.y, to.x, to.y];
    });
}

/** Adds a lamp's light to a patch. `scratch` is a smaller canvas over the same cells. */
export function shine(
  brush: Brush,
  scratch: Brush,
  lamp: Lamp,
  blocks: readonly Segment[],
  columns: readonly Point[],
  strength: number,
): void {
  const { x, y, radius, color } = lamp;
  const reach = radius + 0.6;
  const falloff = times(9, (i) =>
    tone(color, 1, strength * (0.72 * (1 - (i / 8) ** 1.5) ** 1.6 + 0.28 * (1 - i / 8) ** 6)),
  );
  const hide = (segments: readonly Segment[], behind: number, alpha: number): void => {
    const shadows = new Path2D();
    for (const segment of segments)
      if (crosses(segment, around(lamp, reach))) shadows.addPath(shadowOf(lamp, segment, behind));
    fill(scratch, shadows, black(alpha));
  };
  scratch.globalCompositeOperation = "copy";
  bloom(scratch, x, y, reach, ...falloff);
  scratch.globalCompositeOperation = "destination-out";
  hide(blocks, WALL_THICKNESS / 2, 1);
  hide(seenFrom(lamp, columns), 0.2, 0.5);
  overlaid(brush, scratch, "screen");
}
