import * as z from "zod";
import { actor, count, dice, flag, target, text } from "../../engine/told.ts";
import type { CreatureId } from "../../engine/values.ts";
import { OUTCOMES } from "../rolls/records.ts";
import { EFFECTS, item, WORKS } from "./records.ts";

const means = z.enum(["spell", "will", "potion", "enchanted"]);
export type Means = z.infer<typeof means>;

export const kinds = {
  /** `amount` is what the effect visibly does, never what it cost. `name` is an invented spell's. */
  spellCast: { actor, effect: z.enum([...EFFECTS, "invented"]), amount: count.nullable(), by: means, name: text },
  spellFailed: { actor },
  /** The actor is whom the spell was on: a Servant, a Spirit, a Ward's bearer or a traveller's body. */
  spellEnded: { actor, effect: z.enum(EFFECTS) },
  mishap: { actor, name: text, text },
  remainsGathered: { actor, target, remains: count },
  // The rest are private.
  spellProposed: { actor, name: text, text },
  spellPriced: { actor, name: text, essence: count, sustained: flag, note: text },
  spellLearnt: { actor, name: text, essence: count },
  spellDropped: { actor, name: text, byGm: flag },
  divined: { actor, question: text, answer: text },
  depravityRolled: { actor, dice, depravity: count },
  /** `result` is a Homunculus's name or what the Stone now holds, and null after a failure. `effect` is a Potion's. */
  workingEnded: {
    actor,
    work: z.enum(WORKS),
    effect: item.shape.effect.nullable(),
    outcome: z.enum(OUTCOMES),
    result: text.or(count).nullable(),
  },
  magickThwarted: { actor, reason: text },
  itemGiven: { actor, target, name: text, item: item.pick({ kind: true, effect: true }).nullable() },
};

export type GameEvent =
  /** Any spell or working of Alchemy that succeeded, by Essence or by Will. */
  | { type: "magickWorked"; caster: CreatureId }
  | { type: "spiritSummoned"; spirit: CreatureId; caster: CreatureId }
  /** `days` counts the days on which this Spirit has been maintained, this one included. */
  | { type: "spiritMaintained"; spirit: CreatureId; keeper: CreatureId; days: number }
  | { type: "resurrected"; creature: CreatureId; caster: CreatureId }
  /** A Spell or Alchemy Disaster has drawn the attention of the Jailers or the Law. */
  | { type: "magickBetrayed"; to: "jailers" | "law"; amount: number; caster: CreatureId };
