import { signal } from "@preact/signals";

export const isEditingKinds = signal(false);

export function openConditions(): void {
  isEditingKinds.value = true;
}
