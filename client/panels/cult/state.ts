import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { view } from "../../net/state.ts";

/** The page of the founding that the GM has open. */
export const foundingStep = signal<number | null>(null);
/** The sacrifice that is being prepared, perhaps with its captive. */
export const altar = signal<{ readonly captive: CreatureId | null } | null>(null);

/** Where the founding was left, say to invite the players. */
let lastStep = 0;

export function openFounding(): void {
  foundingStep.value = view.value.cult.the.founded ? 0 : lastStep;
}

export function turnFoundingTo(step: number | null): void {
  lastStep = step ?? lastStep;
  foundingStep.value = step;
}

export function approachAltar(captive: CreatureId | null): void {
  altar.value = { captive };
}
