import * as z from "zod";
import { actor, type ToldBy } from "../../engine/told.ts";
import type { Creature } from "./records.ts";
import { SIDES } from "./records.ts";

export const kinds = {
  changedSide: { actor, side: z.enum(SIDES) },
  creatureRevealed: { actor },
};
export type Told = ToldBy<typeof kinds>;

/** Announced once the record is gone. */
export type GameEvent = { type: "creatureRemoved"; creature: Creature };
