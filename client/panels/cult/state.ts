import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";

/** The page of the founding that the GM has open. */
export const foundingStep = signal<number | null>(null);
/** The sacrifice that is being prepared, perhaps with its captive. */
export const altar = signal<{ readonly captive: CreatureId | null } | null>(null);

export function openFounding(): void {
  foundingStep.value = 0;
}

export function approachAltar(captive: CreatureId | null): void {
  altar.value = { captive };
}
