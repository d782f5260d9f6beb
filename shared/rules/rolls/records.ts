import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, idShape, line, prose, whole } from "../../engine/values.ts";
import { BONUS_SOURCES, ROLL_DEEDS } from "./codes.ts";
import { FACETS } from "./facets.ts";

export const ROLL_KINDS = ["mundane", "combat", "magick"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const OUTCOMES = ["disaster", "complication", "success", "triumph"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One term of a roll's sum. `name` is that of whoever gave an Aid or a Sabotage, for all who see the roll. */
export const bonus = z.object({ source: z.enum(BONUS_SOURCES), name: line(80), value: z.int() });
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

/** `about` is what a person typed, and `onSelf` stands in for a target who is the actor. */
export const doing = z.object({ deed: z.enum(ROLL_DEEDS), about: line(200), onSelf: z.boolean() });
export type Doing = z.infer<typeof doing>;

/** Only an option that comes from the ruleset has a `name`. */
const option = z.object({ id: z.string(), name: line(80), succeeds: z.boolean() });
export type RollOption = z.infer<typeof option>;

export const succeeding = (id: string): RollOption => ({ id, name: "", succeeds: true });
export const failing = (id: string, name = ""): RollOption => ({ id, name, succeeds: false });

/** An Action roll that waits: to be thrown while it has no `faces`, and then for Influence or a choice. */
const roll = z.object({
  id: idShape,
  actor: creatureId,
  target: creatureId.nullable(),
  kind: z.enum(ROLL_KINDS),
  /** Tells the subject that started the roll that the result is its own. */
  purpose: z.string(),
  payload: z.record(z.string(), z.unknown()),
  ...doing.shape,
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
