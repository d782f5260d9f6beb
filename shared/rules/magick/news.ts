import type { CreatureId } from "../../engine/values.ts";

export type Told = never;

export type GameEvent =
  /** Any spell or working of Alchemy that succeeded, by Essence or by Will. */
  | { type: "magickWorked"; caster: CreatureId }
  | { type: "spiritSummoned"; spirit: CreatureId }
  /** `days` counts the days on which this Spirit has been maintained, this one included. */
  | { type: "spiritMaintained"; spirit: CreatureId; days: number }
  | { type: "resurrected"; creature: CreatureId }
  /** A Spell or Alchemy Disaster has drawn the attention of the Jailers or the Law. */
  | { type: "magickBetrayed"; to: "jailers" | "law"; amount: number };
