import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";

export const planningFor = signal<CreatureId | null>(null);

export function openPlanner(id: CreatureId): void {
  planningFor.value = id;
}
