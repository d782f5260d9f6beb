import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, icon, idShape, line, whole } from "../../engine/values.ts";
import { conditionKind, lasting } from "../effects/effect.ts";

export const MAX_CONDITIONS = 8;
export const MAX_KINDS = 50;

/** E2. What a condition is and does. */
export const terms = z.object({
  name: line(30).min(1, "is empty"),
  icon,
  /** Added to each of its bearer's Action rolls. */
  rolls: whole(-12, 12).default(0),
  /** Added to each attack on its bearer. */
  attacked: whole(-12, 12).default(0),
  feetPercent: whole(0, 200).default(100),
  takesMajor: z.boolean().default(false),
  /** At the start of each of its bearer's turns. */
  harm: whole(0, 99).default(0),
  /** It is a hold: it breaks when its bearer or whoever gave it is pushed, and when that one falls or goes away. */
  holds: z.boolean().default(false),
  secret: z.boolean().default(false),
});
export type Terms = z.infer<typeof terms>;

const kind = terms.extend({ id: conditionKind });
export type ConditionKind = z.infer<typeof kind>;

/** One that a creature has, with the terms that it was given on. */
const condition = terms.extend({
  id: idShape,
  kind: conditionKind,
  creature: creatureId,
  /** Who keeps up a hold. */
  by: creatureId.nullable(),
  lasts: lasting.shape.lasts,
  /** The turns that are left, or the game time at which its minutes are up. */
  until: z.int(),
  /** It came in its bearer's own turn, which does not count. */
  fresh: z.boolean(),
});
export type Condition = z.infer<typeof condition>;

export const collections = {
  /** The GM's own kinds, and the built-in ones that the GM has changed. Read it through `conditionKindsOf`. */
  conditionKinds: many(kind),
  conditions: many(condition),
};
