import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { cell, creatureId, sceneId } from "../../engine/values.ts";
import { order } from "../effects/effect.ts";

/** The number of the autopilot's latest move, and of its latest in each scene. */
const flown = z.object({
  count: z.int().default(0),
  scenes: z.array(z.object({ id: sceneId, count: z.int() })).default([]),
});
export type Flown = z.infer<typeof flown>;

/** E7. Under its creature's id. */
const standingOrder = order.extend({ id: creatureId, scene: sceneId, cells: z.array(cell) });
export type StandingOrder = z.infer<typeof standingOrder>;

export const collections = {
  orders: many(standingOrder),
  /** Those on autopilot. Outside undo, so that undoing a move never takes a creature back out of the GM's hands. */
  pilots: many(z.object({ id: creatureId }), { outsideUndo: true }),
  /** Undo winds these numbers back. */
  flights: one(flown, { secret: true }),
  /** The same numbers, which undo leaves alone: where a scene's two differ, a move there has been undone. */
  autopilot: one(
    flown.extend({
      /** The demo offers a fight against it, until the first fight begins. */
      soloOffered: z.boolean().default(false),
    }),
    { outsideUndo: true, secret: true },
  ),
};
