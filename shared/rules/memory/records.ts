import * as z from "zod";
import { one } from "../../engine/collection.ts";
import { whole } from "../../engine/values.ts";

export const collections = {
  /** An evening of play. `number` is that of the latest one, and 0 before the first. */
  gameSession: one(z.object({ number: whole(0, 99_999).default(0), open: z.boolean().default(false) })),
};
