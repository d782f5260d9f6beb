import type Phaser from "phaser";
import type { Point } from "../../../shared/map/model.ts";
import { apart, clamp, mix } from "../maths.ts";
import type { Easel } from "../pen.ts";
import { columnsFor, RUN, SPACING } from "./tumble.ts";

/** From the camera to the table. */
export const DISTANCE = 26;

/** Where the dice come to rest, and the width of a d6, in CSS pixels. */
export interface Layout {
  readonly spot: Point;
  readonly size: number;
}

/** Sizes the world for so many dice, and finds the spot where they cover the least, unless they must stay `near` one. */
export function layOut(
  easel: Easel,
  world: Phaser.GameObjects.World3D,
  count: number,
  avoid: readonly Point[],
  near?: Point,
): Layout {
  const { camera, stage } = easel;
  const { left, top, right, bottom } = camera.free;
  const columns = columnsFor(count);
  const [across, down] = [columns * SPACING, Math.ceil(count / columns) * SPACING];
  const size = clamp(Math.min((right - left) / (across + 2), (bottom - top) / (down + 3)), 20, count > 6 ? 52 : 62);
  const [width, height] = [across + RUN * 2 + 2, down + 4.5];
  // Twice the pixels on a plain screen, since the 3D world has no smoothing of its own.
  const fineness = Math.max(2, stage.ratio) * size;
  world.resize(Math.round(width * fineness), Math.round(height * fineness));
  world.setDisplaySize(width * size * stage.ratio, height * size * stage.ratio);
  world.camera.setPerspective((Math.atan(height / 2 / DISTANCE) * 360) / Math.PI, 10, 50);

  const [marginX, marginY] = [(across / 2 + 0.3) * size, (down / 2 + 0.6) * size];
  const [x, y] = [
    [left + marginX, right - marginX],
    [top + marginY, bottom - marginY],
  ] as const;
  if (near) return { size, spot: { x: clamp(near.x, ...x), y: clamp(near.y, ...y) } };
  // With no tokens about this is a stage, whose cast stands low.
  const spots = (avoid.length > 0 ? [0.8, 0.5, 0.2] : [0.2]).flatMap((low) =>
    [0.5, 0.3, 0.7, 0.9, 0.1].map((far) => ({
      x: mix(...x, far),
      y: mix(...y, low),
    })),
  );
  const crowding = (spot: Point): number =>
    avoid.filter((point) => apart(point, spot) < marginX + camera.zoom * 0.6).length;
  return { size, spot: spots.reduce((best, spot) => (crowding(spot) < crowding(best) ? spot : best)) };
}
