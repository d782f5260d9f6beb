import type { ArraySchema, MapSchema } from "@colyseus/schema";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import type { Point } from "../../shared/map/model.ts";
import { type Layout, plainKey, type Struct } from "../../shared/protocol/layout.ts";

type Fields = Record<string, unknown>;
type Visit = (node: object) => void;

const NOTHING: Fields = Object.create(null);

const asFields = (value: unknown): Fields =>
  value && typeof value === "object" && !Array.isArray(value) ? (value as Fields) : NOTHING;
const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const orLast = (value: object, last: unknown, parts: object): object =>
  parts === last && isShallowEqual(value, parts) ? parts : value;

/**
 * The plain value that a node of the state holds. Each part that is as it was in `last` is that very part.
 * `visit` is told of each Schema, array and map on the way.
 */
export function read(layout: Layout, node: unknown, last: unknown, visit: Visit): unknown {
  if (typeof node !== "object" || node === null) return node ?? undefined;
  visit(node);
  switch (layout.kind) {
    case "struct":
      return readStruct(layout, node as Fields, last, visit);
    case "box": {
      const set = Object.entries(layout.fields).find(([name]) => (node as Fields)[name] !== undefined);
      return set ? read(set[1], (node as Fields)[set[0]], last, visit) : null;
    }
    case "array": {
      const items = asList(last);
      const list = (node as ArraySchema).toArray().map((item, index) => read(layout.item, item, items[index], visit));
      return orLast(list, last, items);
    }
    case "points":
      return readPoints((node as ArraySchema<number>).toArray(), last);
    case "map":
      return readMap(layout.item, node as MapSchema, last, visit);
    default:
      return node;
  }
}

function readStruct(layout: Struct, node: Fields, last: unknown, visit: Visit): object {
  const parts = asFields(last);
  const nullable = layout.nullable(node);
  const record: Fields = {};
  for (const name in layout.fields) {
    const value = read(layout.fields[name] as Layout, node[name], parts[name], visit);
    if (value !== undefined) record[name] = value;
    else if (nullable.includes(name)) record[name] = null;
  }
  return orLast(record, last, parts);
}

function readPoints(numbers: readonly number[], last: unknown): object {
  const earlier = asList(last) as Point[];
  const points = Array.from({ length: numbers.length / 2 }, (_, index) => {
    const [x, y, was] = [numbers[2 * index], numbers[2 * index + 1], earlier[index]];
    return was && was.x === x && was.y === y ? was : { x, y };
  });
  return orLast(points, last, earlier);
}

function readMap(item: Layout, node: MapSchema, last: unknown, visit: Visit): object {
  const parts = asFields(last);
  const entries = [...node].map(([key, child]) => [plainKey(key), read(item, child, parts[plainKey(key)], visit)]);
  const record = Object.fromEntries(entries);
  return isShallowEqual(Object.keys(record), Object.keys(parts)) ? orLast(record, last, parts) : record;
}
