import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { idShape, sceneId } from "../../engine/values.ts";

/** A record as it was before play first changed it. */
const asPrepared = z.object({
  id: z.string(),
  /** Null for one that belongs to no scene, such as a clock. */
  scene: sceneId.nullable(),
  collection: z.string(),
  key: idShape,
  /** As JSON, in the `format` of its day. Null if play made the record. */
  json: z.string().nullable(),
  format: z.int(),
});
export type AsPrepared = z.infer<typeof asPrepared>;

export const collections = { asPrepared: many(asPrepared, { perScene: ({ scene }: AsPrepared) => scene }) };
