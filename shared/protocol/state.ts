import { type MapSchema, type Schema, schema, t } from "@colyseus/schema";
import * as z from "zod";
import { COLLECTION_NAMES, type Collection, specOf } from "../engine/game.ts";
import type { Desk } from "./contract.ts";
import { JSON_MARK } from "./fields.ts";

/** The Schema form of one kind of record. */
export interface Layout {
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

function layout(name: string, kinds: [field: string, Primitive | null][]): Layout {
  const fields = kinds.map(([field, kind]) => [field, kind ? field : field + JSON_MARK, kind ?? "string"] as const);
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

const DESK_FIELDS: Record<keyof Desk | "news", Primitive | null> = {
  viewer: null,
  token: null,
  online: null,
  crowd: null,
  curtain: "boolean",
  seq: null,
  undo: null,
  redo: null,
  invites: null,
  through: null,
  // In a record of its own. The chronicle's latest entries ride in the same patch as the state that they explain.
  news: null,
};

/** Derived from the records' own shapes, so that a patch carries only the fields that changed. */
export const LAYOUTS = {
  ...Object.fromEntries(
    COLLECTION_NAMES.map((name) => {
      const shapes = Object.entries(specOf(name).shape.shape);
      return [
        name,
        layout(
          name,
          shapes.map(([field, shape]) => [field, primitiveOf(shape)]),
        ),
      ];
    }),
  ),
  desks: layout("desks", Object.entries(DESK_FIELDS)),
} as Record<Collection | "desks", Layout>;

export type RoomState = Schema & Record<keyof typeof LAYOUTS, MapSchema<Schema>>;

function stateClass(name: string, filtered: boolean): new () => RoomState {
  const maps = Object.entries(LAYOUTS).map(([key, { Row }]) => [key, filtered ? t.map(Row).view() : t.map(Row)]);
  return schema(Object.fromEntries(maps), name) as unknown as new () => RoomState;
}

/** Nothing in it is public: a client gets a record only once that record is added to its own StateView. */
export const TableState = stateClass("TableState", true);

/** Holds only the spectators' projection, and everyone in the room gets all of it. */
export const GalleryState = stateClass("GalleryState", false);
