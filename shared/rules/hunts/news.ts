import * as z from "zod";
import { actor, count, listOf, text } from "../../engine/told.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { HUNT_OUTCOMES, type HuntOutcome } from "./records.ts";

export const kinds = {
  townNews: { text, day: count },
  leadShown: { name: text, trade: text, place: text, habit: text, risk: text },
  gotAway: { actor },
  /** Only the GM is told the `witnesses`. */
  huntEnded: { quarry: text, place: text, outcome: z.enum(HUNT_OUTCOMES), witnesses: listOf(text) },
};

/** `quarry`, `witnesses` and `bodies` are people. A quarry who got away, or died, is among the last two as well. */
export interface HuntEnded {
  type: "huntEnded";
  hunters: readonly CreatureId[];
  quarry: string;
  outcome: HuntOutcome;
  place: string;
  /** Null for a hunt by rolls. In a scene, it may follow the `encounterEnded` of the same deeds. */
  scene: SceneId | null;
  witnesses: readonly string[];
  bodies: readonly string[];
  /** It is known to the GM and the hunters alone. */
  secret: boolean;
}

export type GameEvent = HuntEnded;
