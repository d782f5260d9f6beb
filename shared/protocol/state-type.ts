import type { ArraySchema, MapSchema, Schema } from "@colyseus/schema";
import type * as z from "zod";
import type { CollectionSpec } from "../engine/collection.ts";
import type { SUBJECTS } from "../game.ts";

// What `layout.ts` does with shapes, done with their types.

/** The shapes that a shape leaves to choose from, as a union. */
type Choice<S> = S extends z.ZodNullable<infer Inner> | z.ZodOptional<infer Inner>
  ? Choice<Inner>
  : S extends { def: { innerType: infer Inner } }
    ? Choice<Inner>
    : S extends { def: { options: readonly (infer Option)[] } }
      ? Choice<Option>
      : S extends { def: { out: infer Out } }
        ? Choice<Out>
        : Exclude<S, z.ZodNull>;

type SortOf<T> = T extends string
  ? "string"
  : T extends number
    ? "number"
    : T extends boolean
      ? "boolean"
      : T extends readonly unknown[]
        ? "array"
        : "object";
type Sorts<S> = SortOf<NonNullable<z.output<S>>>;
type IsUnion<T, All = T> = T extends unknown ? ([All] extends [T] ? false : true) : never;
type OfSort<C, Sort> = C extends unknown ? (Sort extends Sorts<C> ? C : never) : never;

type List<S> = [z.output<S>] extends [{ x: number; y: number }]
  ? keyof z.output<S> extends "x" | "y"
    ? ArraySchema<number>
    : ArraySchema<Item<S>>
  : ArraySchema<Item<S>>;

type Bare<C> = C extends { def: { type: "object"; shape: infer Fields } }
  ? Schema & { readonly [Name in keyof Fields]: Field<Fields[Name]> }
  : C extends { def: { element: infer S } | { items: readonly (infer S)[] } }
    ? List<S>
    : C extends { def: { valueType: infer S } }
      ? MapSchema<Item<S>>
      : NonNullable<z.output<C>>;

interface JsonValue extends Schema {
  readonly string?: string;
  readonly number?: number;
  readonly boolean?: boolean;
  readonly array?: ArraySchema<JsonValue>;
  readonly object?: MapSchema<JsonValue>;
}

type Laid<S, NeedsBox> =
  unknown extends z.output<S>
    ? JsonValue
    : true extends IsUnion<Sorts<S>>
      ? Schema & { readonly [Sort in Sorts<S>]?: Bare<OfSort<Choice<S>, Sort>> }
      : true extends NeedsBox
        ? Schema & { readonly value: Bare<Choice<S>> | Unset<S> }
        : Bare<Choice<S>>;

type Unset<S> = [Extract<z.output<S>, null | undefined>] extends [never] ? never : undefined;
type Field<S> = Laid<S, null | undefined extends z.output<S> ? true : false> | Unset<S>;
type IsCollection<C> = C extends { def: { type: "array" | "tuple" | "record" } } ? true : false;
type Item<S> = Laid<S, null extends z.output<S> ? true : IsCollection<Choice<S>>>;

type Placed<Spec> = Spec extends CollectionSpec
  ? Spec["single"] extends true
    ? Bare<Spec["shape"]> | (Spec extends { secret: true } ? undefined : never)
    : MapSchema<Bare<Spec["shape"]>>
  : never;

type SubjectState<Subject> = Subject extends { collections: infer Specs }
  ? Schema & { readonly [Name in keyof Specs]: Placed<Specs[Name]> }
  : Schema;

/** The type of `room.state`. */
export type RoomState = Schema & { readonly [Name in keyof typeof SUBJECTS]: SubjectState<(typeof SUBJECTS)[Name]> };
