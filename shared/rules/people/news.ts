import { actor, text } from "../../engine/told.ts";
import type { SceneId } from "../../engine/values.ts";
import type { Fate, Person } from "./records.ts";

export const kinds = { captiveNamed: { actor, trade: text, missedBy: text } };

export type GameEvent =
  | { type: "personChanged"; person: Person; was: Person }
  /** The truth, which the players may not know. */
  | { type: "fateChanged"; person: string; fate: Fate }
  /** Announced once the record is gone. */
  | { type: "personRemoved"; person: string }
  /** A scene is about to be cleared away, and whoever was to come back to it goes `home` instead. */
  | { type: "sceneCleared"; scene: SceneId; home: SceneId | null };
