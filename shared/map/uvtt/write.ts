import { FORMAT } from "../../engine/upgrade.ts";
import type { Blueprint, Point, Segment } from "../model.ts";
import { chained } from "./chains.ts";

const AMBIENT_LIGHT = { dark: "ff202020", dim: "ff808080", bright: "ffffffff" } as const;

const ends = ([x1, y1, x2, y2]: Segment): Point[] => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

/** `image` is in base64, and covers the whole map at `pixelsPerCell`. */
export function writeUvtt(
  blueprint: Blueprint,
  image: string,
  pixelsPerCell: number,
  own: { fog: boolean; isPlan: boolean },
): string {
  const { width, height, walls, portals, lights, ...extras } = blueprint;
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: pixelsPerCell },
    line_of_sight: chained(walls),
    objects_line_of_sight: [],
    portals: portals.map(({ line, kind, open, locked }) => ({
      position: { x: (line[0] + line[2]) / 2, y: (line[1] + line[3]) / 2 },
      bounds: ends(line),
      rotation: Math.atan2(line[3] - line[1], line[2] - line[0]),
      closed: kind !== "window",
      freestanding: false,
      ossuary: { kind, open, locked },
    })),
    environment: { baked_lighting: false, ambient_light: AMBIENT_LIGHT[blueprint.ambient] },
    lights: lights.map(({ x, y, radius, color }) => ({
      position: { x, y },
      range: radius,
      intensity: 1,
      color: `ff${color.slice(1)}`,
      shadows: true,
    })),
    ossuary: { format: FORMAT, ...extras, ...own },
    image,
  });
}
