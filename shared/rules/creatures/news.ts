import type { Who } from "../../engine/chronicle.ts";
import type { Creature, Side } from "./records.ts";

export type Told = { kind: "changedSide"; actor: Who; side: Side } | { kind: "creatureRevealed"; actor: Who };

/** Announced once the record is gone. */
export type GameEvent = { type: "creatureRemoved"; creature: Creature };
