import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, idShape, line, prose, sceneId, whole } from "../../engine/values.ts";
import { choiceTerms } from "../choices/records.ts";
import { effectList } from "../effects/effect.ts";
import { OMENS } from "../thresholds/records.ts";

export const MAX_HAUNTINGS = 30;
export const MAX_BEATS = 8;
export const MAX_BEAT_TEXT = 300;

export const LOOKS = ["tally", "candles", "shadows", "hands", "water", "bell", "keyhole"] as const;
export type Look = (typeof LOOKS)[number];
const SOUNDS = ["scratching", "breath", "footsteps", "ice", "dripping", "tolling", "keys"] as const;
export type Sound = (typeof SOUNDS)[number];

const beat = z.object({
  text: prose(MAX_BEAT_TEXT).min(1, "is empty"),
  /** They fall on the Necromancers who are there. */
  effects: effectList.default([]),
});

/** J1. A haunting apart from any table. */
export const hauntingTerms = z.object({
  name: line(60).min(1, "is empty"),
  look: z.enum(LOOKS).default("keyhole"),
  sound: z.enum(SOUNDS).default("keys"),
  /** The omen that it suits. */
  omen: whole(1, OMENS).default(1),
  beats: z.array(beat).min(1, "is empty").max(MAX_BEATS, `holds more than ${MAX_BEATS} beats`),
  /** They fall once, on everyone in a fight that it meets. Whatever they bring leaves with it. */
  inFight: effectList.default([]),
  choice: choiceTerms,
  /** Its last words, unless the party's answer tells its own. */
  closing: prose(MAX_BEAT_TEXT).default(""),
});
export type HauntingTerms = z.infer<typeof hauntingTerms>;

const haunting = z.object({ id: idShape, ...hauntingTerms.shape });
export type Haunting = z.infer<typeof haunting>;

/** A haunting that is being played. A scene has one at most. */
const haunt = z.object({
  id: idShape,
  scene: sceneId,
  ...hauntingTerms.pick({ name: true, look: true, sound: true }).shape,
  phase: z.enum(["telling", "choosing", "closing"]),
  /** One for each beat, from 0, then one for the choice and one for the closing. */
  step: z.int(),
  beats: z.int(),
  /** What is on the screens. */
  text: z.string(),
  /** Only the GM gets these three. */
  script: hauntingTerms.nullable(),
  hasFought: z.boolean(),
  brought: z.array(creatureId),
});
export type Haunt = z.infer<typeof haunt>;

export const collections = {
  /** The GM's own. */
  hauntings: many(haunting),
  haunts: many(haunt),
  hauntingOffers: one(
    z.object({
      /** One for each omen that the GM has yet to answer. */
      offered: z.array(idShape).default([]),
      /** The latest last. */
      played: z.array(idShape).default([]),
    }),
    { secret: true },
  ),
};
