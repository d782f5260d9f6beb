import type { Cell, SceneId } from "../../../shared/engine/values.ts";
import { cellKey, cellsBetween, cellsUnder, centreOf, propCovers } from "../../../shared/map/cells.ts";
import { geometryOf } from "../../../shared/map/geometry.ts";
import { ROCK } from "../../../shared/map/model.ts";
import type { Zone } from "../../../shared/rules/ground/records.ts";
import { MAX_ZONE_CELLS, type TriggerTerms, type ZoneTerms } from "../../../shared/rules/ground/records.ts";
import { middleOfZone } from "../../../shared/rules/ground/zones.ts";
import { propsOf } from "../../../shared/rules/lair/furnishing.ts";
import type { Pointer, Shape, Tool } from "../../board/contract.ts";
import { notify, scene, view } from "../../net/state.ts";
import { kept } from "../kit/drafts.ts";
import { board, heldTool, pickUp, shapes } from "../kit/pointer.ts";
import { openSection } from "../kit/slots.tsx";
import { cellOn, mapOnScreen } from "../lair/strokes.ts";

/** Only what was changed is kept of one that exists, so that saving it takes back nothing that play has done since. */
type Draft = { readonly scene: SceneId; readonly id?: string } & (
  | { readonly of: "zone"; readonly changes: Partial<ZoneTerms> }
  | { readonly of: "trigger"; readonly changes: Partial<TriggerTerms> }
);

export const draft = kept<Draft | null>("ground", null);

function inHand<Terms>(of: Draft["of"], records: Readonly<Record<string, Terms>>): Terms | null {
  const it = draft.value;
  if (it?.of !== of || it.scene !== scene.value || (it.id && !records[it.id])) return null;
  const { id: _, ...terms } = { id: "", ...(it.id ? records[it.id] : {}), ...it.changes };
  return terms as Terms;
}

export const zoneInHand = (): ZoneTerms | null => (mapOnScreen() ? inHand<ZoneTerms>("zone", view.value.zones) : null);
export const triggerInHand = (): TriggerTerms | null => inHand<TriggerTerms>("trigger", view.value.triggers);

export function change(changes: Partial<ZoneTerms> | Partial<TriggerTerms>): void {
  const it = draft.value;
  if (it) draft.value = { ...it, changes: { ...it.changes, ...changes } } as Draft;
}

export function edit(next: Draft): void {
  draft.value = next;
  openSection("ground");
}

export function putDown(): void {
  draft.value = null;
  if (heldTool.value === brush) pickUp(null);
}

/** Paints a rectangle, or rubs it out if it began on the zone. One cell of a prop stands for all of it. */
function painted({ cells, look }: ZoneTerms, from: Cell, to: Cell): Cell[] {
  const map = mapOnScreen();
  const geometry = geometryOf(view.value, scene.value);
  if (!map || !geometry) return cells;
  const box = cellsBetween(cellOn(map, from), cellOn(map, to));
  const isPick = look === "prop" && box.length === 1;
  const prop = isPick && propsOf(view.value, map.id).findLast((it) => propCovers(it, centreOf(from)));
  const stroke = prop ? cellsUnder(prop) : box;
  const [had, keys] = [new Set(cells.map(cellKey)), new Set(stroke.map(cellKey))];
  if (had.has(cellKey(from))) return cells.filter((it) => !keys.has(cellKey(it)));
  return [...cells, ...stroke.filter((it) => !had.has(cellKey(it)) && geometry.floorAt(it.x, it.y) !== ROCK)];
}

export function paint(from: Cell, to = from): void {
  const zone = zoneInHand();
  const cells = zone && painted(zone, from, to);
  if (cells && cells.length > MAX_ZONE_CELLS) notify(`A zone covers at most ${MAX_ZONE_CELLS} cells.`);
  else if (cells) change({ cells });
}

export function showDraft(cells = zoneInHand()?.cells ?? [], pointer: Pointer | null = null): void {
  const under: Shape[] = pointer ? [{ kind: "cells", cells: [pointer.cell], tone: "plain" }] : [];
  shapes.value = [{ kind: "cells", cells, tone: "magick" }, ...under];
}

export const brush: Tool = {
  builds: true,
  hover: (pointer) => showDraft(undefined, pointer),
  click: ({ cell }) => paint(cell),
  drag: (start) => ({
    move({ cell }) {
      const zone = zoneInHand();
      if (zone) showDraft(painted(zone, start.cell, cell).slice(0, MAX_ZONE_CELLS));
    },
    drop: ({ cell }) => paint(start.cell, cell),
    cancel: () => showDraft(),
  }),
};

export function editZone(zone: Zone): void {
  edit({ of: "zone", scene: zone.scene, id: zone.id, changes: {} });
  board.value?.focus(centreOf(middleOfZone(zone)));
}
