import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, idShape, line, whole } from "../../engine/values.ts";

const count = whole(0, 999);

/** J2. Under a Necromancer's id, for the GM alone. */
const scent = z.object({
  id: creatureId,
  count,
  /** Their spells and workings this week. The week's notice falls on whoever has most. */
  workings: count,
  /** How much of it each Rival has passed on to them. */
  planted: z.array(z.object({ from: creatureId, count, named: z.boolean() })),
});
export type Scent = z.infer<typeof scent>;

export const strength = z.enum(["faint", "strong", "strongest"]);
export type Strength = z.infer<typeof strength>;

/** J2. What its player knows: how it stood at the last omen, and whether they have passed any on this session. */
const scentHint = z.object({ id: creatureId, strength: strength.nullable(), passed: z.boolean() });
export type ScentHint = z.infer<typeof scentHint>;

export const DEEDS = [
  /** K3. Fed to the Ghouls: their own Relationship, another member's, or anyone else. */
  ...["forsook", "bereaved", "sacrificed"],
  /** Handed a Spirit back to the Jailers. */
  "gaveUp",
  /** Broke a grip or stopped someone's dying; took a grip on themselves; brought back the dead. */
  ...["saved", "shielded", "raised"],
  /** J6. Knowledge. */
  ...["gave", "took"],
  /** J5. */
  "threw",
  /** J2. Passed Scent on. */
  "framed",
  /** J7. Tipped a roll from beyond the Veil. */
  ...["blessed", "cursed"],
] as const;
export type DeedKind = (typeof DEEDS)[number];

/** What a Necromancer did to someone, kept for the epilogue. */
const deed = z.object({
  id: idShape,
  by: creatureId,
  kind: z.enum(DEEDS),
  /** Their name. It is empty for all those whom there was no room to remember. */
  whom: line(120),
  /** Set if they are a Necromancer too. */
  other: creatureId.nullable(),
  times: count,
  secret: z.boolean(),
});
export type Deed = z.infer<typeof deed>;

export const collections = {
  scents: many(scent),
  scentHints: many(scentHint),
  deeds: many(deed),
};
