import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, line, prose, whole } from "../../engine/values.ts";

export const MAX_INFLUENCE = 5;

export const FACETS = ["past", "present", "motivation"] as const;
export type Facet = (typeof FACETS)[number];

/** N1. What others know of a Necromancer, under their creature's id. */
export const profile = z.object({
  id: creatureId,
  facets: z.record(z.enum(FACETS), line(200)),
  ally: creatureId.nullable(),
  marks: z.array(line(200)),
});
export type Profile = z.infer<typeof profile>;

/** N1. What only their player and the GM know. */
export const sheet = z.object({
  id: creatureId,
  influence: whole(0, MAX_INFLUENCE),
  maxEssence: whole(0, 999),
  knowledge: whole(0, 999),
  depravity: whole(0, 999),
  agenda: line(300),
  relationships: z.array(z.object({ name: line(120), member: creatureId.nullable() })).max(12),
  rival: creatureId.nullable(),
  rivalReason: line(200),
  allyReason: line(200),
  age: line(20),
  wealth: line(120),
  dwelling: line(120),
  equipment: prose(1000),
  /** Reloads that they carry (C8). */
  spareAmmo: whole(0, 99),
});
export type Sheet = z.infer<typeof sheet>;

export const collections = {
  profiles: many(profile),
  sheets: many(sheet),
};
