import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { cell, creatureId, idShape, line, sceneId, whole } from "../../engine/values.ts";
import { MAX_COUNT } from "../thresholds/records.ts";

export const MAX_QUESTIONS = 20;
export const MAX_TRACES = 12;
/** Crimes beyond these are counted, but not filed. */
export const MAX_EVIDENCE = 100;

/** The last three are left by a bad answer, a search, and a cover-up that went wrong. */
const SORTS = ["other", "bodies", "witnesses", "missing", "magick", "slip", "find", "meddling"] as const;

/** What the Law might hear of. `what` is in the GM's words. */
export const trace = z.object({
  sort: z.enum(SORTS).default("other"),
  names: z.array(z.string()).default([]),
  what: line(120).default(""),
});
export type Trace = z.infer<typeof trace>;

/** H1. Who each of the `names` is, or null for one who is only a token. */
const lasting = trace.extend({ people: z.array(idShape.nullable()).default([]) });
export type LastingTrace = z.infer<typeof lasting>;

const suspect = creatureId.nullable();

/** H3. A counted crime. Anyone but the GM gets only what their Necromancer knows of, pointing where they believe. */
const evidence = lasting.extend({
  id: idShape,
  place: z.string(),
  day: z.int(),
  points: suspect,
  /** The whole table knows of it, and takes it to point at the one who is `rumoured`. */
  open: z.boolean(),
  rumoured: suspect,
  /** The Necromancers who know more than that, and whether they turned it themselves. */
  insiders: z.array(z.object({ id: creatureId, points: suspect, framed: z.boolean() })),
  framedBy: suspect,
  /** It was bought off, and does not count until a search turns it up. */
  hushed: z.boolean(),
});
export type Evidence = z.infer<typeof evidence>;

/** What a sacrifice, a fight or a hunt has left, until the GM says what counts. By the book it has no `traces`. */
const aftermath = z.object({
  id: idShape,
  victim: z.string(),
  /** Only the `party` know of it. */
  concealed: z.boolean(),
  after: z.enum(["sacrifice", "fight", "hunt"]).default("sacrifice"),
  place: z.string().default(""),
  party: z.array(creatureId).default([]),
  /** Not even the `party` know of one that is `unnoticed`. */
  traces: z
    .array(lasting.extend({ points: suspect, unnoticed: z.boolean() }))
    .max(MAX_TRACES)
    .default([]),
  /** It is not offered until the fight in this scene is over. */
  waits: sceneId.nullable().default(null),
});
export type Aftermath = z.infer<typeof aftermath>;

export const STEPS = ["questions", "search", "raid"] as const;
export const step = z.enum(STEPS);
export type Step = z.infer<typeof step>;

const visit = z.object({
  step,
  scene: sceneId,
  suspect: creatureId,
  rolled: z.boolean(),
  /** What was live, and where everyone stood, before it. */
  live: sceneId.nullable(),
  from: z.array(cell.extend({ id: creatureId, scene: sceneId.nullable() })),
});
export type Visit = z.infer<typeof visit>;

export const law = z.object({
  crimes: whole(0, MAX_COUNT).default(0),
  /** Crimes that some of the cult know nothing of. They count too, but only the GM sees them. */
  secretCrimes: whole(0, MAX_COUNT).default(0),
  questions: z.array(aftermath).default([]),
  raidOffered: z.boolean().default(false),
  /** H3. Secret crimes helped to meet the Threshold, so nothing shows until the GM has answered the offer. */
  held: z.boolean().default(false),
  /** The person who has the case. */
  investigator: idShape.nullable().default(null),
  /** How many of the questions and the search are behind the cult, since the count last started. */
  visited: whole(0, 2).default(0),
  /** Whom the evidence pointed at when the Threshold was met. */
  wanted: suspect.default(null),
  visit: visit.nullable().default(null),
});
export type Law = z.infer<typeof law>;

export const collections = { law: one(law), evidence: many(evidence) };
