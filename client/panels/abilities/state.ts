import { signal } from "@preact/signals";
import { type WrittenAbility, writtenAbility } from "../../../shared/rules/abilities/records.ts";

export interface Draft {
  /** Null for one that is not saved yet. */
  readonly id: string | null;
  readonly owner: string;
  /** Whose it may be: a creature's kind and the creature itself, or a kind alone. */
  readonly owners: readonly (readonly [id: string, text: string])[];
  readonly ability: WrittenAbility;
}

export const editing = signal<Draft | null>(null);

export function editAbility(owners: Draft["owners"], saved?: WrittenAbility & { id: string; owner: string }): void {
  const ability = saved ? writtenAbility.parse(saved) : { ...writtenAbility.parse({ name: "?" }), name: "" };
  editing.value = { id: saved?.id ?? null, owner: saved?.owner ?? owners[0]?.[0] ?? "", owners, ability };
}
