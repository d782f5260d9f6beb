import type { Who } from "../../engine/chronicle.ts";
import type { Die } from "../../engine/dice.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Outcome } from "../rolls/records.ts";
import type { Effect, Item, Work } from "./records.ts";

export type Means = "spell" | "will" | Item["kind"];

/** For the caster's keepers alone. */
export type PetitionNews =
  | { kind: "spellProposed"; name: string; text: string }
  | { kind: "spellPriced"; name: string; essence: number; sustained: boolean; note: string }
  | { kind: "spellDropped"; name: string; byGm: boolean }
  | { kind: "divined"; question: string; answer: string };

export type Told =
  /** `amount` is what the effect visibly does, never what it cost. `name` is an invented spell's. */
  | { kind: "spellCast"; actor: Who; effect: Effect | "invented"; amount: number | null; by: Means; name: string }
  | { kind: "spellFailed"; actor: Who }
  /** The actor is whom the spell was on: a Servant, a Spirit, a Ward's bearer or a traveller's body. */
  | { kind: "spellEnded"; actor: Who; effect: Effect }
  | { kind: "mishap"; actor: Who; name: string; text: string }
  | { kind: "remainsGathered"; actor: Who; target: Who; remains: number }
  // The rest are private.
  | (PetitionNews & { actor: Who })
  | { kind: "depravityRolled"; actor: Who; dice: readonly Die[]; depravity: number }
  /** `result` names what was made, or is what the Stone now holds. It is null after a failure. */
  | { kind: "workingEnded"; actor: Who; work: Work; outcome: Outcome; result: string | number | null }
  | { kind: "magickThwarted"; actor: Who; reason: string }
  | { kind: "itemGiven"; actor: Who; target: Who; name: string };

export type GameEvent =
  /** Any spell or working of Alchemy that succeeded, by Essence or by Will. */
  | { type: "magickWorked"; caster: CreatureId }
  | { type: "spiritSummoned"; spirit: CreatureId }
  /** `days` counts the days on which this Spirit has been maintained, this one included. */
  | { type: "spiritMaintained"; spirit: CreatureId; days: number }
  | { type: "resurrected"; creature: CreatureId }
  /** A Spell or Alchemy Disaster has drawn the attention of the Jailers or the Law. */
  | { type: "magickBetrayed"; to: "jailers" | "law"; amount: number };
