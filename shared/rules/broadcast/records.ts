import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { idShape, line, sceneId, seatId, whole } from "../../engine/values.ts";

export const MAX_DELAY_SECONDS = 600;
export const MAX_POLL_OPTIONS = 6;

/** "together" airs the spotlight only while every player is in it, since a player can open the spectators' link. */
export const airChoice = z.union([z.enum(["together", "spotlight"]), sceneId]);

export const poll = z.object({
  id: idShape,
  question: line(120).min(1, "is empty"),
  options: z.array(line(60).min(1, "is empty")).min(2, "needs two at least").max(MAX_POLL_OPTIONS),
});
export type Poll = z.infer<typeof poll>;

/** A span of real time, in milliseconds since 1970, both ends included. */
const span = z.object({ from: z.int(), to: z.int() });
export type Span = z.infer<typeof span>;

/** The recording of one game session, with the proof of its open dice. */
const reel = z.object({
  id: idShape,
  session: z.int(),
  from: z.int(),
  /** The hash of the seed, made public before the first roll. */
  commitment: z.string(),
  stirredBy: z.array(seatId),
  /** Set when the session ends. The seed is then used no more. */
  end: z.object({ at: z.int(), seed: z.string(), count: z.int(), seal: z.string() }).nullable(),
});
export type Reel = z.infer<typeof reel>;

export const collections = {
  broadcast: one(
    z.object({
      open: z.boolean().default(true),
      air: airChoice.default("together"),
      delay: whole(0, MAX_DELAY_SECONDS).default(0),
      curtain: z.boolean().default(false),
      /** Since when the table has been closed, curtained or paused, or null while it is on air. */
      darkSince: z.int().nullable().default(null),
      /** What was played on air and then dropped before it aired. */
      drops: z.array(span).default([]),
      /** Replays show everyone what the GM knew. */
      laidBare: z.boolean().default(false),
      poll: poll.nullable().default(null),
    }),
    { outsideUndo: true },
  ),
  reels: many(reel, { outsideUndo: true }),
};
