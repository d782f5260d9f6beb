import { memo } from "../../engine/memo.ts";
import { GLOWS, PROPS, type PropKind } from "../model.ts";
import { SIGNS } from "./legend.ts";
import { type Spot, xOf, yOf } from "./sheet.ts";
import type { Room, Site } from "./site.ts";
import type { Theme } from "./style.ts";

const MOST_LIGHTS = 3;

const fromCentre = memo(({ centre, cells }: Room): Spot[] => {
  const distance = (cell: Spot): number => (xOf(cell) - xOf(centre)) ** 2 + (yOf(cell) - yOf(centre)) ** 2;
  // Bare numbers are sorted with no call for each comparison.
  const ranks = new Int32Array(cells.map((cell, index) => distance(cell) * cells.length + index)).sort();
  return cells.map((_, index) => cells[(ranks[index] as number) % cells.length] as Spot);
});

/** The bare cells of a room, from its centre outward. */
export const bareCells = (site: Site, room: Room): Spot[] => fromCentre(room).filter((cell) => site.isBare(cell));

/** Stands a prop against the wall beside a cell: a wide one along it, a long one with its head to it. */
function standAgainstWall(site: Site, kind: PropKind, cell: Spot): boolean {
  const wall = site.rockSides(cell)[0];
  if (!wall) return false;
  const depth = PROPS[kind].size[1] - 1;
  return site.place(kind, wall > 0 ? cell - wall * depth : cell, Math.abs(wall) === 1);
}

export function furnish(site: Site, room: Room, { lining, litter }: Theme): void {
  const { random } = site;
  const byWalls = random.shuffled(bareCells(site, room).filter((cell) => site.rockSides(cell).length > 0));
  let lights = 0;
  for (let index = -1; index < room.cells.length / 9; index++) {
    const kind = index < 0 ? "candles" : (lining[index % lining.length] as PropKind);
    if (GLOWS[kind] && ++lights > MOST_LIGHTS) continue;
    byWalls.some((cell) => standAgainstWall(site, kind, cell));
  }
  const strewn = random.shuffled(bareCells(site, room)).slice(0, Math.ceil(room.cells.length / 25));
  for (const cell of strewn) site.place(random.pick(litter), cell);
}

export function markDens(site: Site, room: Room, count: number): void {
  site.setAll(SIGNS.den, site.random.shuffled(bareCells(site, room)).slice(0, count));
}
