import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { cell, creatureId, sceneId, whole } from "../../engine/values.ts";

/** In the order of their names and faces, and of their turns. */
export const OFFICES = ["turnkey", "warden", "tallyman", "bailiff"] as const;
export type Office = (typeof OFFICES)[number];

/** J3. A Jailer in a last stand, under its creature's id: whom it wants, and what it will do on its next turn. */
const jailer = z.object({
  id: creatureId,
  scene: sceneId,
  office: z.enum(OFFICES),
  quarry: creatureId.nullable(),
  /** The GM or the audience picked the quarry, so Scent does not change it. */
  named: z.boolean(),
  /** J4. Whom it holds. */
  grip: creatureId.nullable(),
  /** J5. The turns that it has yet to lose. */
  away: whole(0, 9),
  /** It will "close" on a quarry that it cannot grip yet. */
  next: z.enum(["close", "grip", "take", "return", "wait"]),
  /** It will also work its own rule. */
  works: z.boolean(),
  /** The cells that it will cross. Empty on a stage. */
  path: z.array(cell),
});
export type Jailer = z.infer<typeof jailer>;

export const collections = {
  jailers: many(jailer),
  /** Those who have told the table how much Knowledge they lack. It is kept up to date until the stand ends. */
  pleas: many(z.object({ id: creatureId, lacks: z.int() })),
  /** J7. The taken who have had their whisper. */
  whisperers: many(z.object({ id: creatureId })),
};
