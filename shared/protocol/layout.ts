import type * as z from "zod";
import { type Choices, choicesOf, discriminatorOf, type Shape, unfit } from "./shapes.ts";

/** How one plain value lies in the Schema state. The server writes by it, and the client reads by it. */
export type Layout =
  | { readonly kind: "string" | "boolean" | "number" | "float64" }
  /** A list of `{ x, y }`, as the flat array x, y, x, y… A Schema for each point would weigh fifty times as much. */
  | { readonly kind: "points" }
  | { readonly kind: "array" | "map"; readonly item: Layout }
  | Struct
  | Box;

/** A Schema with a field for each of an object's. A union of objects has the fields of them all. */
export interface Struct {
  readonly kind: "struct";
  readonly name: string;
  readonly fields: Readonly<Record<string, Layout>>;
  /** Schema has no null. These are the fields of an instance that mean null, and not undefined, when they are unset. */
  nullable(instance: Readonly<Record<string, unknown>>): readonly string[];
}

/** What `typeof` would say, if it knew of arrays. */
export type Sort = "string" | "number" | "boolean" | "array" | "object";

/**
 * A Schema around one value, for what cannot be a field or an item as it is: an array in an array, a null in an array,
 * a field that may be null or missing, or a value of several sorts. It is null when no field is set.
 */
export interface Box {
  readonly kind: "box";
  readonly name: string;
  /** `value` if there is only one sort, and otherwise a field named for each. */
  readonly fields: Partial<Record<Sort | "value", Layout>>;
}

const MAX_FIELDS = 63;
const MAX_DEPTH = 24;
/** Members of every Schema instance. */
const RESERVED = ["assign", "restore", "clone", "toJSON", "setDirty", "discardAllChanges", "untracked", "constructor"];

const JSON_VALUE: Box = { kind: "box", name: "Value", fields: {} };
Object.assign(JSON_VALUE.fields, {
  string: { kind: "string" },
  number: { kind: "float64" },
  boolean: { kind: "boolean" },
  array: { kind: "array", item: JSON_VALUE },
  object: { kind: "map", item: JSON_VALUE },
});

/** An object that many records hold, such as a cell, is one class. */
const structs = new WeakMap<z.ZodObject, Struct>();

export function structFrom(name: string, fields: Struct["fields"], nullable: Struct["nullable"] = () => []): Struct {
  const names = Object.keys(fields);
  if (names.length > MAX_FIELDS) throw unfit(name, `has more than ${MAX_FIELDS} fields`);
  const reserved = names.find((field) => RESERVED.includes(field) || /^\d/.test(field));
  if (reserved) throw unfit(`${name}.${reserved}`, "has a name that no Schema field may have");
  return { kind: "struct", name, fields, nullable };
}

function structOf(objects: readonly z.ZodObject[], path: string): Struct {
  const only = objects.length === 1 ? objects[0] : undefined;
  const known = only && structs.get(only);
  if (known) return known;
  if (path.split(".").length > MAX_DEPTH) throw unfit(path, "contains itself");

  const tag = only ? null : discriminatorOf(objects);
  const nulls = new Map<z.ZodObject | undefined, string[]>(objects.map((object) => [object, []]));
  const fields: Record<string, Layout> = {};
  for (const field of new Set(objects.flatMap(({ shape }) => Object.keys(shape)))) {
    const at = `${path}.${field}`;
    const having = objects.filter(({ shape }) => field in shape);
    // Objects that nothing tells apart must agree on what an unset field means.
    const groups = (tag ? having.map((object) => [object]) : [having]).map((group) => {
      const { isNullable, isOptional } = choicesOf(shapesAt(group, field), at);
      return { group, isNullable, isOptional: isOptional || (!tag && having.length < objects.length) };
    });
    const needsBox = groups.some(({ isNullable, isOptional }) => isNullable && isOptional);
    fields[field] = layoutFrom(choicesOf(shapesAt(having, field), at), at, needsBox);
    for (const { group, isNullable } of groups)
      if (isNullable && !needsBox) for (const object of group) nulls.get(object)?.push(field);
  }
  const struct = structFrom(
    path,
    fields,
    (instance) => nulls.get(tag ? tag.objects.get(instance[tag.field]) : objects[0]) ?? [],
  );
  if (only) structs.set(only, struct);
  return struct;
}

const shapesAt = (objects: readonly z.ZodObject[], field: string): Shape[] =>
  objects.map(({ shape }) => shape[field] as Shape);

function itemOf(shapes: readonly Shape[], path: string): Layout {
  const choices = choicesOf(shapes, path);
  if (choices.isOptional) throw unfit(path, "holds items that may be undefined");
  return layoutFrom(choices, path, choices.isNullable || choices.items !== null || choices.values !== null);
}

function isPoint({ objects, ...others }: Choices, path: string): boolean {
  const isCoordinate = (shape: Shape): boolean => {
    const { number, objects, ...rest } = choicesOf([shape], path);
    return number !== null && objects.length === 0 && !Object.values(rest).some(Boolean);
  };
  return (
    objects.length > 0 &&
    !Object.values(others).some(Boolean) &&
    objects.every(({ shape }) => Object.keys(shape).join() === "x,y" && Object.values(shape).every(isCoordinate))
  );
}

function layoutFrom(choices: Choices, path: string, needsBox: boolean): Layout {
  const { items, values, objects } = choices;
  if (choices.isUnknown) return JSON_VALUE;
  const sorts: Box["fields"] = {};
  if (choices.isString) sorts.string = { kind: "string" };
  if (choices.isBoolean) sorts.boolean = { kind: "boolean" };
  // Schema's "number" is the shortest on the wire, but may round a fraction to 32 bits.
  if (choices.number) sorts.number = { kind: choices.number === "whole" ? "number" : "float64" };
  if (items)
    sorts.array = isPoint(choicesOf(items, path), path)
      ? { kind: "points" }
      : { kind: "array", item: itemOf(items, path) };
  if (values) {
    const fields = objects.flatMap(({ shape }): Shape[] => Object.values(shape));
    sorts.object = { kind: "map", item: itemOf([...values, ...fields], path) };
  } else if (objects.length > 0) sorts.object = structOf([...new Set(objects)], path);

  const [first, second] = Object.values(sorts);
  if (!first || second) return { kind: "box", name: path, fields: sorts };
  return needsBox ? { kind: "box", name: path, fields: { value: first } } : first;
}

/** Throws, naming the field, if the shape has a part that Schema cannot carry. */
export const layoutOf = (shape: z.ZodObject, name: string): Struct => structOf([shape], name);

/** A MapSchema takes a key such as "constructor" for one that it already has, so those are marked. */
export const escapedKey = (key: string): string => (key in Object.prototype || key.startsWith("~") ? `~${key}` : key);
export const plainKey = (key: string): string => (key.startsWith("~") ? key.slice(1) : key);
