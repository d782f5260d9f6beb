import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { idShape, sceneId } from "../../engine/values.ts";
import { drawing, glimpse, lairMap, light, mark, portal, sight, terrain } from "../../map/model.ts";

/** The collections whose changes the party learns of only by seeing them. */
export const REMEMBERED = ["terrain", "portals", "lights", "marks"] as const;
export type Remembered = (typeof REMEMBERED)[number];

/**
 * What the party believes of a record that has changed out of their sight. With no such record they know it as it is.
 * The field that `part` names holds the belief, and is null for a thing that they have yet to see.
 */
const lastSeen = z.object({
  id: idShape,
  scene: sceneId,
  part: z.enum(REMEMBERED),
  of: idShape,
  terrain: terrain.nullable(),
  portals: portal.nullable(),
  lights: light.nullable(),
  marks: mark.nullable(),
});
export type LastSeen = z.infer<typeof lastSeen>;

/** A line of the GM's that was drawn or rubbed out partly unseen. `seen` has a 1 for each point that the party takes to be there. */
const lineSeen = drawing.omit({ seat: true }).extend({ seen: z.string().regex(/^[01]*$/) });
export type LineSeen = z.infer<typeof lineSeen>;

const perScene = true;

export const collections = {
  maps: many(lairMap),
  terrain: many(terrain, { perScene }),
  sight: many(sight, { perScene }),
  portals: many(portal, { perScene }),
  glimpses: many(glimpse, { perScene }),
  lights: many(light, { perScene }),
  /** Lights that an effect has put out, and another may light again. */
  doused: many(light, { perScene }),
  marks: many(mark, { perScene }),
  lastSeen: many(lastSeen, { perScene }),
  /** Drawing is no step, so that players' scribbles never bury the one that the GM wants back. */
  drawings: many(drawing, { perScene, outsideUndo: "alone" }),
  linesSeen: many(lineSeen, { perScene, outsideUndo: "alone" }),
};
