import type { Point } from "../../shared/map/model.ts";

export const TAU = Math.PI * 2;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const clamp = (value: number, min = 0, max = 1): number => Math.min(max, Math.max(min, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
/** Where a value lies between two others, from 0 to 1. */
export const phase = (value: number, from: number, to: number): number => clamp((value - from) / (to - from));
export const smooth = (t: number): number => t * t * (3 - 2 * t);
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
/** Rises from 0 to 1 and falls back. */
export const swell = (t: number): number => Math.sin(Math.PI * t);

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});
export const toward = (from: Point, angle: number, distance: number): Point => ({
  x: from.x + Math.cos(angle) * distance,
  y: from.y + Math.sin(angle) * distance,
});

/** The point reached after so many legs of a route, which may be a fraction. */
export function along(route: readonly Point[], legs: number): Point {
  const index = clamp(Math.floor(legs), 0, route.length - 1);
  const from = route[index] as Point;
  return between(from, route[index + 1] ?? from, clamp(legs - index));
}

export const around = ({ x, y }: Point, reach: number): Box => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});
export const cellBox = ({ x, y }: Point): Box => ({ left: x, top: y, right: x + 1, bottom: y + 1 });
export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});
export const middleOf = (box: Box): Point => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});
/** The part that two overlapping boxes have in common. */
export const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.left && x < box.right && y >= box.top && y < box.bottom;

/** A number from 0 to 1 that depends only on its arguments, so that a place looks the same on every screen. */
export function hash(x: number, y: number, salt = 0): number {
  let bits = Math.imul(Math.round(x * 64), 374761393) + Math.imul(Math.round(y * 64), 668265263) + salt * 69069;
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  bits = Math.imul(bits ^ (bits >>> 16), 2246822519);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** Gives the next of a fixed run of numbers, each within the given range. */
export type Chance = (min?: number, max?: number) => number;

export function chanceAt(x: number, y: number): Chance {
  let drawn = 0;
  return (min = 0, max = 1) => mix(min, max, hash(x, y, ++drawn));
}

/** Joins the values at whole coordinates into a smooth surface. */
export function surface(x: number, y: number, valueAt: (x: number, y: number) => number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smooth(x - left);
  const upper = mix(valueAt(left, top), valueAt(left + 1, top), across);
  return mix(upper, mix(valueAt(left, top + 1), valueAt(left + 1, top + 1), across), smooth(y - top));
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
