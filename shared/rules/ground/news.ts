import * as z from "zod";
import { actor, listOf, text } from "../../engine/told.ts";
import { cell } from "../../engine/values.ts";
import { trigger } from "./records.ts";

export const kinds = {
  /** `cells` are those of its zone that were in sight. */
  triggerFired: { name: text, when: trigger.shape.when, cells: listOf(cell) },
  zoneFound: { name: text, cells: listOf(cell) },
  nothingFound: { actor },
  /** It was used, and what comes of that waits for the GM or stays secret. */
  zoneUsed: { actor, name: z.string() },
  /** For the GM alone. */
  triggerPassed: { name: text },
};
