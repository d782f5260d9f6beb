import * as z from "zod";

export type Shape = z.core.$ZodType;

/** All that a value may be, sorted by what tells one from another at run time. */
export interface Choices {
  isString: boolean;
  isBoolean: boolean;
  number: "whole" | "fraction" | null;
  isNullable: boolean;
  isOptional: boolean;
  /** Any JSON value. */
  isUnknown: boolean;
  /** The items of its arrays and tuples, and the values of its records. */
  items: Shape[] | null;
  values: Shape[] | null;
  objects: z.ZodObject[];
}

const WRAPPERS = [z.ZodDefault, z.ZodPrefault, z.ZodReadonly, z.ZodCatch];

function addLiteral(choices: Choices, value: unknown): void {
  if (typeof value === "string") choices.isString = true;
  else if (typeof value === "boolean") choices.isBoolean = true;
  else if (typeof value === "number") addNumber(choices, Number.isInteger(value));
  else choices[value === null ? "isNullable" : "isOptional"] = true;
}

function addNumber(choices: Choices, isWhole: boolean): void {
  choices.number = isWhole && choices.number !== "fraction" ? "whole" : "fraction";
}

function add(choices: Choices, shape: Shape, path: string): void {
  const addAll = (shapes: readonly Shape[]): void => {
    for (const inner of shapes) add(choices, inner, path);
  };
  if (WRAPPERS.some((wrapper) => shape instanceof wrapper)) addAll([(shape as z.ZodDefault).unwrap()]);
  else if (shape instanceof z.ZodNullable) addAll([shape.unwrap(), z.null()]);
  else if (shape instanceof z.ZodOptional) addAll([shape.unwrap(), z.undefined()]);
  else if (shape instanceof z.ZodUnion) addAll(shape.options);
  else if (shape instanceof z.ZodPipe) addAll([shape.out]);
  else if (shape instanceof z.ZodArray) choices.items = [...(choices.items ?? []), shape.element];
  else if (shape instanceof z.ZodTuple)
    choices.items = [...(choices.items ?? []), ...shape.def.items, ...(shape.def.rest ? [shape.def.rest] : [])];
  else if (shape instanceof z.ZodRecord) choices.values = [...(choices.values ?? []), shape.valueType];
  else if (shape instanceof z.ZodObject && (shape.def.catchall ?? z.never()) instanceof z.ZodNever)
    choices.objects.push(shape);
  else if (shape instanceof z.ZodUnknown) choices.isUnknown = true;
  else if (shape instanceof z.ZodNumber) addNumber(choices, shape.isInt);
  else if (shape instanceof z.ZodBoolean) choices.isBoolean = true;
  else if (shape instanceof z.core.$ZodString || shape instanceof z.ZodTemplateLiteral) choices.isString = true;
  else if (shape instanceof z.ZodEnum) for (const value of shape.options) addLiteral(choices, value);
  else if (shape instanceof z.ZodLiteral) for (const value of shape.values) addLiteral(choices, value);
  else if (shape instanceof z.ZodNull) choices.isNullable = true;
  else if (shape instanceof z.ZodUndefined) choices.isOptional = true;
  else throw unfit(path, shape instanceof z.ZodObject ? "is an open object" : `is a zod ${shape._zod.def.type}`);
}

export const unfit = (path: string, why: string): Error =>
  new Error(`${path} cannot be part of the room's state, since it ${why}.`);

/** Of a value that has any one of these shapes. `path` names it if it has no Schema form. */
export function choicesOf(shapes: readonly Shape[], path: string): Choices {
  const choices: Choices = {
    isString: false,
    isBoolean: false,
    number: null,
    isNullable: false,
    isOptional: false,
    isUnknown: false,
    items: null,
    values: null,
    objects: [],
  };
  for (const shape of shapes) add(choices, shape, path);
  return choices;
}

function literalsOf(shape: Shape | undefined): unknown[] {
  if (shape instanceof z.ZodLiteral) return [...shape.values];
  return shape instanceof z.ZodEnum ? shape.options : [];
}

/** The field that tells the objects of a union apart, if one does, with the object that each of its values means. */
export function discriminatorOf(
  objects: readonly z.ZodObject[],
): { field: string; objects: Map<unknown, z.ZodObject> } | null {
  for (const field of Object.keys(objects[0]?.shape ?? {})) {
    const pairs = objects.flatMap((object) => literalsOf(object.shape[field]).map((tag) => [tag, object] as const));
    const byTag = new Map(pairs);
    if (byTag.size === pairs.length && new Set(byTag.values()).size === objects.length)
      return { field, objects: byTag };
  }
  return null;
}
