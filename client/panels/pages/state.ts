import { signal } from "@preact/signals";
import type { SceneId } from "../../../shared/engine/values.ts";
import { lookingAt, view } from "../../net/state.ts";
import { openSection } from "../kit/slots.tsx";

/** The scene whose page is open for writing. */
export const writing = signal<SceneId | null>(null);
/** The id of a passage or a clue that the page is to scroll to. */
export const sought = signal<string | null>(null);

export function lookAt(scene: SceneId): void {
  lookingAt.value = scene === view.value.spotlight.the.scene ? null : scene;
}

export function openPage(scene: SceneId, piece: string | null = null): void {
  lookAt(scene);
  sought.value = piece;
  openSection("page");
}

export function hasPage(scene: SceneId | null): boolean {
  const { pages, passages, clues, choices } = view.value;
  if (!scene) return false;
  return (
    scene in pages || [passages, clues, choices].some((all) => Object.values(all).some((it) => it.scene === scene))
  );
}
