import { type MapSchema, type Schema, schema, t } from "@colyseus/schema";
import * as z from "zod";
import type { Collection } from "../engine/game.ts";
import { COLLECTION_NAMES, specOf } from "../game.ts";
import { JSON_MARK } from "./fields.ts";

/** The Schema form of one kind of record. */
interface Layout {
  readonly Row: new () => Schema;
  /** For each field of the record, a function that writes its value into the Schema field that carries it. */
  readonly setters: ReadonlyMap<string, (row: Schema, value: unknown) => void>;
}

type Primitive = "string" | "boolean" | "number" | "float64";

function primitiveOf(shape: z.core.$ZodType): Primitive | null {
  if (shape instanceof z.ZodDefault) return primitiveOf(shape.unwrap());
  if (shape instanceof z.ZodString || shape instanceof z.ZodTemplateLiteral) return "string";
  if (shape instanceof z.ZodEnum && shape.options.every((option) => typeof option === "string")) return "string";
  if (shape instanceof z.ZodBoolean) return "boolean";
  // Schema's "number" is the shortest on the wire, but may round a fraction to 32 bits.
  if (shape instanceof z.ZodNumber) return shape.isInt ? "number" : "float64";
  return null;
}

function layout(name: Collection): Layout {
  const fields = Object.entries(specOf(name).shape.shape).map(([field, shape]) => {
    const kind = primitiveOf(shape);
    return [field, kind ? field : field + JSON_MARK, kind ?? "string"] as const;
  });
  const definition = Object.fromEntries(fields.map(([, wire, kind]) => [wire, t[kind]()]));
  const Row = schema(definition, name) as unknown as Layout["Row"];
  const setters = fields.map(([field, wire]) => {
    // Assigning by a computed name would look the setter up each time, in V8's slowest way.
    const set = Object.getOwnPropertyDescriptor(Row.prototype, wire)?.set as (value: unknown) => void;
    return [
      field,
      (row: Schema, value: unknown) => set.call(row, wire === field ? value : JSON.stringify(value)),
    ] as const;
  });
  return { Row, setters: new Map(setters) };
}

/** Derived from the records' own shapes, so that a patch carries only the fields that changed. */
export const LAYOUTS = Object.fromEntries(COLLECTION_NAMES.map((name) => [name, layout(name)])) as Record<
  Collection,
  Layout
>;

export type RoomState = Schema & Partial<Record<Collection, MapSchema<Schema>>>;

function stateClass(name: string, filtered: boolean): new () => RoomState {
  // A public map is made with its first record, since half stay empty. Making a filtered one could tell of a secret.
  const maps = Object.entries(LAYOUTS).map(([key, { Row }]) => [
    key,
    filtered ? t.map(Row).view() : t.map(Row).optional(),
  ]);
  return schema(Object.fromEntries(maps), name) as unknown as new () => RoomState;
}

/** Nothing in it is public: a client gets a record only once that record is added to its own StateView. */
export const TableState = stateClass("TableState", true);

/** Holds only the spectators' projection, and everyone in the room gets all of it. */
export const GalleryState = stateClass("GalleryState", false);
