import { memo } from "../../engine/memo.ts";
import type { Cell } from "../../engine/values.ts";
import { plus } from "../cells.ts";
import { GLOWS, PROPS, type PropKind } from "../model.ts";
import { SIGNS } from "./legend.ts";
import type { Room, Site } from "./site.ts";
import type { Theme } from "./style.ts";

const MOST_LIGHTS = 3;

const fromCentre = memo(({ centre, cells }: Room): Cell[] => {
  const distance = ({ x, y }: Cell): number => (x - centre.x) ** 2 + (y - centre.y) ** 2;
  return cells.toSorted((a, b) => distance(a) - distance(b));
});

/** The bare cells of a room, from its centre outward. */
export const bareCells = (site: Site, room: Room): Cell[] => fromCentre(room).filter((cell) => site.isBare(cell));

/** Stands a prop against the wall beside a cell: a wide one along it, a long one with its head to it. */
function standAgainstWall(site: Site, kind: PropKind, cell: Cell): boolean {
  const [wall] = site.rockSides(cell);
  if (!wall) return false;
  const depth = PROPS[kind].size[1] - 1;
  return site.place(kind, plus(cell, wall, wall.x + wall.y > 0 ? -depth : 0), wall.x !== 0);
}

export function furnish(site: Site, room: Room, { lining, litter }: Theme): void {
  const { random } = site;
  const byWalls = random.shuffled(bareCells(site, room).filter((cell) => site.rockSides(cell).length > 0));
  const wanted: PropKind[] = [
    "candles",
    ...Array.from(
      { length: Math.ceil(room.cells.length / 9) },
      (_, index) => lining[index % lining.length] as PropKind,
    ),
  ];
  const isGlare = (kind: PropKind, index: number): boolean =>
    kind in GLOWS && wanted.slice(0, index).filter((it) => it in GLOWS).length >= MOST_LIGHTS;
  for (const kind of wanted.filter((it, index) => !isGlare(it, index))) {
    byWalls.some((cell) => standAgainstWall(site, kind, cell));
  }
  const strewn = random.shuffled(bareCells(site, room)).slice(0, Math.ceil(room.cells.length / 25));
  for (const cell of strewn) site.place(random.pick(litter), cell);
}

export function markDens(site: Site, room: Room, count: number): void {
  site.set(SIGNS.den, ...site.random.shuffled(bareCells(site, room)).slice(0, count));
}
