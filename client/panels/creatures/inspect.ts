import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";

/** The creature whose menu is open, and the point of the window that it opened from. */
export const inspected = signal<{ readonly id: CreatureId; readonly at: Point } | null>(null);

export function inspect(id: CreatureId, at: Point): void {
  inspected.value = { id, at };
}
