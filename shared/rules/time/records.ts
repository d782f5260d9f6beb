import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, line, whole } from "../../engine/values.ts";
import { isRealDate } from "./calendar.ts";

export const PLANNED_DAYS = 7;

export const calendarDate = z
  .object({ year: whole(1, 9999), month: whole(1, 12), day: whole(1, 31) })
  .refine(isRealDate, "is not a day on the calendar");

/** What a Necromancer means to do. A day with nothing in it is spent at rest. */
export const weekPlan = z.object({
  id: creatureId,
  /** The keys of each day's pursuits, today's first. Each dawn takes one day off. */
  days: z.array(z.array(line(100)).max(12)).max(PLANNED_DAYS),
  /** Handed in since the GM last asked for plans. */
  ready: z.boolean(),
});

export const collections = {
  clock: one(
    z.object({
      /** Game time since the campaign began. Only `passTime` moves it. */
      seconds: z.int().default(0),
      /** The date of day 0, once the group has chosen it. */
      start: calendarDate.nullable().default(null),
      /** The GM has asked for everyone's plans. */
      planning: z.boolean().default(false),
    }),
  ),
  plans: many(weekPlan),
};
export type WeekPlan = z.infer<typeof weekPlan>;
