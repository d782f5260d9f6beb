import * as z from "zod";
import { one } from "../../engine/collection.ts";
import { creatureId, idShape, line, sceneId } from "../../engine/values.ts";
import { doing } from "../rolls/records.ts";

export const SUGGESTED = 3;
export const MAX_WAITING = 6;
export const MAX_SUGGESTION = 300;

/** An ill or a favourable Twist of Fate, or the turn that a new week takes. */
const MOODS = ["ill", "good", "week"] as const;
export const mood = z.enum(MOODS);
export type Mood = z.infer<typeof mood>;

export const PRICES = ["crime", "shaken", "heartened"] as const;
export type Price = (typeof PRICES)[number];

const suggestion = z.object({
  /** The Necromancer on whom it falls. */
  on: creatureId,
  /** For the GM and that creature's own player. */
  text: line(MAX_SUGGESTION),
  /** For anyone else: it has nothing in it from a sheet. */
  veiled: line(MAX_SUGGESTION),
  /** The Agenda that it bears on, if it does. */
  agenda: z.string(),
  /** The people whom it names. */
  people: z.array(idShape),
  themes: z.array(z.string()),
  price: z.enum(PRICES).nullable(),
  /** What the Law files, where its price is a crime. */
  trail: line(120).default(""),
});
export type Suggestion = z.infer<typeof suggestion>;

const offer = z.object({
  id: idShape,
  mood,
  /** Null for a new week, as is `scene`. */
  roll: doing.extend({ actor: creatureId, secret: z.boolean() }).nullable(),
  scene: sceneId.nullable(),
  suggestions: z.array(suggestion).max(SUGGESTED),
});
export type TwistOffer = z.infer<typeof offer>;

export const collections = {
  twists: one(
    z.object({
      /** The latest few of those for rolls, the oldest first. */
      waiting: z.array(offer).max(MAX_WAITING).default([]),
      weekly: offer.nullable().default(null),
      /** The one that the audience is voting on. */
      polled: offer.nullable().default(null),
      /** The ideas that have been offered, the latest last. */
      offered: z.array(z.string()).default([]),
    }),
    { secret: true },
  ),
};
