import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { rowId } from "../../engine/identity.ts";
import { creatureId, idShape, line, whole } from "../../engine/values.ts";

export const ATTRIBUTES = ["force", "finesse", "fortitude"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const FLURRIES = ["plain", "shadow"] as const;

export const CIRCLES = 3;
export const MAX_WILL = 99;

const dots = whole(0, 10);
const pool = whole(0, MAX_WILL);

/** The numbers that the GM can set. */
export const willNumbers = z.object({
  force: dots,
  finesse: dots,
  fortitude: dots,
  sagacity: dots,
  /** The highest circle that they are initiated into. */
  circle: whole(1, CIRCLES),
  /** Will from a Focus, from a ritual, and in a talisman. They expire, and are spent, in this order. */
  sceneWill: pool,
  sessionWill: pool,
  bankedWill: pool,
  /** Focuses made in this scene, outside combat. */
  focuses: whole(0, 99),
  /** Added to the difficulty of a Focus until the session ends. */
  strain: whole(-20, 20),
});

/** A Necromancer's Will, under their creature's id. One who has not touched it yet has no record. */
const will = willNumbers.extend({
  id: creatureId,
  /** They have rolled, so only the GM can rearrange their Attributes. */
  tried: z.boolean(),
  /** By their ids in the ruleset, with the names that they were learnt under. `afterFocus` is true once it has been used on the latest Focus. */
  rituals: z
    .array(z.object({ id: z.string(), name: line(60), used: whole(0, 99), afterFocus: z.boolean() }))
    .max(CIRCLES),
  /** The extra successes of this scene's latest Focus. */
  lastFocus: pool.nullable(),
  /** This turn's Focus was the first half of a flurry. */
  flurry: z.enum(FLURRIES).nullable(),
  taboo: line(200).nullable(),
});
export type Will = z.infer<typeof will>;

/** A ritual that waits for the GM's word (W7), or a Sagacity roll that waits for its player (W6). */
const trial = z.object({
  id: idShape,
  kind: z.enum(["ritual", "sagacity"]),
  creature: creatureId,
  /** The ritual's id, or nothing. */
  ritual: rowId,
  /** The ritual's name, or what the roll is about. */
  name: line(120),
  difficulty: whole(0, 20),
});
export type Trial = z.infer<typeof trial>;

export const collections = { wills: many(will), trials: many(trial) };
