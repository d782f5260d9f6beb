import type { Who } from "../../engine/chronicle.ts";
import type { Die } from "../../engine/dice.ts";
import type { Attribute, Will } from "./records.ts";

export interface PoolRoll {
  readonly actor: Who;
  readonly attribute: Attribute;
  readonly dice: readonly Die[];
  readonly successes: number;
  readonly difficulty: number;
}

export type Told =
  | ({ kind: "willFocused"; flurry: Will["flurry"] } & PoolRoll)
  | ({ kind: "sagacityRolled"; about: string } & PoolRoll)
  | { kind: "shadowWoke"; actor: Who }
  | { kind: "defenseLowered"; actor: Who; exposed: number }
  // The rest are private. A denied claim has no `will`.
  | { kind: "ritualSettled"; actor: Who; name: string; will: number | null; taboo: string }
  | { kind: "tabooBroken"; actor: Who; strain: number }
  | { kind: "willLapsed"; actor: Who; lost: number };

export type GameEvent = never;
