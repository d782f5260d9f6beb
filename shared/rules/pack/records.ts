import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId } from "../../engine/values.ts";

export const collections = {
  /** Those on autopilot. Outside undo, so that undoing a move never takes a creature back out of the GM's hands. */
  pilots: many(z.object({ id: creatureId }), { outsideUndo: true }),
  /** How many moves the autopilot has made. Undo winds this count back. */
  flights: one(z.object({ count: z.int().default(0) }), { secret: true }),
  autopilot: one(
    z.object({
      /** The same count, which undo leaves alone: while the two differ, one of its moves has been undone. */
      count: z.int().default(0),
      /** The demo offers a fight against it, until the first fight begins. */
      soloOffered: z.boolean().default(false),
    }),
    { outsideUndo: true, secret: true },
  ),
};
