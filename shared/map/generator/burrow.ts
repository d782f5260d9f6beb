import { SIGNS } from "./legend.ts";
import { DOWN, type Spot, spotAt, xOf, yOf } from "./sheet.ts";
import { elbow, type Site } from "./site.ts";
import type { Style } from "./style.ts";

/** How far each of two waves moves the edge of a hollow, as a share of its radius. */
const LEAN = 0.17;
const RIPPLE = 0.12;

/** A lopsided hollow, in which each cell is joined to the centre. */
function hollow(site: Site, centre: Spot, radius: number): Spot[] {
  const [lean, ripple] = [site.random.fraction() * 7, site.random.fraction() * 7];
  const furthest = radius * (1 + LEAN + RIPPLE);
  const reachAt = (angle: number): number =>
    radius * (1 + LEAN * Math.sin(2 * angle + lean) + RIPPLE * Math.sin(3 * angle + ripple));
  const most = Math.floor(furthest);
  const cells = new Set<Spot>();
  for (let down = -Math.min(most, yOf(centre)); down <= most; down++) {
    for (let across = -Math.min(most, xOf(centre)); across <= most; across++) {
      const cell = centre + spotAt(across, down);
      const square = across * across + down * down;
      // The way to a cell that is in it already is in it too.
      if (square > furthest * furthest || cells.has(cell) || square > reachAt(Math.atan2(down, across)) ** 2) continue;
      for (const joined of elbow(centre, cell)) cells.add(joined);
    }
  }
  return [...cells];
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
    const centre = grand ? place : place + spotAt(random.between(-2, 2), random.between(-2, 2));
    const cells = hollow(site, centre, grand ? 4.3 : 2.5 + random.fraction() * 1.3);
    return { centre, cells: site.dig(grand ? "," : ".", cells) };
  },
  passage(site, from, to) {
    const bendAt = (step: number): Spot =>
      spotAt(
        Math.round(xOf(from) + ((xOf(to) - xOf(from)) * step) / 6) + site.random.between(-1, 1),
        Math.round(yOf(from) + ((yOf(to) - yOf(from)) * step) / 6) + site.random.between(-1, 1),
      );
    const run: Spot[] = [];
    let last = from;
    for (const bend of [1, 2, 3, 4, 5].map(bendAt).concat(to)) {
      for (const cell of elbow(last, bend)) run.push(cell, cell + 1, cell + DOWN, cell + DOWN + 1);
      last = bend;
    }
    return site.dig(".", run);
  },
  finish(site, rooms) {
    for (const { centre } of rooms.filter(() => site.random.chance(0.3))) {
      for (const cell of hollow(site, centre + spotAt(1, 1), 1.6))
        if (site.at(cell) === ".") site.set(SIGNS.water, cell);
    }
    site.chamfer(site.open().filter((cell) => site.isBare(cell)));
  },
};
