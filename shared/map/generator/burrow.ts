import type { Cell } from "../../engine/values.ts";
import { cellKey, cellsAround, plus } from "../cells.ts";
import { SIGNS } from "./legend.ts";
import { cellsOf } from "./sheet.ts";
import { elbow, type Site } from "./site.ts";
import type { Style } from "./style.ts";

/** How far each of two waves moves the edge of a hollow, as a share of its radius. */
const LEAN = 0.17;
const RIPPLE = 0.12;

/** A lopsided hollow, in which each cell is joined to the centre. */
function hollow(site: Site, centre: Cell, radius: number): Cell[] {
  const [lean, ripple] = [site.random.fraction() * 7, site.random.fraction() * 7];
  const furthest = Math.floor(radius * (1 + LEAN + RIPPLE));
  const cells = new Map<number, Cell>();
  for (const cell of cellsAround(centre, furthest)) {
    const [across, down] = [cell.x - centre.x, cell.y - centre.y];
    const angle = Math.atan2(down, across);
    const reach = radius * (1 + LEAN * Math.sin(2 * angle + lean) + RIPPLE * Math.sin(3 * angle + ripple));
    if (across ** 2 + down ** 2 > reach ** 2) continue;
    for (const joined of elbow(centre, cell)) cells.set(cellKey(joined), joined);
  }
  return [...cells.values()];
}

/** Hollows that claws have dug in the earth, joined by winding runs, with no straight wall and no door. */
export const BURROW: Style = {
  wallStyle: "earth",
  ambient: "dark",
  floors: ["earth", "sand"],
  pitch: 11,
  loops: 0.3,
  nouns: ["Warren", "Burrow", "Hollows", "Den"],
  sanctum: { name: "The Monarch's Hollow", lining: ["skulls", "brazier", "bones"], litter: ["candles", "skulls"] },
  themes: [
    { name: "The Larder", lining: ["cage", "bones"], litter: ["bones"] },
    { name: "Under the Graves", lining: ["openCoffin", "gravestone", "coffin"], litter: ["rubble"] },
    { name: "The Nest", lining: ["bones", "web"], litter: ["skulls", "bones"] },
    { name: "The Hoard", lining: ["urn", "crate", "statue"], litter: ["skulls"] },
    { name: "The Fresh Digging", lining: ["rubble"], litter: ["rubble"] },
  ],
  room(site, place, grand) {
    const { random } = site;
    const centre = grand ? place : plus(place, { x: random.between(-2, 2), y: random.between(-2, 2) });
    const cells = hollow(site, centre, grand ? 4.3 : 2.5 + random.fraction() * 1.3);
    return { centre, cells: site.dig(grand ? "," : ".", cells) };
  },
  passage(site, from, to) {
    const sway = (): Cell => ({ x: site.random.between(-1, 1), y: site.random.between(-1, 1) });
    const bends = [1, 2, 3, 4, 5].map((step) =>
      plus(
        { x: Math.round(from.x + ((to.x - from.x) * step) / 6), y: Math.round(from.y + ((to.y - from.y) * step) / 6) },
        sway(),
      ),
    );
    const run: Cell[] = [];
    for (const [index, bend] of [...bends, to].entries()) {
      for (const cell of elbow(bends[index - 1] ?? from, bend)) run.push(...cellsOf(cell, 2, 2));
    }
    return site.dig(".", run);
  },
  finish(site, rooms) {
    for (const { centre } of rooms.filter(() => site.random.chance(0.3))) {
      const pool = hollow(site, plus(centre, { x: 1, y: 1 }), 1.6);
      site.set(SIGNS.water, ...pool.filter((cell) => site.at(cell) === "."));
    }
    site.chamfer({ centre: { x: 0, y: 0 }, cells: site.open().filter((cell) => site.isBare(cell)) });
  },
};
