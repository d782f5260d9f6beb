import * as z from "zod";
import { face } from "./face.ts";
import { creatureId, icon } from "./values.ts";

export const text = z.string();
export const count = z.int();
export const flag = z.boolean();
export const listOf = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();

export const actor = z.object({ id: creatureId.nullable(), name: text, icon, face: face.default(""), side: text });
export const target = actor.clone();

const die = z
  .object({ sides: count, face: count })
  .refine(({ sides, face }) => sides >= 2 && sides <= 1000 && face >= 1 && face <= sides, "is not a face of a die");
export const dice = z.array(die).max(100).readonly();
