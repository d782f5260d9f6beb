import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, idShape, sceneId } from "../../engine/values.ts";
import { prospect } from "../people/lore.ts";

export const LEADS_A_WEEK = 3;
export const MAX_LEADS = 12;
export const MAX_HUNTS = 12;
export const MAX_HUNTERS = 12;

/** H2. Only the GM has it until it is shown. */
const lead = prospect.extend({ id: idShape, person: idShape, week: z.int(), shown: z.boolean() });
export type Lead = z.infer<typeof lead>;

/** The rolls of a hunt, in order. Each is a deed of `rolls/codes.ts`. */
export const STEPS = ["stalk", "snare", "slip"] as const;

export const HUNT_OUTCOMES = ["taken", "killed", "escaped", "abandoned"] as const;
export type HuntOutcome = (typeof HUNT_OUTCOMES)[number];

const hunt = z.object({
  id: idShape,
  /** The person who is hunted. */
  quarry: idShape,
  place: z.string(),
  hunters: z.array(creatureId),
  /** Where it is played. A hunt by rolls has none. */
  scene: sceneId.nullable(),
  /** Where the hunters came from. */
  home: sceneId.nullable(),
  /** Only the GM sees its rolls, and only the hunters learn how it went. */
  secret: z.boolean(),
  /** Its rolls are thrown at once, with nobody asked. */
  auto: z.boolean(),
  /** It is added to each of its rolls. */
  bonus: z.int().default(0),
  /** The people who were placed in its scene, and those who are known to have seen something. */
  cast: z.array(idShape),
  witnesses: z.array(idShape),
  /** A hunt in a scene is kept, once it has one, until the hunters have gone home. */
  outcome: z.enum(HUNT_OUTCOMES).nullable(),
});
export type Hunt = z.infer<typeof hunt>;

export const collections = {
  leads: many(lead),
  hunts: many(hunt),
  /** The last week that had its leads, and the digests of the leads and events that have been used, oldest first. */
  almanac: one(z.object({ week: z.int().nullable().default(null), spent: z.array(z.string()).default([]) }), {
    secret: true,
  }),
};
