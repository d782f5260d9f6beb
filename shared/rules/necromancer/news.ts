import type { Who } from "../../engine/chronicle.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature, Weapon } from "../creatures/records.ts";

export type Score = "knowledge" | "depravity" | "maxEssence";

export const PRIVATE_PARTS = [
  "influence",
  "maxEssence",
  "knowledge",
  "depravity",
  "agenda",
  "rival",
  "relationships",
  "belongings",
] as const;
export type PrivatePart = (typeof PRIVATE_PARTS)[number];

export interface Gear {
  readonly arms: readonly Pick<Weapon, "name" | "heft" | "ranged">[];
  readonly armor: Creature["armor"];
  readonly spareAmmo: number;
}

export type Told =
  /** `cause` is a short phrase, such as "a sacrifice". */
  | { kind: "scoreChanged"; actor: Who; score: Score; by: number; now: number; cause: string }
  | { kind: "necromancerJoined"; actor: Who; player: string | null }
  | ({ kind: "gearChanged"; actor: Who } & Gear)
  | { kind: "marked"; actor: Who; mark: string }
  | { kind: "claimDenied"; actor: Who; claim: "agenda" | "grimoire" }
  | { kind: "relationshipMissing"; actor: Who; name: string }
  /** `to` is the one player who is shown it, or null for the whole table. */
  | { kind: "sheetShown"; actor: Who; part: PrivatePart; text: string; to: string | null };

export type GameEvent = { type: "scoreChanged"; creature: CreatureId; score: Score; from: number; to: number };
