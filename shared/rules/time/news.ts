import * as z from "zod";
import { count, listOf, type ToldBy, text } from "../../engine/told.ts";
import type { CreatureId } from "../../engine/values.ts";
import { calendarDate } from "./records.ts";

export const MEASURES = ["endurance", "knowledge", "depravity", "maxEssence", "stone"] as const;
export type Measure = (typeof MEASURES)[number];

/** What changed for one Necromancer, as far as the reader may know. */
const difference = z.object({
  name: text,
  changes: listOf(z.object({ measure: z.enum(MEASURES), from: count, to: count })),
});
export type Difference = z.infer<typeof difference>;

export const kinds = {
  timeAdvanced: {
    from: count,
    to: count,
    start: calendarDate.nullable(),
    differences: listOf(difference),
    /** The deadlines that stopped it, for the GM alone. */
    stoppedBy: listOf(text),
  },
  plansAsked: {},
};
export type Told = ToldBy<typeof kinds>;

/** At a dawn they come in this order. `day` is the day that ends. */
export type GameEvent =
  /** The clock still shows that day, and plans for it are carried out now. */
  | { type: "dayEnding"; day: number }
  | { type: "pursued"; creature: CreatureId; pursuit: string }
  /** Never spans a dawn. */
  | { type: "timePassed"; from: number; to: number }
  | { type: "dayPassed"; day: number }
  | { type: "nightRested"; day: number };
