import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { face } from "../../engine/face.ts";
import { rowId } from "../../engine/identity.ts";
import { creatureId, icon, line, personName, prose, whole } from "../../engine/values.ts";
import { FACETS, MAX_INFLUENCE } from "../rolls/facets.ts";

export const MAX_SCORE = 999;
export const MAX_NECROMANCERS = 100;
export const MAX_GRIMOIRES = 50;

/** N1. What others know of a Necromancer, under their creature's id. */
export const profile = z.object({
  id: creatureId,
  /** These five follow the creature, which only those in its scene get. */
  name: personName,
  icon,
  face: face.default(""),
  portrait: z.string().nullable(),
  standing: z.enum(["living", "spirit", "dead", "gone"]),
  facets: z.record(z.enum(FACETS), line(200)),
  /** One of their Facets is about healing (C11). */
  healer: z.boolean(),
  ally: creatureId.nullable(),
  marks: z.array(line(200).min(1, "is empty")).max(12),
  /** The ready-made Necromancer that they began as. */
  readyMade: z.string().nullable(),
});
export type Profile = z.infer<typeof profile>;

const relationship = z.object({ id: rowId, name: line(120).min(1, "is empty"), member: creatureId.nullable() });
export type Relationship = z.infer<typeof relationship>;

export const grimoireTitle = line(80).min(1, "is empty");

/** N1. What only their player and the GM know. */
export const sheet = z.object({
  id: creatureId,
  influence: whole(0, MAX_INFLUENCE),
  maxEssence: whole(0, MAX_SCORE),
  knowledge: whole(0, MAX_SCORE),
  depravity: whole(0, MAX_SCORE),
  agenda: line(300),
  /** N5. "claimed" waits for the GM, and "achieved" for the next game session. */
  agendaState: z.enum(["open", "claimed", "achieved"]),
  relationships: z.array(relationship).max(12),
  rival: creatureId.nullable(),
  rivalReason: line(200),
  allyReason: line(200),
  age: line(20),
  wealth: line(120),
  dwelling: line(120),
  equipment: prose(1000),
  /** Reloads that they carry (C8). */
  spareAmmo: whole(0, 99),
  /** N4. "owed" until the player has described it. */
  mark: z.enum(["none", "owed", "borne"]),
  grimoires: z.array(grimoireTitle).max(MAX_GRIMOIRES),
  /** A Grimoire that they have read, until the GM confirms it. */
  reading: grimoireTitle.nullable(),
  /** The last day on which they kept a Relationship company (N3), and on which someone tended them (C11). */
  visitedOn: z.int().nullable(),
  tendedOn: z.int().nullable(),
});
export type Sheet = z.infer<typeof sheet>;

export const collections = {
  profiles: many(profile),
  sheets: many(sheet),
};
