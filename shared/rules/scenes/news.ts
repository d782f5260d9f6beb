import * as z from "zod";
import { text } from "../../engine/told.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";

export const STINGS = ["bell", "thunder", "knock", "heartbeat", "howl", "shock"] as const;
export type Sting = (typeof STINGS)[number];

export const kinds = {
  sceneOpened: { name: text },
  sceneEnded: { name: text },
  handoutGiven: { handout: text, title: text },
  stingPlayed: { quiet: z.literal(true), sting: z.enum(STINGS) },
};

export type GameEvent =
  /** W2. The scene stays, and so does everyone in it. */
  | { type: "sceneEnded"; scene: SceneId }
  /** Announced once the creatures stand in their new scene. */
  | { type: "creaturesSent"; creatures: readonly CreatureId[]; to: SceneId | null }
  | { type: "handoutWritten"; handout: string; scene: SceneId }
  /** Announced once it is empty and before its record goes, for each subject to drop what it keeps there. */
  | { type: "sceneDeleted"; scene: SceneId };
