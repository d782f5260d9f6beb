import * as z from "zod";

type Fields = Record<string, unknown>;
/** Gives a value the defaults that it lacks. It returns the same object if it lacks none. */
export type Filler = <T>(value: T) => T;
type Fill = (value: never) => unknown;

const WRAPPERS = [z.ZodDefault, z.ZodPrefault, z.ZodOptional, z.ZodNullable, z.ZodReadonly];
/** Only a parse can tell which of their parts a value answers to. */
const OPAQUE = [z.ZodUnion, z.ZodTuple, z.ZodLazy, z.ZodIntersection];

const hasDefault = (shape: z.core.$ZodType): boolean => z.safeParse(shape, undefined).data !== undefined;
const isBranch = (value: unknown): value is never => typeof value === "object" && value !== null;

function fieldsFill(fields: Readonly<Record<string, z.core.$ZodType>>): Fill | null {
  const parts = Object.entries(fields)
    .map(([name, shape]) => ({ name, shape, isDefaulted: hasDefault(shape), fill: fillOf(shape) }))
    .filter(({ isDefaulted, fill }) => isDefaulted || fill);
  if (parts.length === 0) return null;
  return (given: Fields) => {
    let filled = given;
    for (const { name, shape, isDefaulted, fill } of parts) {
      const was = given[name];
      const is = was === undefined && isDefaulted ? z.parse(shape, undefined) : isBranch(was) && fill ? fill(was) : was;
      if (is !== was) filled = { ...filled, [name]: is };
    }
    return filled;
  };
}

function eachFill(item: z.core.$ZodType): Fill | null {
  const fill = fillOf(item);
  if (!fill) return null;
  return (given: Fields) => {
    const filled = Object.entries(given).map(([key, it]) => [key, isBranch(it) ? fill(it) : it] as const);
    if (filled.every(([key, it]) => it === given[key])) return given;
    return Array.isArray(given) ? filled.map(([, it]) => it) : Object.fromEntries(filled);
  };
}

/** Null where nothing inside the shape has a default, so that most records cost nothing. */
function fillOf(shape: z.core.$ZodType): Fill | null {
  if (WRAPPERS.some((Wrapper) => shape instanceof Wrapper)) return fillOf((shape as z.ZodOptional).unwrap());
  if (shape instanceof z.ZodObject) return fieldsFill(shape.shape);
  if (shape instanceof z.ZodArray) return eachFill(shape.element);
  if (shape instanceof z.ZodRecord) {
    const { keyType, valueType } = shape;
    if (!(keyType instanceof z.ZodEnum && hasDefault(valueType))) return eachFill(valueType);
    return fieldsFill(Object.fromEntries(keyType.options.map((key) => [key, valueType])));
  }
  if (!OPAQUE.some((Opaque) => shape instanceof Opaque)) return null;
  return (given) => z.safeParse(shape, given).data ?? given;
}

/** Unlike a parse, it checks nothing, tidies nothing and drops nothing: what was stored stays as it was. */
export const fillerOf = (shape: z.ZodType): Filler => (fillOf(shape) ?? ((value: unknown) => value)) as Filler;
