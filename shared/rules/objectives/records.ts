import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { cell, creatureId, idShape, line, sceneId, whole } from "../../engine/values.ts";

export const MAX_ROUNDS = 99;
export const MAX_PLACE = 40;
/** How near to its place counts as having reached it. */
export const ARRIVAL_STEPS = 2;

export const GOALS = ["holdOut", "reach", "stop", "capture", "protect"] as const;

/** E8. What the cult is fighting for. Each kind reads only the fields that name it. */
export const goal = z.object({
  kind: z.enum(GOALS),
  /** To "holdOut" or "protect" so long wins, and to take longer to "reach" or "capture" loses. Null is no limit. */
  rounds: whole(1, MAX_ROUNDS).nullable().default(null),
  /** What the place to "reach" is called, and where it is. With no cell, the GM says when it is reached. */
  place: line(MAX_PLACE).default(""),
  cell: cell.nullable().default(null),
  /** All who still stand must "reach" it. Otherwise one will do. */
  everyone: z.boolean().default(true),
  /** The clock to "stop", and whether it `ticks` as each round ends. */
  clock: idShape.nullable().default(null),
  ticks: z.boolean().default(true),
  /** Whom to "capture" or "protect", or whose fall will "stop" the clock. */
  creature: creatureId.nullable().default(null),
});
export type Goal = z.infer<typeof goal>;

/** What the players may call a goal's creature and clock. Each is empty while it is kept from them. */
export const names = z.object({ creature: z.string(), clock: z.string() });
export type Names = z.infer<typeof names>;

/** Under its scene's id. Only the GM has it until a fight begins there. */
const objective = z.object({
  id: sceneId,
  goal,
  names,
  /** The first round that counts. */
  from: z.int(),
  /** Its clock was made for it, and so is shown with it and goes with it. */
  ownsClock: z.boolean(),
});
export type Objective = z.infer<typeof objective>;

/** Why a fight could end: its objective is "met" or "failed", no known foe stands, or none of the cult does. */
export const REASONS = ["met", "failed", "cleared", "overrun"] as const;
export type Reason = (typeof REASONS)[number];

export const isVictory = (reason: Reason): boolean => reason === "met" || reason === "cleared";

/** How a scene's fight has gone so far, under the scene's id. */
const course = z.object({
  id: sceneId,
  /** All who have been seen in it, the fallen too. */
  cult: z.array(creatureId),
  foes: z.array(creatureId),
  lead: z.enum(["cult", "foes"]).nullable(),
  /** The endings that the GM has chosen to play on from. */
  declined: z.array(z.enum(REASONS)),
});

export const collections = { objectives: many(objective), courses: many(course) };
