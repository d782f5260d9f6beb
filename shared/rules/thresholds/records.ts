import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { face } from "../../engine/face.ts";
import { creatureId, icon, idShape, line, personName, whole } from "../../engine/values.ts";
import { collections as traces } from "./traces.ts";

export const MAX_COUNT = 999;
export const MAX_CLOCKS = 20;
export const MAX_STAND_ROUNDS = 5;
export const USUAL_STAND_ROUNDS = 3;
export const OMENS = 3;

/** Enough to show someone to those who are in another scene. */
const likeness = z.object({
  id: creatureId,
  name: personName,
  icon,
  face: face.default(""),
  portrait: z.string().nullable(),
});
export type Likeness = z.infer<typeof likeness>;

/** The ways out of play. The Jailers have "taken" a Necromancer, and "reclaimed" any other of the escaped dead. */
export const ENDINGS = ["liche", "transcended", "ghoul", "taken", "reclaimed"] as const;
export type Ending = (typeof ENDINGS)[number];
/** What an epilogue says of the rest. These last only as long as the epilogue, since they may yet change. */
export const STANDINGS = ["dead", "lost", "living"] as const;

export const fate = likeness.extend({
  fate: z.enum([...ENDINGS, ...STANDINGS]),
  /** Earlier fates have lower numbers. */
  order: z.int(),
  day: z.int(),
  lastWords: line(160),
});
export type Fate = z.infer<typeof fate>;

/** T5 and T6, in the order in which they come. "hunt" and "seized" alternate until no quarry is left. */
const PHASES = ["whole", "torn", "come", "stand", "hunt", "seized", "epilogue"] as const;
export type Phase = (typeof PHASES)[number];

const veil = z.object({
  /** How many quarters of the way the Jailers' notice has come. */
  omen: whole(0, OMENS).default(0),
  phase: z.enum(PHASES).default("whole"),
  /** Rises with each beat. A command names it, so that a double click is one step. */
  step: z.int().default(0),
  /** False in an epilogue that came without them. */
  unleashed: z.boolean().default(false),
  quarry: likeness.nullable().default(null),
  /** T6. A last stand can be granted once, before the first seizure. */
  mayStand: z.boolean().default(false),
  standRounds: whole(0, MAX_STAND_ROUNDS).default(0),
  /** The present one among them, in the scene that has most. */
  roundsLeft: whole(0, MAX_STAND_ROUNDS).default(0),
  /** The rounds of a last stand that waits for the players' word. */
  promised: whole(0, MAX_STAND_ROUNDS).default(0),
});
export type Veil = z.infer<typeof veil>;

export const gmClock = z.object({
  id: idShape,
  name: line(60).min(1, "is empty"),
  count: whole(0, MAX_COUNT),
  threshold: whole(1, MAX_COUNT),
  open: z.boolean(),
});
export type GmClock = z.infer<typeof gmClock>;

const notice = z.object({
  count: whole(0, MAX_COUNT).default(0),
  /** The week of the campaign whose Magick is still to be counted. */
  magickWeek: z.int().nullable().default(null),
  /** The GM has been told that the Threshold is met. */
  met: z.boolean().default(false),
});

export const collections = {
  ...traces,
  notice: one(notice, { secret: true }),
  veil: one(veil),
  /** Outside undo, so that the GM can stop the Jailers and then take their steps back. */
  veilPace: one(z.object({ running: z.boolean().default(false) }), { outsideUndo: true }),
  fates: many(fate),
  gmClocks: many(gmClock),
};
