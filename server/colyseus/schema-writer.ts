import { ArraySchema, MapSchema } from "@colyseus/schema";
import { latest } from "../../shared/engine/latest.ts";
import type { Point } from "../../shared/map/model.ts";
import { classOf } from "../../shared/protocol/classes.ts";
import { type Box, escapedKey, type Layout, type Sort, type Struct } from "../../shared/protocol/layout.ts";

type Fields = Record<string, unknown>;

/**
 * Brings a node of the state, which holds `before`, to hold `after`, and returns it. It makes a node where there is
 * none, and skips whatever is the very same in both, so that a patch carries only what changed.
 */
export function write(layout: Layout, node: unknown, before: unknown, after: unknown): unknown {
  if (after === undefined || (after === null && layout.kind !== "box")) return undefined;
  const held = node === undefined ? undefined : before;
  switch (layout.kind) {
    case "struct":
      return writeStruct(layout, node as Fields, held as Fields, after as Fields);
    case "box":
      return writeBox(layout, node as Fields, held, after);
    case "array":
      return writeArray(layout.item, node as ArraySchema, held as unknown[], after as unknown[]);
    case "points":
      return writeArray(COORDINATE, node as ArraySchema, flat(held as Point[]), flat(after as Point[]));
    case "map":
      return writeMap(layout.item, node as MapSchema, held as Fields, after as Fields);
    case "string":
      // Schema counts the bytes of half an emoji in one way and writes them in another, which garbles all that follows.
      return (after as string).toWellFormed();
    default:
      return after;
  }
}

const NOTHING: Fields = Object.create(null);
const COORDINATE: Layout = { kind: "float64" };

const flat = (points: readonly Point[] = []): number[] => points.flatMap(({ x, y }) => [x, y]);
const make = (layout: Struct | Box): Fields => new (classOf(layout))() as unknown as Fields;

/** Each viewer who has a record asks this of the same two. */
const changedFields = latest((layout: Struct, before: Fields, after: Fields) =>
  Object.keys(layout.fields).filter((name) => before[name] !== after[name]),
);

function writeStruct(layout: Struct, node = make(layout), before = NOTHING, after: Fields): Fields {
  for (const name of changedFields(layout, before, after))
    node[name] = write(layout.fields[name] as Layout, node[name], before[name], after[name]);
  return node;
}

function writeBox(layout: Box, node = make(layout), before: unknown, after: unknown): Fields {
  const sort = Array.isArray(after) ? "array" : (typeof after as Sort);
  for (const [name, field] of Object.entries(layout.fields))
    node[name] = name === "value" || name === sort ? write(field, node[name], before, after) : undefined;
  return node;
}

/** Only by assignment, push and pop. */
function writeArray(item: Layout, node = new ArraySchema(), before: unknown[] = [], after: unknown[]): ArraySchema {
  for (let count = before.length; count > after.length; count--) node.pop();
  for (const [index, value] of after.entries()) {
    if (index >= before.length) node.push(write(item, undefined, undefined, value));
    else if (value !== before[index]) {
      const written = write(item, node[index], before[index], value);
      if (written !== node[index]) node[index] = written;
    }
  }
  return node;
}

const keysOf = (record: Fields): string[] => Object.keys(record).filter((key) => record[key] !== undefined);

function writeMap(item: Layout, node: MapSchema | undefined, before = NOTHING, after: Fields): MapSchema {
  const keys = keysOf(after);
  const kept = keysOf(before).filter((key) => Object.hasOwn(after, key) && after[key] !== undefined);
  // A map can only be added to at its end, so keys in a new order need a new one.
  const map = node && kept.every((key, index) => key === keys[index]) ? node : new MapSchema();
  if (map === node) for (const key of keysOf(before)) if (!kept.includes(key)) map.delete(escapedKey(key));
  for (const key of keys) {
    const child: unknown = map.get(escapedKey(key));
    if (child === undefined || before[key] !== after[key])
      map.set(escapedKey(key), write(item, child, before[key], after[key]));
  }
  return map;
}
