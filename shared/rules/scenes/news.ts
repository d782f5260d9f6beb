import type { CreatureId, SceneId } from "../../engine/values.ts";

export type Told =
  | { kind: "sceneOpened"; name: string }
  | { kind: "sceneEnded"; name: string }
  | { kind: "handoutGiven"; handout: string; title: string };

export type GameEvent =
  /** W2. The scene stays, and so does everyone in it. */
  | { type: "sceneEnded"; scene: SceneId }
  /** Announced once the creatures stand in their new scene. */
  | { type: "creaturesSent"; creatures: readonly CreatureId[]; to: SceneId | null }
  /** Announced once it is empty and before its record goes, for each subject to drop what it keeps there. */
  | { type: "sceneDeleted"; scene: SceneId };
