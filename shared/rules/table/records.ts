import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, idShape, line, personName, seatId } from "../../engine/values.ts";

export const MAX_SEATS = 24;
export const MAX_KNOCKS = 50;
export const MAX_THEMES = 50;
export const MAX_SAVE_POINTS = 40;

/** The links that belong to no seat: one makes a new player, one only watches, one feeds a stream. */
export const OPEN_LINKS = ["invite", "spectator", "overlay"] as const;

export const tableName = line(60).min(1, "is empty");

const seat = z.object({
  id: seatId,
  role: z.enum(["gm", "player"]),
  name: personName,
  /** Waiting at a locked table for the GM to let them in. */
  knocking: z.boolean(),
  away: z.boolean(),
  /** This player's own characters, the current one first. Undo can leave an id here that names nothing. */
  owns: z.array(creatureId),
  /** Characters that the GM has lent to this player. */
  borrows: z.array(creatureId),
});
export type Seat = z.infer<typeof seat>;

/** A moment that the GM has named. The game as it was then comes from the journal. */
export const savePoint = z.object({ id: idShape, name: line(60).min(1, "is empty"), at: z.int() });
export type SavePoint = z.infer<typeof savePoint>;

export const collections = {
  table: one(
    z.object({
      name: tableName.default("A table"),
      locked: z.boolean().default(false),
      /** It has no GM: the foes, the story and the answers to the GM's prompts go on by cues. */
      runsItself: z.boolean().default(false),
      savePoints: z.array(savePoint).max(MAX_SAVE_POINTS).default([]),
    }),
    {
      outsideUndo: true,
    },
  ),
  seats: many(seat, { outsideUndo: true }),
  /** How many times each link has been replaced, by seat or kind of link. A link with no record never was. */
  links: many(z.object({ id: z.string(), generation: z.int() }), { outsideUndo: true }),
  /** S1. Nothing here says who asked. */
  care: one(z.object({ paused: z.boolean().default(false), themes: z.array(line(80)).default([]) }), {
    outsideUndo: true,
  }),
};
