import * as z from "zod";
import type { Game } from "../../shared/engine/game.ts";
import type { Intent } from "../../shared/game.ts";
import { COMMANDS } from "../../shared/game.ts";

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed: number) {
  let state = (Math.imul(seed, 2654435761) >>> 0) % 2147483646 || 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state - 1) / 2147483646;
  };
}

type Shape = z.core.JSONSchema.JSONSchema;
const SHAPES = new Map<string, Shape>(
  Object.entries(COMMANDS).map(([type, { shape }]) => [
    type,
    z.toJSONSchema(shape, { io: "input", unrepresentable: "any" }),
  ]),
);
const WORDS = [
  "Aubin",
  "<img src=x onerror=alert(1)>",
  " Żółć  日本語 ",
  "a\r\nb\u0000\ud83d",
  "__proto__",
  "'; drop table journal; --",
  "#ffb060",
  "gi:spectre",
  "feral",
  "crypt",
];
const HOMES: [RegExp, (keyof Game)[]][] = [
  [/scene|^air$/i, ["scenes"]],
  [/seat|holder/i, ["seats"]],
  [/portal/i, ["portals"]],
  [/creature|target|actor|attacker|caster|ally|rival|victim|party|member|pontiff|patient|^by$|^as$/i, ["creatures"]],
];

/** Makes up commands of every type from their shapes, with ids that mostly name something in the game. */
export class Monkey {
  readonly random: () => number;

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  pick<T>(items: readonly T[]) {
    return items[Math.floor(this.random() * items.length)] as T;
  }

  intent(game: Partial<Game>, type = this.pick([...SHAPES.keys()])) {
    return { ...(this.#value(SHAPES.get(type)!, "", game) as object), type } as Intent;
  }

  /** Any value of a shape. */
  value(shape: Shape) {
    return this.#value(shape, "", {});
  }

  #id(name: string, game: Partial<Game>) {
    const homes = HOMES.find(([pattern]) => pattern.test(name))?.[1];
    const collections = homes?.map((it) => game[it]) ?? Object.values(game);
    const filled = collections
      .map((records) => Object.keys(records ?? {}))
      .filter((keys) => keys[0] && keys[0] !== "the");
    return this.pick(this.pick(filled) ?? []) ?? "c_nobody";
  }

  #value(shape: Shape, name: string, game: Partial<Game>): unknown {
    const choices = shape.anyOf ?? shape.oneOf;
    if (choices) return this.#value(this.pick(choices), name, game);
    if ("const" in shape) return shape.const;
    if (shape.enum) return this.pick(shape.enum);
    switch (Array.isArray(shape.type) ? this.pick(shape.type) : shape.type) {
      case "object": {
        const fields = Object.entries(shape.properties ?? {}).filter(
          ([key]) => shape.required?.includes(key) || this.random() < 0.4,
        );
        return Object.fromEntries(fields.map(([key, field]) => [key, this.#value(field as Shape, key, game)]));
      }
      case "array": {
        const items =
          shape.prefixItems ??
          Array(Math.min(shape.maxItems ?? 9, (shape.minItems ?? 0) + Math.floor(this.random() * 3))).fill(shape.items);
        return items.map((item) => this.#value(item as Shape, name, game));
      }
      case "integer":
      case "number": {
        const low = Math.max(shape.minimum ?? -9, -99);
        const high = Math.min(shape.maximum ?? 99, low + this.pick([3, 12, 30, 30, 999]));
        return low + Math.floor(this.random() * (high - low + 1));
      }
      case "boolean":
        return this.random() < 0.5;
      case "string": {
        if (shape.pattern?.includes("{1,12}_")) return this.#id(name, game);
        return this.pick(WORDS.filter((word) => new RegExp(shape.pattern ?? "").test(word))) ?? "x".repeat(16);
      }
      default:
        return null;
    }
  }
}
