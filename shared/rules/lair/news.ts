import * as z from "zod";
import { flag, listOf } from "../../engine/told.ts";
import { type CreatureId, cell } from "../../engine/values.ts";
import { because } from "../effects/news.ts";

/** "tried" is a door that turned out to be locked. */
const deed = z.enum(["open", "shut", "lock", "unlock", "tried"]);
export type DoorDeed = z.infer<typeof deed>;

export const kinds = {
  doorUsed: { deed },
  doorWorked: { deed: deed.exclude(["tried"]), cell, because },
  /** `cells` are those of the lights that were seen to change. */
  lightsWorked: { lit: flag, cells: listOf(cell), because },
  secretDoorFound: {},
};

export type GameEvent = { type: "doorOpened"; door: string; by: CreatureId | null };
