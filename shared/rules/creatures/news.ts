import * as z from "zod";
import { actor } from "../../engine/told.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature } from "./records.ts";
import { SIDES } from "./records.ts";

export const kinds = {
  changedSide: { actor, side: z.enum(SIDES) },
  creatureRevealed: { actor },
};

export type GameEvent =
  | { type: "kindCopied"; from: string; to: string }
  /** Announced once the records are gone: for all of them together, and then for each. */
  | { type: "creaturesRemoved"; creatures: readonly CreatureId[] }
  | { type: "creatureRemoved"; creature: Creature };
