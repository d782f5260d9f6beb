import { many } from "../../engine/collection.ts";
import { drawing, glimpse, lairMap, light, mark, portal, sight, terrain } from "../../map/model.ts";

export const collections = {
  maps: many(lairMap),
  terrain: many(terrain),
  sight: many(sight),
  portals: many(portal),
  glimpses: many(glimpse),
  lights: many(light),
  marks: many(mark),
  /** Outside undo, so that players' scribbles never bury the step that the GM wants back. */
  drawings: many(drawing, { outsideUndo: true }),
};
