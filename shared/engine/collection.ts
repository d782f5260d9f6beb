import type * as z from "zod";
import { type HomeOf, homeOfJoined, partAt } from "./per-scene.ts";
import type { SceneId } from "./values.ts";

/** The key of the only record in a collection made with `one`. */
export const THE = "the";

export interface Traits {
  /**
   * Undo and redo leave this collection alone: seats, notes, the pause, the dice. With "alone", a command that changes
   * nothing else is no step, but what a step does to the collection is undone with it.
   */
  readonly outsideUndo?: boolean | "alone";
  /**
   * Each record has a `scene` that is never null, and is part of its map. A write copies only that scene's records,
   * a viewer gets those of one scene, snapshots keep each scene apart, and they go when the map does.
   * A function instead names the scene whose part a record lies in, or null for the common part, which is always at
   * hand. Such records are no part of the map: they outlast it, and their policy is applied to all of them.
   */
  readonly perScene?: boolean | HomeOf;
  /** For `one`: some viewers do not get the record, so a view's type says that it may be missing. */
  readonly secret?: boolean;
}

export interface CollectionSpec<Shape extends z.ZodObject = z.ZodObject> extends Traits {
  readonly shape: Shape;
  readonly single: boolean;
}

/** A collection of plain JSON records, each stored under its own `id`. */
export function many<Shape extends z.ZodObject>(
  shape: Shape,
  traits: Traits = {},
): CollectionSpec<Shape> & { single: false } {
  return { ...traits, shape, single: false };
}

/** A collection of exactly one record. Each field needs a default, from which a new table's record is made. */
export function one<Shape extends z.ZodObject, const T extends Traits = { secret: false }>(
  shape: Shape,
  traits?: T,
): CollectionSpec<Shape> & { single: true; secret: T["secret"] } {
  return { ...traits, shape, single: true, secret: traits?.secret };
}

/** A long collection is a hash table, on which `Object.values` takes twice as long. */
export const recordsOf = <T>(records: Readonly<Record<string, T>>): T[] =>
  Object.keys(records).map((key) => records[key] as T);

/** Those of a collection's records that are in one scene. */
export function ofScene<T extends { scene: SceneId | null }>(
  records: Readonly<Record<string, T>>,
  scene: SceneId,
): T[] {
  const homeOf = homeOfJoined(records);
  const near = homeOf
    ? [...recordsOf(partAt<T>(records, null, homeOf)), ...recordsOf(partAt<T>(records, scene, homeOf))]
    : recordsOf(records);
  return near.filter((record) => record.scene === scene);
}
