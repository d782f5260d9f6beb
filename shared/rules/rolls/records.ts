import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, idShape, line, prose, whole } from "../../engine/values.ts";
import { FACETS } from "./facets.ts";

export const ROLL_KINDS = ["mundane", "combat", "magick"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const OUTCOMES = ["disaster", "complication", "success", "triumph"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One term of a roll's sum. Whoever sees the roll reads its label. */
export const bonus = z.object({ label: line(80), value: z.int() });
export type Bonus = z.infer<typeof bonus>;

/** A5. It waits on a creature until `uses` rolls within its scope have had it. */
const modifier = z.object({
  id: idShape,
  creature: creatureId,
  ...bonus.shape,
  scope: z.enum(["any", ...ROLL_KINDS]),
  uses: whole(1, 999),
  /** Who laid it on. */
  from: creatureId.nullable(),
  /** Known only to the GM and to whoever laid it on. */
  secret: z.boolean(),
});
export type Modifier = z.infer<typeof modifier>;

const option = z.object({ id: z.string(), label: line(80), hint: line(300), succeeds: z.boolean() });
export type RollOption = z.infer<typeof option>;

/** An Action roll that waits: to be thrown while it has no `faces`, and then for Influence or a choice. */
const roll = z.object({
  id: idShape,
  actor: creatureId,
  target: creatureId.nullable(),
  kind: z.enum(ROLL_KINDS),
  /** Tells the subject that started the roll that the result is its own. */
  purpose: z.string(),
  payload: z.record(z.string(), z.unknown()),
  /** Stands between the actor's name and the target's, such as "strikes". It must name no creature. */
  deed: line(200),
  stakes: prose(300),
  bonuses: z.array(bonus),
  faces: z.array(whole(1, 6)).max(2),
  /** The Facet that Influence was spent on. */
  facet: z.enum(FACETS).nullable(),
  options: z.partialRecord(z.enum(OUTCOMES), z.array(option)),
  /** A3: narrating a Complication gives Influence back. */
  narratable: z.boolean(),
  secret: z.boolean(),
});
export type Roll = z.infer<typeof roll>;

export const collections = {
  modifiers: many(modifier),
  rolls: many(roll),
  /** A3. Influence earned in a fight, which arrives when the turn ends. */
  refunds: many(z.object({ id: creatureId, influence: whole(1, 99) })),
};
