import * as z from "zod";
import { actor, listOf, text } from "../../engine/told.ts";
import { type CreatureId, cell } from "../../engine/values.ts";
import { LOOKS, SOUNDS } from "./records.ts";

export const kinds = {
  /** `cells` are those of its area that were in sight. One that falls on one creature has that `target`. */
  abilityUsed: {
    actor,
    name: text,
    stage: z.enum(["used", "wound", "landed"]),
    look: z.enum(LOOKS),
    sound: z.enum(SOUNDS),
    cells: listOf(cell),
  },
  windUpBroken: { actor, name: text },
};

export type GameEvent = { type: "woundUp"; creature: CreatureId };
