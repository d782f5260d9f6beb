import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { CellSet, NO_ROWS, span } from "../../map/cell-set.ts";
import { cellDistance, centreOf, SIDEWAYS } from "../../map/cells.ts";
import { chunksNear, cornerOf } from "../../map/chunks.ts";
import { fieldOfView } from "../../map/field.ts";
import { type Geometry, geometryOf, type Region } from "../../map/geometry.ts";
import { isClear, isWalledUp } from "../../map/lines.ts";
import { CHUNK, FEET_PER_CELL, type LairMap } from "../../map/model.ts";
import type { Creature } from "../creatures/records.ts";
import { bearersIn, lamplightOf } from "./lighting.ts";

/** In cells. The most that a ruleset can give, which bounds the cost of a field of view. */
export const SIGHT_RANGE = 30;

/** In cells. Nobody sees further, however bright it is. */
const sightOf = (view: View): number => Math.floor(view.ruleset.the.combat.sightFeet / FEET_PER_CELL);

/** How far living eyes reach where no light falls. In the dark that is the eight cells around them. */
const unlitRangeOf = (view: View, { ambient }: LairMap): number =>
  ambient === "dim" ? view.ruleset.the.combat.dimSightFeet / FEET_PER_CELL : ambient === "dark" ? 1.5 : SIGHT_RANGE;

export const seesInTheDark = ({ nature }: Creature): boolean => nature !== "necromancer" && nature !== "human";

/** How far a creature sees by no light but its own. */
const ownRangeOf = (view: View, map: LairMap, eye: Creature): number =>
  seesInTheDark(eye) ? SIGHT_RANGE : Math.max(unlitRangeOf(view, map), eye.light);

const isWithin = (from: Cell, x: number, y: number, range: number): boolean =>
  (from.x - x) * (from.x - x) + (from.y - y) * (from.y - y) <= range * range;

/** Whether one creature, by itself, can see a cell of its scene. Only the living need light. */
export function canSee(view: View, creature: Creature, cell: Cell): boolean {
  const geometry = geometryOf(view, creature.scene);
  if (!geometry) return true;
  const isInLine = (from: Cell, range: number): boolean =>
    isWithin(from, cell.x, cell.y, range) && isClear(geometry, centreOf(from), centreOf(cell), "sight");
  if (!isInLine(creature, sightOf(view))) return false;
  return (
    isWithin(creature, cell.x, cell.y, ownRangeOf(view, geometry.map, creature)) ||
    lamplightOf(view, geometry).fallsOn(cell.x, cell.y) ||
    bearersIn(view, geometry.map.id).some((bearer) => isInLine(bearer, bearer.light))
  );
}

/** A creature looking from a cell, which need not be the one that it is in. */
export interface Look {
  readonly creature: Creature;
  readonly from: Cell;
}

/** An eye sees all that its own light falls on, so only the lights of others add anything. */
function litByOthers(view: View, geometry: Geometry, looks: readonly Look[]): CellSet {
  const lit = new CellSet();
  for (const bearer of bearersIn(view, geometry.map.id)) {
    if (looks.some(({ creature }) => creature.id === bearer.id)) continue;
    if (looks.every(({ from }) => cellDistance(from, bearer) > sightOf(view) + bearer.light)) continue;
    const field = fieldOfView(geometry, bearer, bearer.light);
    for (const key of field.keys) lit.addRows(key, field.rowsOf(key));
  }
  return lit;
}

/** No line reaches the centre of a cell that a wall runs through, but its near half shows from the cell beside it. */
type HalfView = readonly [from: Cell, cell: Cell];

function halfViewsInto(geometry: Geometry, chunk: number): HalfView[] {
  const corner = cornerOf(chunk);
  const views: HalfView[] = [];
  for (let y = corner.y; y < corner.y + CHUNK; y++) {
    for (let x = corner.x; x < corner.x + CHUNK; x++) {
      if (!geometry.contains(x, y) || !isWalledUp(geometry, x, y, "sight")) continue;
      for (const side of SIDEWAYS) {
        const from = { x: x + side.x, y: y + side.y };
        const inside = { x: x + 0.5 + side.x * 0.4, y: y + 0.5 + side.y * 0.4 };
        if (geometry.contains(from.x, from.y) && isClear(geometry, centreOf(from), inside, "sight")) {
          views.push([from, { x, y }]);
        }
      }
    }
  }
  return views;
}

const halfViews = new WeakMap<Region, HalfView[]>();

/** The cells that any of some looks take in. */
export function seenBy(view: View, map: LairMap, looks: readonly Look[]): CellSet {
  const geometry = geometryOf(view, map.id) as Geometry;
  const lamplight = lamplightOf(view, geometry);
  const carried = litByOthers(view, geometry, looks);
  const mayBeLit = (key: number): boolean => lamplight.mayFallIn(key) || carried.rowsOf(key) !== NO_ROWS;
  const sight = sightOf(view);
  const seen = new CellSet();
  const inLine = new CellSet();
  for (const { creature, from } of looks) {
    const range = ownRangeOf(view, map, creature);
    // With no other light about, there is nothing to look for beyond its own.
    const field = fieldOfView(geometry, from, range < sight && !chunksNear(from, sight).some(mayBeLit) ? range : sight);
    for (const key of field.keys) {
      const { x, y } = cornerOf(key);
      const rows = field.rowsOf(key);
      inLine.addRows(key, rows);
      for (let row = 0; row < CHUNK; row++) {
        const bits = rows[row] as number;
        if (bits === 0) continue;
        const spare = range * range - (y + row - from.y) ** 2;
        const reach = spare < 0 ? -1 : Math.floor(Math.sqrt(spare));
        const lit = span(from.x - reach - x, from.x + reach - x) | (carried.rowsOf(key)[row] as number);
        seen.addRow(key, row, bits & lit);
      }
    }
  }
  lamplight.pickOut(inLine, seen);
  for (const key of seen.keysBeside()) {
    const region = geometry.region(key);
    const views = halfViews.get(region) ?? halfViewsInto(geometry, key);
    halfViews.set(region, views);
    for (const [from, cell] of views) if (seen.has(from.x, from.y)) seen.add(cell.x, cell.y);
  }
  return seen;
}
