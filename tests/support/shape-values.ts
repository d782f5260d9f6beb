import * as z from "zod";

type Random = () => number;

const TEXTS = ["", "a", "Odo", "骨 🦴", "constructor", "__proto__", "~", "7", '{"a":1}', "long ".repeat(70)];
const WHOLES = [0, 1, -1, 127, 128, -33, 65_536, -70_000, 2 ** 31, 1_800_000_000_123, Number.MAX_SAFE_INTEGER];
const FRACTIONS = [0, 0.1, -2.5, 1e-7, 255.000_01, 1e21];

const pick = <T>(random: Random, list: readonly T[]) => list[Math.floor(random() * list.length)]!;

/**
 * A value of a shape's type, whatever its limits. It keeps most parts of `last`, as a command does.
 * Every string that the shape leaves free ends in `mark`.
 */
export function someValue(shape: z.core.$ZodType, random: Random, last?: unknown, mark = ""): unknown {
  if (last !== undefined && random() < 0.4) return last;
  const again = (inner: z.core.$ZodType, part?: unknown) => someValue(inner, random, part, mark);
  const parts = (last ?? {}) as Record<string, unknown>;
  const defined = (entries: [string, unknown][]) => Object.fromEntries(entries.filter(([, it]) => it !== undefined));
  if (shape instanceof z.ZodNullable) return random() < 0.3 ? null : again(shape.unwrap(), last ?? undefined);
  if (shape instanceof z.ZodOptional) return random() < 0.3 ? undefined : again(shape.unwrap(), last);
  if (shape instanceof z.ZodUnion) return again(pick(random, shape.options));
  if (shape instanceof z.ZodPipe) return again(shape.out, last);
  if (shape instanceof z.ZodEnum) return pick(random, shape.options);
  if (shape instanceof z.ZodLiteral) return pick(random, [...shape.values]);
  if (shape instanceof z.ZodNull) return null;
  if (shape instanceof z.ZodBoolean) return random() < 0.5;
  if (shape instanceof z.ZodNumber) return pick(random, shape.isInt ? WHOLES : FRACTIONS);
  if (shape instanceof z.core.$ZodString || shape instanceof z.ZodTemplateLiteral) return pick(random, TEXTS) + mark;
  if (shape instanceof z.ZodTuple) return shape.def.items.map((item, index) => again(item, parts[index]));
  if (shape instanceof z.ZodObject)
    return defined(Object.entries(shape.shape).map(([name, field]) => [name, again(field, parts[name])]));
  if (shape instanceof z.ZodArray) {
    const from = Number(random() < 0.3);
    return Array.from({ length: random() * 5 }, (_, index) => again(shape.element, parts[from + index]));
  }
  if (shape instanceof z.ZodRecord) {
    const keys = [...Object.keys(parts).filter(() => random() < 0.7), String(again(shape.keyType))];
    if (random() < 0.2) keys.reverse();
    return defined(
      keys.map((key) => [key, again(shape.valueType, Object.hasOwn(parts, key) ? parts[key] : undefined)]),
    );
  }
  if (shape instanceof z.ZodUnknown) {
    const nested = random() < 0.25 ? [z.array(shape), z.record(z.string(), shape)] : null;
    return again(pick(random, nested ?? [z.string(), z.number(), z.boolean(), z.null()]));
  }
  return again((shape as z.ZodDefault).def.innerType, last);
}
