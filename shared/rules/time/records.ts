import * as z from "zod";
import { one } from "../../engine/collection.ts";

export const collections = {
  /** Game time, in seconds since the campaign began. Only `passTime` moves it. */
  clock: one(z.object({ seconds: z.int().default(0) })),
};
