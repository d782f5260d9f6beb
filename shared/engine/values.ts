import * as z from "zod";
import type { ICONS } from "./icons.ts";

/** An id is a prefix, an underscore and a tail, so it can never name a member of `Object.prototype`. */
export const ID = /^[a-z]{1,12}_[\w.-]{1,60}$/;
export const idShape = z.string().regex(ID, "is not an id");

export const creatureId = idShape.brand<"Creature">();
export const sceneId = idShape.brand<"Scene">();
export const seatId = idShape.brand<"Seat">();
export type CreatureId = z.infer<typeof creatureId>;
export type SceneId = z.infer<typeof sceneId>;
export type SeatId = z.infer<typeof seatId>;

/** One of those listed in `shared/engine/icons.ts`. To use another, add its line there. */
export type Icon = (typeof ICONS)[number];
/** A stored name that is not listed shows as a blank, and is no reason to refuse a table. */
export const icon = z.templateLiteral(["gi:", z.string().regex(/^[a-z0-9-]{1,60}$/)]) as z.ZodTemplateLiteral<Icon>;

const tidy = (value: string): string =>
  value
    .toWellFormed()
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .trim();

/** Text that a person typed, which may run over several lines. */
export const prose = (max: number): z.ZodString =>
  z.string().overwrite(tidy).max(max, `is longer than ${max} characters`);

/** One line of text that a person typed. */
export const line = (max: number): z.ZodString =>
  z
    .string()
    .overwrite((value) => tidy(value).replace(/\s+/g, " "))
    .max(max, `is longer than ${max} characters`);

export const MAX_NAME = 40;
export const personName = line(MAX_NAME).min(1, "is empty");

export const whole = (min: number, max: number): z.ZodInt =>
  z.int("must be a whole number").min(min, `must be at least ${min}`).max(max, `must be at most ${max}`);

export const MAX_MAP_CELLS = 256;
export const cell = z.object({ x: whole(0, MAX_MAP_CELLS - 1), y: whole(0, MAX_MAP_CELLS - 1) });
/** A square of the grid. Its centre is the point (x + 0.5, y + 0.5). */
export type Cell = z.infer<typeof cell>;
