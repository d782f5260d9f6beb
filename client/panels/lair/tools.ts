import type { Cell } from "../../../shared/engine/values.ts";
import type { Intent, IntentOf } from "../../../shared/game.ts";
import { cellAt, cellDistance, cellKey, centreOf } from "../../../shared/map/cells.ts";
import { type Geometry, geometryOf } from "../../../shared/map/geometry.ts";
import {
  type Area,
  FEET_PER_CELL,
  type LairMap,
  type Mark,
  type Point,
  type Portal,
  PROPS,
  type Prop,
  type Segment,
} from "../../../shared/map/model.ts";
import { edgeBetween } from "../../../shared/map/outline.ts";
import { lengthOf, pointAlong, segmentBetween } from "../../../shared/map/segments.ts";
import { MAX_STROKE } from "../../../shared/rules/lair/building.ts";
import { portalAt } from "../../../shared/rules/lair/doors.ts";
import { markAt, type Thing, wallAt } from "../../../shared/rules/lair/erasing.ts";
import type { Pointer, Shape, Tone } from "../../board/contract.ts";
import { plan, view, whyNot } from "../../net/state.ts";
import { inWords } from "../forms/options.ts";
import * as chosen from "./choices.ts";
import { boxStroke, cellOn, cellStroke, commit, type MapTool, show, snapped } from "./strokes.ts";

export const lineShape = (line: Segment, tone: Tone, label?: string): Shape => ({
  kind: "line",
  points: [pointAlong(line, 0), pointAlong(line, 1)],
  label,
  tone,
});

/** A tool that shows what a click would do, or why it would not, and then does it. */
function stamp(aim: (map: LairMap, pointer: Pointer) => { intent: Intent; shapes: Shape[] }): MapTool {
  return {
    hover(map, pointer) {
      const { intent, shapes } = aim(map, pointer);
      show(pointer, shapes, whyNot(intent));
    },
    click: (map, pointer) => void commit(aim(map, pointer).intent),
  };
}

const dig = (scene: LairMap["id"], areas: Area[]): Intent => ({
  type: "digFloor",
  scene,
  areas,
  floor: chosen.dugFloor.value,
});

export const room = boxStroke("you", dig);

