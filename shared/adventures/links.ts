import * as z from "zod";
import type { Plural } from "../engine/game.ts";
import { memo } from "../engine/memo.ts";
import { ID } from "../engine/values.ts";
import { GM } from "../engine/viewer.ts";
import { specOf } from "../game.ts";
import { isBuiltInId } from "../rules/adventures/travel.ts";
import type { Piece } from "../rules/adventures/way.ts";

/** Gives what is to stand in a code's place. `field` is the name of the nearest field that holds it. */
type Swap = (id: string, field: string) => string;
type Walk = (value: never, swap: Swap, field: string) => unknown;
type Shape = z.core.$ZodType;

/** What people type is tidied as it is read, and may look like an id without being one. */
const isTyped = (shape: z.ZodString): boolean =>
  shape.def.checks?.some((it) => it._zod.def.check === "overwrite") ?? false;

const swapCode: Walk = (value: string, swap, field) => swap(value, field);

function fieldsWalk({ shape }: z.ZodObject): Walk | null {
  const walks = Object.entries(shape).flatMap(([name, part]) => {
    const walk = walkOf(part);
    return walk ? [[name, walk] as const] : [];
  });
  if (walks.length === 0) return null;
  return (value: Record<string, never>, swap) => {
    const copy: Record<string, unknown> = { ...value };
    for (const [name, walk] of walks)
      if (value[name] !== null && value[name] !== undefined) copy[name] = walk(value[name], swap, name);
    return copy;
  };
}

function unionWalk(union: z.ZodUnion): Walk {
  const key = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : null;
  return (value: Record<string, unknown>, swap, field) => {
    const fits = (it: Shape): boolean =>
      key ? Boolean(it._zod.propValues?.[key]?.has(value[key] as string)) : z.safeParse(it, value).success;
    const option = union.options.find(fits);
    return (option && walkOf(option)?.(value as never, swap, field)) ?? value;
  };
}

/** Null where a shape can hold no id, so that walls and cells cost nothing. */
const walkOf = memo((shape: Shape): Walk | null => {
  if (shape instanceof z.ZodString) return isTyped(shape) ? null : swapCode;
  if (shape instanceof z.ZodObject) return fieldsWalk(shape);
  if (shape instanceof z.ZodUnion) return unionWalk(shape);
  if (!("unwrap" in shape)) return null;
  const inner = walkOf((shape as z.ZodOptional).unwrap());
  if (!inner || !(shape instanceof z.ZodArray)) return inner;
  return (items: never[], swap, field) => items.map((it) => it && inner(it, swap, field));
});

/** A record with each string swapped that a person did not type: its ids, addresses and kinds. */
export const withCodes = (collection: Plural, piece: Piece, swap: Swap): Piece =>
  (walkOf(specOf(collection).shape)?.(piece as never, swap, "") ?? piece) as Piece;

/** What is built in is the same at every table. */
const isOwnId = (code: string): boolean => ID.test(code) && code !== GM.seat && !isBuiltInId(code);

export const withIds = (collection: Plural, piece: Piece, swap: Swap): Piece =>
  withCodes(collection, piece, (code, field) => (isOwnId(code) ? swap(code, field) : code));

/** Swaps each id for a new one, the same each time, even one that names nothing. A chunk's id goes with its scene's. */
export function renamer(newId: (prefix: string) => string): <Id extends string>(id: Id) => Id {
  const given = new Map<string, string>();
  return <Id extends string>(id: Id) => {
    const [, stem = id, place = ""] = /^(.*?)((?:\.\d{1,3}){2})?$/.exec(id) ?? [];
    if (!given.has(stem)) given.set(stem, newId(stem.slice(0, stem.indexOf("_"))));
    return `${given.get(stem)}${place}` as Id;
  };
}
