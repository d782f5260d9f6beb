import * as z from "zod";
import { one } from "../../engine/collection.ts";
import { whole } from "../../engine/values.ts";
import { isRealDate } from "./calendar.ts";

export const calendarDate = z
  .object({ year: whole(1, 9999), month: whole(1, 12), day: whole(1, 31) })
  .refine(isRealDate, "is not a day on the calendar");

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
};
