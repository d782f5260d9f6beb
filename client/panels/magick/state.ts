import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Effect } from "../../../shared/rules/magick/records.ts";
import { view } from "../../net/state.ts";

/** A listed effect, the page for inventing a spell, or the id of an item or of a spell. With null, a new spell. */
type Leaf = Effect | "invented" | { readonly item?: string; readonly spell?: string | null };

export const spellbook = signal<{ readonly creature: CreatureId; readonly leaf: Leaf } | null>(null);
/** The Necromancer whose Laboratory is open. */
export const laboratory = signal<CreatureId | null>(null);

let lastEffect: Effect = "wither";

/** With no leaf, at the effect that was last looked at. */
export function openSpellbook(creature: CreatureId, leaf: Leaf = lastEffect): void {
  if (typeof leaf === "string" && leaf !== "invented") lastEffect = leaf;
  spellbook.value = { creature, leaf };
}

export function shutSpellbook(): void {
  spellbook.value = null;
}

export function openLaboratory(creature: CreatureId | null): void {
  laboratory.value = creature;
}

export function spiritNote(id: CreatureId): string {
  const spirit = view.value.returned[id];
  return `${spirit?.essence} Essence, ${spirit?.maintainedToday ? "maintained today" : "loses 1 at dawn"}`;
}
