import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, line } from "../../engine/values.ts";

export const PLANNED_DAYS = 7;
export const MAX_PURSUIT_KEY = 200;

/** What a Necromancer means to do. A day with nothing in it is spent at rest. */
export const weekPlan = z.object({
  id: creatureId,
  /** The keys of each day's pursuits, today's first. Each dawn takes one day off. */
  days: z.array(z.array(line(MAX_PURSUIT_KEY)).max(12)).max(PLANNED_DAYS),
  /** False while the GM asks for plans and this one has not been handed in again. It runs all the same. */
  ready: z.boolean(),
});
export type WeekPlan = z.infer<typeof weekPlan>;

export const collections = { plans: many(weekPlan) };
