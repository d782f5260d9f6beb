import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Cell } from "../../engine/values.ts";
import { CellSet, cellDistance, centreOf, chunkOfKey, SIDEWAYS, xOfKey, yOfKey } from "../../map/cells.ts";
import { fieldOfView } from "../../map/field.ts";
import { type Geometry, geometryOf } from "../../map/geometry.ts";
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
  ({ dark: 1.5, dim: view.ruleset.the.combat.dimSightFeet / FEET_PER_CELL, bright: SIGHT_RANGE })[ambient];

export const seesInTheDark = ({ nature }: Creature): boolean => nature !== "necromancer" && nature !== "human";

/** How far a creature sees by no light but its own. */
const ownRangeOf = (view: View, map: LairMap, eye: Creature): number =>
  seesInTheDark(eye) ? SIGHT_RANGE : Math.max(unlitRangeOf(view, map), eye.light);

const isWithin = (from: Cell, x: number, y: number, range: number): boolean =>
  (from.x - x) * (from.x - x) + (from.y - y) * (from.y - y) <= range * range;

/** Whether one creature, by itself, can see a cell of its scene. Only the living need light. */
export function canSee(view: View, creature: Creature, cell: Cell): boolean {
  const map = creature.scene && view.maps[creature.scene];
  const geometry = geometryOf(view, creature.scene);
  if (!map || !geometry) return true;
  const isInLine = (from: Cell, range: number): boolean =>
    isWithin(from, cell.x, cell.y, range) && isClear(geometry, centreOf(from), centreOf(cell), "sight");
  if (!isInLine(creature, sightOf(view))) return false;
  return (
    isWithin(creature, cell.x, cell.y, ownRangeOf(view, map, creature)) ||
    lamplightOf(view, map.id, geometry).fallsOn(cell.x, cell.y) ||
    bearersIn(view, map.id).some((bearer) => isInLine(bearer, bearer.light))
  );
}

/** An eye sees all that its own light falls on, so only the lights of others add anything. */
function litByOthers(view: View, map: LairMap, geometry: Geometry, eyes: readonly Creature[]): CellSet {
  const lit = new CellSet();
  for (const bearer of bearersIn(view, map.id)) {
    if (eyes.some(({ id }) => id === bearer.id)) continue;
    if (eyes.every((eye) => cellDistance(eye, bearer) > sightOf(view) + bearer.light)) continue;
    for (const key of fieldOfView(geometry, bearer, bearer.light)) lit.add(xOfKey(key), yOfKey(key));
  }
  return lit;
}

/** No line reaches the centre of a cell that a wall runs through, but its near half shows from the cell beside it. */
type HalfView = readonly [from: Cell, cell: Cell];

function halfViewsFrom(geometry: Geometry, chunk: number): HalfView[] {
  const { column, row } = chunkOfKey(chunk);
  const views: HalfView[] = [];
  for (let y = row * CHUNK - 1; y <= (row + 1) * CHUNK; y++) {
    for (let x = column * CHUNK - 1; x <= (column + 1) * CHUNK; x++) {
      if (!geometry.contains(x, y) || !isWalledUp(geometry, { x, y }, "sight")) continue;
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

const halfViews = memo((_: Geometry): (HalfView[] | undefined)[] => []);

/** The cells that any of some eyes can see. */
export function seenBy(view: View, map: LairMap, eyes: readonly Creature[]): CellSet {
  const geometry = geometryOf(view, map.id) as Geometry;
  const lamplight = lamplightOf(view, map.id, geometry);
  const carried = litByOthers(view, map, geometry, eyes);
  const seen = new CellSet();
  for (const eye of eyes) {
    const range = ownRangeOf(view, map, eye);
    const from = { x: eye.x, y: eye.y };
    for (const key of fieldOfView(geometry, from, sightOf(view))) {
      const x = xOfKey(key);
      const y = yOfKey(key);
      if (isWithin(from, x, y, range) || lamplight.fallsOn(x, y) || carried.has(x, y)) seen.add(x, y);
    }
  }
  const known = halfViews(geometry);
  for (const chunk of [...seen.keys]) {
    known[chunk] ??= halfViewsFrom(geometry, chunk);
    for (const [from, cell] of known[chunk]) if (seen.has(from.x, from.y)) seen.add(cell.x, cell.y);
  }
  return seen;
}
