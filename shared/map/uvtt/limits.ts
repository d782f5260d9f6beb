import { refuse } from "../../engine/refusal.ts";
import { MAX_MAP_CELLS } from "../../engine/values.ts";
import { type Blueprint, MAX_THINGS, MAX_WALLS } from "../model.ts";
import { lengthOf } from "../segments.ts";

export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 100 * MEGABYTE;
/** For a portrait, a backdrop or a handout. */
export const MAX_PICTURE_BYTES = 30 * MEGABYTE;
const MAX_PIXELS = 150_000_000;
/** A wall costs a table by its length. Walling in every cell of the largest map takes less. */
const MAX_WALL_LENGTH = 150_000;

const figure = (value: number): string => value.toLocaleString("en");
const tenths = (value: number): string => figure(Math.ceil(value * 10) / 10);

export function checkBytes(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes === 0) refuse("The file is empty.");
  if (bytes > limit) refuse(`The file is ${tenths(bytes / MEGABYTE)} MB, and the limit is ${limit / MEGABYTE} MB.`);
}

export function checkPixels(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  refuse(
    `The picture has ${tenths((width * height) / 1e6)} megapixels, and the limit is ${MAX_PIXELS / 1e6} megapixels.`,
  );
}

export function checkCells(width: number, height: number): void {
  if (width <= MAX_MAP_CELLS && height <= MAX_MAP_CELLS) return;
  refuse(`The map is ${width}×${height} cells, and the limit is ${MAX_MAP_CELLS}×${MAX_MAP_CELLS} cells.`);
}

export function checkCounts({ walls, portals, lights }: Pick<Blueprint, "walls" | "portals" | "lights">): void {
  const length = [...walls, ...portals.map(({ line }) => line)].reduce((sum, line) => sum + lengthOf(line), 0);
  const counts = [
    [walls.length, MAX_WALLS, "wall segments"],
    [Math.round(length), MAX_WALL_LENGTH, "cells' length of wall"],
    [portals.length, MAX_THINGS, "doors and windows"],
    [lights.length, MAX_THINGS, "lights"],
  ] as const;
  for (const [count, limit, what] of counts) {
    if (count > limit) refuse(`The map has ${figure(count)} ${what}, and the limit is ${figure(limit)}.`);
  }
}
