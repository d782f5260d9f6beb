import { signal } from "@preact/signals";
import type { BestiaryEntry } from "../../../shared/rules/creatures/records.ts";

/** A kind that is not in the bestiary yet has no id. */
export type Draft = Omit<BestiaryEntry, "id"> & { readonly id: string | null };

export const editing = signal<Draft | null>(null);
