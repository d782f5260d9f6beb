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
  options: z.array(line(200).min(1, "is empty")).min(2, "needs two at least").max(MAX_POLL_OPTIONS),
  /** It takes no more votes, and the last ones are being counted. */
  stopped: z.boolean().default(false),
  /** It stops by itself so long after it has reached the spectators. */
  seconds: z.int().nullable().default(null),
  /** The open choice that it answers. */
  about: idShape.nullable().default(null),
});
export type Poll = z.infer<typeof poll>;

/** A span of real time, in milliseconds since 1970, both ends included. */
const span = z.object({ from: z.int(), to: z.int() });
export type Span = z.infer<typeof span>;

/** The open dice of one seed, from before a session was broken off and taken up again. */
export const chain = z.object({
  /** Its dice were rolled from the first of these times until before the second. */
  from: z.int(),
  to: z.int(),
  /** Null if they were rolled while the session stood ended. */
  commitment: z.string().nullable(),
  /** Null if they cannot be checked: there was no commitment, or the seed stayed behind in an export. */
  seed: z.string().nullable(),
  /** The seal before the first of them, and after the last. */
  start: z.string(),
  seal: z.string(),
  count: z.int(),
});
export type Chain = z.infer<typeof chain>;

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
  earlier: z.array(chain).default([]),
  /** When the present seed was taken, if that was later than `from`. */
  resumedAt: z.int().nullable().default(null),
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
      /** The delay as it was when the table went dark. It holds until the table is back on air. */
      heldDelay: z.int().nullable().default(null),
      /** What was played on air and then dropped before it aired. */
      drops: z.array(span).default([]),
      /** Replays show everyone what the GM knew, up to the end of the last session. */
      laidBare: z.boolean().default(false),
      poll: poll.nullable().default(null),
    }),
    { outsideUndo: true },
  ),
  reels: many(reel, { outsideUndo: true }),
  /** When each player sat down. One with no record has been there from the start. */
  arrivals: many(z.object({ id: seatId, at: z.int() }), { outsideUndo: true }),
  /** Exhibits that were shown too lately to have aired, and those that were dropped before they did. */
  showings: many(z.object({ id: z.string(), at: z.int(), withheld: z.boolean() }), { outsideUndo: true }),
};
