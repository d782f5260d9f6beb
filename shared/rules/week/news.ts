import * as z from "zod";
import { count, listOf, text } from "../../engine/told.ts";
import { halt } from "../time/halt.ts";
import { calendarDate } from "../time/records.ts";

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
    stoppedBy: listOf(halt),
  },
  plansAsked: {},
};
