import * as z from "zod";
import { actor, count, flag, listOf, target, text } from "../../engine/told.ts";
import { cell } from "../../engine/values.ts";
import { ROLL_KINDS } from "../rolls/records.ts";

/** The name of an effect's cause. It is empty where the reader may not know it, or has just read it. */
export const because = text.default("");

export const kinds = {
  modifierLaid: { target, value: count, rolls: count, scope: z.enum(["any", ...ROLL_KINDS]), because },
  /** Those of an area's cells that were in sight. */
  areaStruck: { quiet: z.literal(true), cells: listOf(cell) },
  vanished: { actor, because },
  unveiled: { actor, because },
  sentAway: { actor, leaves: flag, because },
  textTold: { text, privately: flag },
  // These two are the GM's alone.
  secretCause: { name: text },
  chainCut: { name: text },
};
