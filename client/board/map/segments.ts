import type { Point, Segment } from "../../../shared/map/model.ts";
import { type Box, between, overlap, times } from "../maths.ts";

export const crosses = ([x1, y1, x2, y2]: Segment, box: Box): boolean =>
  overlap(box, { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) });

export interface Stretch extends Point {
  readonly angle: number;
  readonly length: number;
}

/** Cuts a segment into equal stretches of about the given length, each given by its middle. */
export function stretchesOf([x1, y1, x2, y2]: Segment, about = Number.POSITIVE_INFINITY): Stretch[] {
  const whole = Math.hypot(x2 - x1, y2 - y1);
  const count = Math.max(1, Math.round(whole / about));
  const angle = Math.atan2(y2 - y1, x2 - x1);
  return times(count, (i) => ({
    ...between({ x: x1, y: y1 }, { x: x2, y: y2 }, (i + 0.5) / count),
    angle,
    length: whole / count,
  }));
}

export function pathOf(segments: readonly Segment[]): Path2D {
  const path = new Path2D();
  for (const [x1, y1, x2, y2] of segments) {
    path.moveTo(x1, y1);
    path.lineTo(x2, y2);
  }
  return path;
}
