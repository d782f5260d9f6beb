import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { line, sceneId } from "../../engine/values.ts";
import { tile } from "../../map/model.ts";

export const scene = z.object({
  id: sceneId,
  name: line(60).min(1, "is empty"),
  /** The name of a built-in backdrop, or the address of an uploaded one. It shows when the scene has no map. */
  backdrop: z.string(),
});
export type Scene = z.infer<typeof scene>;

export const collections = {
  scenes: many(scene),
  tiles: many(tile),
  /** The scene that the GM has cut to. Newcomers arrive in it. */
  spotlight: one(z.object({ scene: sceneId.nullable().default(null) })),
};
