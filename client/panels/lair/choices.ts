import { signal } from "@preact/signals";
import type { Floor, Mark, Point, PropKind } from "../../../shared/map/model.ts";

export type DrawnFloor = Exclude<Floor, "bare">;

export const dugFloor = signal<DrawnFloor>("stone");
export const paintedFloor = signal<DrawnFloor>("water");
export const corridorWidth = signal(1);
export const propKind = signal<PropKind>("coffin");
export const propTurn = signal(0);
export const lightRadius = signal(4);
export const lightColor = signal("#ffb060");
/** Cells on each side of the pointer. */
export const brushReach = signal(1);

/** The label or note whose text is being typed, and where on the screen. One with no id is new. */
export const markInHand = signal<(Omit<Mark, "id"> & { id?: string; at: Point }) | null>(null);
