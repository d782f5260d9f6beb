import type * as z from "zod";
import type { SceneId } from "./values.ts";

/** The key of the only record in a collection made with `one`. */
export const THE = "the";

export interface Traits {
  /** Undo and redo leave this collection alone: seats, notes, the pause, the dice. */
  readonly outsideUndo?: boolean;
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
export const ofScene = <T extends { scene: SceneId | null }>(
  records: Readonly<Record<string, T>>,
  scene: SceneId,
): T[] => recordsOf(records).filter((record) => record.scene === scene);
