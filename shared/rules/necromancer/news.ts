import type { Who } from "../../engine/chronicle.ts";
import type { CreatureId } from "../../engine/values.ts";

export type Score = "knowledge" | "depravity" | "maxEssence";

export type Told =
  /** `cause` is a short phrase, such as "a sacrifice". */
  { kind: "scoreChanged"; actor: Who; score: Score; by: number; now: number; cause: string };

export type GameEvent =
  | { type: "scoreChanged"; creature: CreatureId; score: Score; from: number; to: number }
  | { type: "necromancerMade"; creature: CreatureId };
