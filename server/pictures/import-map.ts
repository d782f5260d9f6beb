import { refuse } from "../../shared/engine/refusal.ts";
import type { Blueprint } from "../../shared/map/model.ts";
import { bareBlueprint, nameFromFile } from "../../shared/map/uvtt/bare.ts";
import { type Frame, type Grid, gridSize, guessGrid } from "../../shared/map/uvtt/grid.ts";
import { checkBytes } from "../../shared/map/uvtt/limits.ts";
import { readUvtt } from "../../shared/map/uvtt/read.ts";
import { decode, isPicture, open } from "./pixels.ts";
import { type CutTile, cutTiles } from "./tiles.ts";

export interface Picture {
  /** As it was uploaded. */
  readonly bytes: Uint8Array;
  readonly frame: Frame;
}

export interface Imported {
  readonly blueprint: Blueprint;
  readonly picture: Picture | null;
  readonly tiles: readonly CutTile[];
  readonly fog: boolean;
}

async function importPlain(bytes: Uint8Array, file: string, given: Grid | null): Promise<Imported> {
  const { image, width, height } = await open(bytes);
  const grid = given ?? guessGrid(file, width, height);
  if (grid.left >= width || grid.top >= height) refuse("The grid starts outside the picture.");
  const [columns, rows] = gridSize(width, height, grid);
  const blueprint = bareBlueprint(nameFromFile(file), columns, rows);
  const frame = { left: grid.left, top: grid.top, cellWidth: grid.cell, cellHeight: grid.cell };
  return {
    blueprint,
    fog: true,
    picture: { bytes, frame },
    tiles: await cutTiles(await decode(image), frame, blueprint),
  };
}

async function importUvtt(text: Uint8Array, file: string): Promise<Imported> {
  const { blueprint, picture, span, fog } = readUvtt(text, nameFromFile(file));
  if (picture === null) return { blueprint, fog, picture, tiles: [] };
  const bytes = Buffer.from(picture, "base64");
  const { image, width, height } = await open(bytes);
  // People shrink the picture and leave `pixels_per_grid` as it was, so its own size is what counts.
  const frame = { left: 0, top: 0, cellWidth: width / span.x, cellHeight: height / span.y };
  return { blueprint, fog, picture: { bytes, frame }, tiles: await cutTiles(await decode(image), frame, blueprint) };
}

/** Tells a picture from Universal VTT by its contents, whatever the file is called. Refuses a bad file. */
export async function importMap(bytes: Uint8Array, file: string, grid: Grid | null): Promise<Imported> {
  checkBytes(bytes.length);
  return isPicture(bytes) ? importPlain(bytes, file, grid) : importUvtt(bytes, file);
}
