import { signal } from "@preact/signals";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Handout } from "../../../shared/rules/scenes/records.ts";
import { kept } from "../kit/drafts.ts";

export const isAddingScene = signal(false);

export function openNewScene(): void {
  isAddingScene.value = true;
}

export interface HandoutDraft extends Pick<Handout, "title" | "text" | "look"> {
  readonly handout: string | null;
  /** The scene on whose page a new one goes. */
  readonly scene: SceneId | null;
}

export const handoutDraft = kept<HandoutDraft | null>("handout", null);
export const isTypingHandout = signal(false);

/** Takes up an unsaved draft of the same handout, if there is one. */
export function typeHandout(old: Handout | null, scene: SceneId | null = null): void {
  const { id: handout = null, title = "", text = "", look = null } = old ?? {};
  const unsaved = handoutDraft.value?.handout === handout ? handoutDraft.value : {};
  handoutDraft.value = { handout, title, text, look, ...unsaved, scene };
  isTypingHandout.value = true;
}
