import type { Who } from "../../engine/chronicle.ts";
import type { Die } from "../../engine/dice.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import type { Weapon } from "../creatures/records.ts";

export type HarmSource = "melee" | "ranged" | "spell";

/** What a blow does. "armor" and "ward" name what blocked it, and "immune" is a target that it cannot touch. */
export interface Harm {
  readonly result: "hit" | "armor" | "ward" | "immune";
  readonly damage: number;
  /** The Endurance that remains. */
  readonly left: number;
  readonly fell: "dead" | "subdued" | "trauma" | null;
}

export type Told =
  /** `steps` starts with the cell that the walker was first seen in. */
  | { kind: "walked"; quiet: true; actor: Who; steps: readonly Cell[] }
  | ({ kind: "harmed"; target: Who; source: HarmSource } & Harm)
  | { kind: "missed"; actor: Who; target: Who; source: HarmSource }
  | { kind: "healed"; target: Who; amount: number; left: number; woke: boolean }
  /** A 5 has a second die, for the minutes left. */
  | { kind: "trauma"; actor: Who; dice: readonly Die[]; lost: number }
  | { kind: "died"; actor: Who }
  | { kind: "woundClosed"; actor: Who; regained: number }
  | { kind: "stabilised"; target: Who }
  | { kind: "ammoChanged"; actor: Who; weapon: string; ammo: NonNullable<Weapon["ammo"]> }
  /** The target gains +2 on its next attack. */
  | { kind: "misstepped"; actor: Who; target: Who }
  | { kind: "staggered"; actor: Who }
  | { kind: "handled"; actor: Who; target: Who; how: "bind" | "free" | "lift" | "setDown" }
  | { kind: "actionUsed"; actor: Who; size: "major" | "minor"; text: string }
  | { kind: "stoppedShort"; actor: Who }
  | { kind: "fightBegan" }
  | { kind: "initiativeRolled"; actor: Who; dice: readonly Die[]; bonus: number }
  /** `others` share the roll of the one named. */
  | { kind: "initiativesRolled"; rolls: readonly { name: string; others: number; faces: readonly number[] }[] }
  | { kind: "roundBegan"; round: number }
  | { kind: "fightEnded"; rounds: number };

export type GameEvent =
  | { type: "encounterStarted"; scene: SceneId }
  | { type: "roundStarted"; scene: SceneId; round: number }
  | { type: "turnStarted"; scene: SceneId; creatures: readonly CreatureId[] }
  | { type: "turnEnded"; scene: SceneId; creatures: readonly CreatureId[] }
  | { type: "leftFight"; creature: CreatureId }
  | { type: "encounterEnded"; scene: SceneId; creatures: readonly CreatureId[] }
  /** `steps` leaves out the start. */
  | { type: "walked"; creature: CreatureId; steps: readonly Cell[] }
  | { type: "died"; creature: CreatureId; killer: CreatureId | null };
