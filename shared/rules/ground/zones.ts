import { recordsOf } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { scenePart } from "../../engine/per-scene.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { cellDistance, cellKey } from "../../map/cells.ts";
import { isBodiless } from "../creatures/condition.ts";
import type { Creature, Side } from "../creatures/records.ts";
import type { Trigger, When, Zone } from "./records.ts";

const NONE: readonly Zone[] = [];

const byName = (a: { name: string; id: string }, b: { name: string; id: string }): number =>
  a.name.localeCompare(b.name, "en", { numeric: true }) || (a.id < b.id ? -1 : 1);

export const inOrder = <T extends { name: string; id: string }>(records: readonly T[]): T[] => records.toSorted(byName);

const listed = memo((zones: View["zones"]): readonly Zone[] => inOrder(recordsOf(zones)));

/** By name. */
export const zonesIn = (view: Pick<View, "zones">, scene: SceneId | null): readonly Zone[] =>
  listed(scenePart(view.zones, scene));

const byCell = memo((zones: readonly Zone[]) => {
  const index = new Map<number, Zone[]>();
  for (const zone of zones) {
    for (const key of zone.cells.map(cellKey)) index.set(key, [...(index.get(key) ?? []), zone]);
  }
  return index;
});

export const zonesAt = (view: Pick<View, "zones">, scene: SceneId | null, cell: Cell): readonly Zone[] =>
  byCell(zonesIn(view, scene)).get(cellKey(cell)) ?? NONE;

/** Players are sent it, as far as they have explored. */
export const isOpen = ({ hidden, look }: Zone): boolean => !hidden && look !== "none";

export const isFindable = ({ hidden, look }: Zone): boolean => hidden && look !== "none";

export const knowsOf = ({ side }: Creature, zone: Zone): boolean => isOpen(zone) || zone.knownTo.includes(side);

export const isAmong = (wanted: Trigger["by"], side: Side | undefined): boolean =>
  wanted === "anyone" || wanted === side;

export const isArmed = (trigger: Trigger, when: When, side?: Side): boolean =>
  trigger.when === when && !trigger.spent && isAmong(trigger.by, side);

/** The ground is nothing to the bodiless, or to someone who is carried. */
export const treads = (creature: Creature): boolean => !isBodiless(creature) && !creature.carrier;

export const nearestCell = ({ cells }: Pick<Zone, "cells">, to: Cell): Cell =>
  cells.reduce((best, it) => (cellDistance(it, to) < cellDistance(best, to) ? it : best));

export function middleOfZone(zone: Pick<Zone, "cells">): Cell {
  const mean = (axis: "x" | "y"): number => zone.cells.reduce((sum, it) => sum + it[axis], 0) / zone.cells.length;
  return nearestCell(zone, { x: mean("x"), y: mean("y") });
}
