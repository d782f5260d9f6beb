import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, idShape, line, prose, sceneId, seatId } from "../../engine/values.ts";
import { effectList, MAX_GUIDE, MAX_TOLD } from "../effects/effect.ts";
import { occasion } from "../effects/run.ts";
import { STORY_WHENS } from "../ground/records.ts";
import { MAX_PASSAGE } from "../pages/records.ts";

/** Lists of effects that wait for a passage, a roll or a choice. Any more run at once. */
export const MAX_PUT_BY = 50;

/** G3. The passage that is being read. `passage` is null for all but the GM. */
const recital = z.object({
  id: idShape,
  scene: sceneId,
  passage: idShape.nullable(),
  text: prose(MAX_PASSAGE),
  readBy: z.array(seatId),
});
export type Recital = z.infer<typeof recital>;

/** G4. Something that sets off a scene's triggers. */
const beat = z.object({
  when: z.enum(STORY_WHENS),
  scene: sceneId,
  doer: creatureId.nullable().default(null),
  passage: idShape.nullable().default(null),
});
export type Beat = Partial<z.infer<typeof beat>> & Pick<z.infer<typeof beat>, "when" | "scene">;

const story = z.object({
  /** The scene where the party last arrived. It is kept only at a table with a trigger that asks. */
  at: sceneId.nullable().default(null),
  /** What is left of lists of effects, the next to run first. */
  putBy: z.array(z.object({ effects: effectList, occasion })).default([]),
  /** The latest beat whose triggers were left to the GM, from which the story goes on when they hand it back. */
  leftToGm: beat.nullable().default(null),
});

export const collections = {
  story: one(story, { secret: true }),
  recitals: many(recital),
  /** Under its scene's id. */
  guides: many(z.object({ id: sceneId, text: line(MAX_GUIDE), spell: line(20) })),
  /** Players get it with the epilogue. */
  ending: one(z.object({ title: line(60).default(""), text: prose(MAX_TOLD).default("") }), { secret: true }),
};