/** Two straight legs, the first the way that the drag set off. */
function legsOf(map: LairMap, trail: Cell[]): Area[] {
  const from = trail[0] as Cell;
  const to = trail.at(-1) as Cell;
  const setOff = trail.find((cell) => cellDistance(cell, from) > 1) ?? to;
  const bend =
    Math.abs(setOff.x - from.x) >= Math.abs(setOff.y - from.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const extra = chosen.corridorWidth.value - 1;
  return [from, to].map((end) => ({
    from: { x: Math.min(end.x, bend.x), y: Math.min(end.y, bend.y) },
    to: cellOn(map, { x: Math.max(end.x, bend.x) + extra, y: Math.max(end.y, bend.y) + extra }),
  }));
}

export const corridor = cellStroke("you", legsOf, dig);
export const rock = boxStroke("harm", (scene, areas) => ({ type: "fillRock", scene, areas }));
export const floor = boxStroke("you", (scene, areas) => ({
  type: "paintFloor",
  scene,
  areas,
  floor: chosen.paintedFloor.value,
}));

/** A square round each cell of the trail, and round those that a quick hand jumped over. */
function dabsOf(map: LairMap, trail: Cell[]): Area[] {
  const reach = chosen.brushReach.value;
  const passed = trail.flatMap((to, index) => {
    const from = trail[index - 1] ?? to;
    const steps = Math.max(1, cellDistance(from, to));
    const line = segmentBetween(centreOf(from), centreOf(to));
    return Array.from({ length: steps }, (_, step) => cellAt(pointAlong(line, (step + 1) / steps)));
  });
  return [...new Map(passed.map((cell) => [cellKey(cell), cell])).values()].slice(0, MAX_STROKE).map(({ x, y }) => ({
    from: cellOn(map, { x: x - reach, y: y - reach }),
    to: cellOn(map, { x: x + reach, y: y + reach }),
  }));
}

export const fogBrush = (reveal: boolean): MapTool =>
  cellStroke(reveal ? "you" : "plain", dabsOf, (scene, areas) => ({ type: "brushFog", scene, areas, reveal }));

const wallEnd = (map: LairMap, { point, shift }: Pointer): Point => snapped(map, point, shift ? 20 : 1);

export const wall: MapTool = {
  hover: (map, pointer) => show(pointer, [{ kind: "ring", at: wallEnd(map, pointer), radius: 0.12, tone: "you" }]),
  stroke(map, [start], now) {
    const [from, to] = [wallEnd(map, start ?? now), wallEnd(map, now)];
    const line = segmentBetween(from, to);
    show(now, [lineShape(line, "you", `${Math.round(lengthOf(line) * FEET_PER_CELL)} ft`)]);
    return { type: "buildWall", scene: map.id, from, to };
  },
};

/** The portal or the piece of wall under the pointer, or else the nearest side of its cell, as across a corridor. */
function doorwayAt(map: LairMap, pointer: Pointer): Segment {
  const { point } = pointer;
  const cell = cellOn(map, pointer.cell);
  const [dx, dy] = [point.x - cell.x - 0.5, point.y - cell.y - 0.5];
  const next =
    Math.abs(dx) > Math.abs(dy) ? { ...cell, x: cell.x + Math.sign(dx) } : { ...cell, y: cell.y + (dy < 0 ? -1 : 1) };
  const piece = wallAt(geometryOf(view.value, map.id) as Geometry, point, 0.2);
  return portalAt(view.value, map.id, point, 0.2)?.line ?? piece ?? edgeBetween(cell, next);
}

export const portal = (kind: Portal["kind"]): MapTool =>
  stamp((map, pointer) => {
    const line = doorwayAt(map, pointer);
    return { intent: { type: "cutPortal", scene: map.id, line, kind }, shapes: [lineShape(line, "you")] };
  });

/** Square to the grid, it fills whole cells. */
function propAt(map: LairMap, { point, shift }: Pointer): Prop {
  const kind = chosen.propKind.value;
  const turn = chosen.propTurn.value;
  const [width, height] = turn % 180 === 90 ? PROPS[kind].size.toReversed() : PROPS[kind].size;
  const aligned = (value: number, size = 1): number => (size % 2 ? Math.floor(value) + 0.5 : Math.round(value));
  const centre = shift ? point : { x: aligned(point.x, width), y: aligned(point.y, height) };
  return { kind, turn, ...snapped(map, centre, 20) };
}

export const prop = stamp((map, pointer) => {
  const placed = propAt(map, pointer);
  return { intent: { type: "placeProp", scene: map.id, prop: placed }, shapes: [{ kind: "prop", prop: placed }] };
});

export const light = stamp((map, pointer) => {
  const at = centreOf(cellOn(map, pointer.cell));
  const radius = chosen.lightRadius.value;
  return {
    intent: { type: "placeLight", scene: map.id, ...at, radius, color: chosen.lightColor.value },
    shapes: [0.15, radius].map((size) => ({ kind: "ring", at, radius: size, tone: "you" })),
  };
});

export const entrance = stamp((map, pointer) => {
  const at = cellOn(map, pointer.cell);
  return {
    intent: { type: "setMap", scene: map.id, entrance: at },
    shapes: [
      { kind: "ghost", at, icon: "gi:entry-door" },
      { kind: "cells", cells: [map.entrance], tone: "plain" },
    ],
  };
});

export const writing = (kind: Mark["kind"]): MapTool => ({
  hover(map, pointer) {
    const old = markAt(view.value, map.id, pointer.point);
    show(
      pointer,
      [{ kind: "ring", at: old ?? pointer.point, radius: 0.3, tone: "you" }],
      old && `Rewrite “${old.text}”`,
    );
  },
  click(map, { point, screen }) {
    const mark = markAt(view.value, map.id, point) ?? { scene: map.id, kind, text: "", ...snapped(map, point, 4) };
    show(null);
    chosen.markInHand.value = { ...mark, at: screen };
  },
});

export const PORTAL_NAMES: Record<Portal["kind"], string> = { door: "Door", window: "Window", secret: "Secret door" };

export const portalInWords = ({ kind, open, locked }: Portal): string =>
  PORTAL_NAMES[kind] + (kind === "window" ? "" : open ? ", open" : locked ? ", locked" : ", shut");

function outlineOf(thing: Thing): [Shape, name: string] {
  const ring = (at: Point): Shape => ({ kind: "ring", at, radius: 0.45, tone: "harm" });
  switch (thing.kind) {
    case "wall":
      return [lineShape(thing.line, "harm"), "wall"];
    case "portal":
      return [lineShape(thing.portal.line, "harm"), PORTAL_NAMES[thing.portal.kind]];
    case "prop":
      return [ring(thing.prop), inWords(thing.prop.kind)];
    case "light":
      return [ring(thing.light), "light"];
    case "mark":
      return [ring(thing.mark), thing.mark.kind];
  }
}

const erasing = (map: LairMap, { point }: Pointer): IntentOf<"eraseAt"> => ({
  type: "eraseAt",
  scene: map.id,
  at: snapped(map, point, 100),
});

export const erase: MapTool = {
  hover(map, pointer) {
    const planned = plan(erasing(map, pointer));
    if (!planned.ok) return show(null);
    const [shape, name] = outlineOf(planned.value.thing);
    show(pointer, [shape], `Erase the ${name.toLowerCase()}`);
  },
  click: (map, pointer) => void commit(erasing(map, pointer)),
};
