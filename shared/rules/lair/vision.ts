import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { type Cell, MAX_MAP_CELLS, type SceneId } from "../../engine/values.ts";
import { CellSet, cellAt, cellDistance, cellsAround, centreOf, SIDEWAYS } from "../../map/cells.ts";
import { fieldOfView } from "../../map/field.ts";
import { type Geometry, geometryOf } from "../../map/geometry.ts";
import { isClear, isWalledUp } from "../../map/lines.ts";
import type { LairMap, Light } from "../../map/model.ts";
import type { Creature } from "../creatures/records.ts";

/** In cells. Nobody sees further, however bright it is. */
export const SIGHT_RANGE = 30;
/** How far living eyes reach where no light falls. In the dark that is the eight cells around them. */
export const UNLIT_RANGE: Record<LairMap["ambient"], number> = { dark: 1.5, dim: 12, bright: SIGHT_RANGE };

export interface Glow extends Cell {
  readonly radius: number;
}

export type Eye = Pick<Creature, "x" | "y" | "nature">;

export const seesInTheDark = ({ nature }: Eye): boolean => nature !== "necromancer" && nature !== "human";

const unlitRangeOf = (map: LairMap, eye: Eye): number => (seesInTheDark(eye) ? SIGHT_RANGE : UNLIT_RANGE[map.ambient]);

const isWithin = (a: Cell, b: Cell, range: number): boolean => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= range * range;

const lightsOf = memo((lights: View["lights"]) => Object.values(lights));
const bearersOf = memo((creatures: View["creatures"]) =>
  Object.values(creatures).filter(({ light, hidden, state }) => light > 0 && !hidden && state !== "gone"),
);

export const bearersIn = (view: View, scene: SceneId): Creature[] =>
  bearersOf(view.creatures).filter((bearer) => bearer.scene === scene);

const nearestOnMap = ({ width, height }: Geometry, { x, y }: Cell): Cell => ({
  x: Math.min(x, width - 1),
  y: Math.min(y, height - 1),
});

/** A light shines from the nearest centre on its own side of the walls. */
function glowOf(geometry: Geometry, light: Light): Glow {
  const own = cellAt(light);
  const isOpen = (cell: Cell): boolean =>
    geometry.contains(cell.x, cell.y) && isClear(geometry, light, centreOf(cell), "sight");
  const cell = isOpen(own) ? own : (cellsAround(light, 1).find(isOpen) ?? nearestOnMap(geometry, own));
  return { x: cell.x, y: cell.y, radius: light.radius };
}

/** The fixed and carried lights whose glow may reach a place that `isNear` accepts. */
function glowsIn(
  view: View,
  geometry: Geometry,
  scene: SceneId,
  isNear: (at: Cell, radius: number) => boolean,
): Glow[] {
  const fixed = lightsOf(view.lights).filter((light) => light.scene === scene && isNear(light, light.radius + 2));
  const carried = bearersIn(view, scene).filter((bearer) => isNear(bearer, bearer.light));
  return [
    ...fixed.map((light) => glowOf(geometry, light)),
    ...carried.map(({ x, y, light }) => ({ x, y, radius: light })),
  ];
}

/** Whether one creature, by itself, can see a cell of its scene. Only the living need light. */
export function canSee(view: View, creature: Creature, cell: Cell): boolean {
  const map = creature.scene && view.maps[creature.scene];
  const geometry = geometryOf(view, creature.scene);
  if (!map || !geometry) return true;
  const isInLine = (from: Cell, range: number): boolean =>
    isWithin(from, cell, range) && isClear(geometry, centreOf(from), centreOf(cell), "sight");
  if (!isInLine(creature, SIGHT_RANGE)) return false;
  if (isWithin(creature, cell, unlitRangeOf(map, creature))) return true;
  const glows = glowsIn(view, geometry, map.id, (at, radius) => cellDistance(at, cell) <= radius);
  return glows.some((glow) => isInLine(glow, glow.radius));
}

/** The cells that any of some eyes can see. `extra` are lights that the game does not hold, such as one on the move. */
export function seenBy(view: View, map: LairMap, eyes: readonly Eye[], extra: readonly Glow[] = []): CellSet {
  const geometry = geometryOf(view, map.id) as Geometry;
  const seen = new CellSet();
  const found: Cell[] = [];
  const unlit = new CellSet();
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const eye of eyes) {
    const range = unlitRangeOf(map, eye);
    for (const key of fieldOfView(geometry, eye, SIGHT_RANGE)) {
      const cell = { x: key % MAX_MAP_CELLS, y: Math.floor(key / MAX_MAP_CELLS) };
      if (isWithin(eye, cell, range)) {
        if (seen.add(cell.x, cell.y)) found.push(cell);
      } else if (unlit.add(cell.x, cell.y)) {
        box.left = Math.min(box.left, cell.x);
        box.top = Math.min(box.top, cell.y);
        box.right = Math.max(box.right, cell.x);
        box.bottom = Math.max(box.bottom, cell.y);
      }
    }
  }
  const isNear = ({ x, y }: Cell, radius: number): boolean =>
    x + radius >= box.left && x - radius <= box.right && y + radius >= box.top && y - radius <= box.bottom;
  for (const glow of [...glowsIn(view, geometry, map.id, isNear), ...extra]) {
    for (const key of fieldOfView(geometry, glow, glow.radius)) {
      const x = key % MAX_MAP_CELLS;
      const y = Math.floor(key / MAX_MAP_CELLS);
      if (unlit.has(x, y) && seen.add(x, y)) found.push({ x, y });
    }
  }
  // No line reaches the centre of a cell that a wall runs through, but its near half shows.
  for (const { x, y } of found) {
    for (const side of SIDEWAYS) {
      const next = { x: x + side.x, y: y + side.y };
      if (geometry.contains(next.x, next.y) && isHalfSeen(geometry, { x, y }, next)) seen.add(next.x, next.y);
    }
  }
  return seen;
}

function isHalfSeen(geometry: Geometry, from: Cell, cell: Cell): boolean {
  if (!isWalledUp(geometry, cell, "sight")) return false;
  const inside = { x: cell.x + 0.5 + (from.x - cell.x) * 0.4, y: cell.y + 0.5 + (from.y - cell.y) * 0.4 };
  return isClear(geometry, centreOf(from), inside, "sight");
}
