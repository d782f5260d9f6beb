import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { view } from "../../net/state.ts";

/** The page of the founding that the GM has open. */
export const foundingStep = signal<number | null>(null);
/** The sacrifice that is being prepared, perhaps with its captive. */
export const altar = signal<{ readonly captive: CreatureId | null } | null>(null);

/** The first page of the founding that a ready setting does not fill in. */
export const AFTER_STORY = 3;

/** Where the founding was left, say to invite the players. */
let lastStep: number | null = null;

export function openFounding(): void {
  const { founded, locus, lair } = view.value.cult.the;
  foundingStep.value = founded ? 0 : (lastStep ?? (locus && lair ? AFTER_STORY : 0));
}

export function turnFoundingTo(step: number | null): void {
  lastStep = step ?? lastStep;
  foundingStep.value = step;
}

export function approachAltar(captive: CreatureId | null): void {
  altar.value = { captive };
}

/** K6. Said wherever a sacrifice can be made. */
export const UNFED = "Unfed Ghouls teach nothing.";
