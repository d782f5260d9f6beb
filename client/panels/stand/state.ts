import { computed, signal } from "@preact/signals";
import { type Jailer, OFFICES } from "../../../shared/rules/stand/records.ts";
import { scene, view } from "../../net/state.ts";
import { card } from "../play/actor.ts";

export type Deed = "rescue" | "give" | "take" | "throw";

/** The card that is open above the action bar. */
export const openCard = signal<Deed | "jailers" | null>(null);

export function toggle(next: NonNullable<typeof openCard.value>): void {
  card.value = null;
  openCard.value = openCard.value === next ? null : next;
}

export function shut(): void {
  openCard.value = null;
}

/** Those of the scene on screen. */
export const pursuits = computed((): Jailer[] =>
  OFFICES.flatMap((office) =>
    Object.values(view.value.jailers).filter((it) => it.scene === scene.value && it.office === office),
  ),
);
