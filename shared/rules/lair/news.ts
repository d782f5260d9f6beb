import * as z from "zod";
import { flag } from "../../engine/told.ts";
import { because } from "../effects/news.ts";

/** "tried" is a door that turned out to be locked. */
const deed = z.enum(["open", "shut", "lock", "unlock", "tried"]);
export type DoorDeed = z.infer<typeof deed>;

export const kinds = {
  doorUsed: { deed },
  doorWorked: { deed: deed.exclude(["tried"]), because },
  lightsWorked: { lit: flag, because },
  secretDoorFound: {},
};
