import { listOf, text } from "../../engine/told.ts";
import type { SceneId } from "../../engine/values.ts";

export const kinds = {
  /** `to` names the players who learn it, and is empty when all do. */
  clueRevealed: { clue: text, text, to: listOf(text) },
};

export type GameEvent =
  | { type: "passageRead"; passage: string; scene: SceneId }
  | { type: "clueRevealed"; clue: string; scene: SceneId | null };
