import * as z from "zod";
import { one } from "../../engine/collection.ts";
import { idShape, whole } from "../../engine/values.ts";
import { MAX_COUNT } from "../thresholds/records.ts";

export const MAX_QUESTIONS = 20;

const law = z.object({
  crimes: whole(0, MAX_COUNT).default(0),
  /** Crimes that some of the cult know nothing of. They count too, but only the GM sees them. */
  secretCrimes: whole(0, MAX_COUNT).default(0),
  /** Sacrifices of which the GM has yet to say whether they left a trail. */
  questions: z.array(z.object({ id: idShape, victim: z.string(), concealed: z.boolean() })).default([]),
  raidOffered: z.boolean().default(false),
});
export type Law = z.infer<typeof law>;

export const collections = { law: one(law) };
