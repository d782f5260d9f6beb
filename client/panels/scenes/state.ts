import { signal } from "@preact/signals";

export const isAddingScene = signal(false);

export function openNewScene(): void {
  isAddingScene.value = true;
}
