import { SIGNS } from "./legend.ts";
import { type Spot, spotAt, xOf, yOf } from "./sheet.ts";
import { elbow, type Room, type Site } from "./site.ts";
import type { Style } from "./style.ts";

function raisePillars(site: Site, { centre, cells }: Room): void {
  const corner = cells[0] ?? centre;
  const [x, y] = [xOf(centre) - xOf(corner) - 1, yOf(centre) - yOf(corner) - 1];
  if (x < 2 || y < 2) return;
  for (const across of [-x, x]) for (const down of [-y, y]) site.place("pillar", centre + spotAt(across, down));
}

function digCross(site: Site, centre: Spot): Room {
  const nave = site.digRoom(".", centre, 1, site.random.between(3, 4));
  const transept = site.digRoom(".", centre, 4, 1);
  return { centre, cells: nave.cells.concat(transept.cells.filter((cell) => Math.abs(xOf(cell) - xOf(centre)) > 1)) };
}

/** Built halls on straight axes, with pillars, cut corners and doors. Its short cuts are secret. */
export const CRYPT: Style = {
  wallStyle: "stone",
  ambient: "dim",
  floors: ["stone", "tile"],
  pitch: 11,
  loops: 0.3,
  nouns: ["Crypt", "Vaults", "Sepulchre", "Undercroft"],
  sanctum: { name: "The Sanctum", lining: ["statue", "brazier", "sarcophagus"], litter: ["candles", "skulls"] },
  themes: [
    { name: "The Family Vault", lining: ["sarcophagus", "urn", "sarcophagus"], litter: ["web"] },
    { name: "The Paupers' Hall", lining: ["coffin", "openCoffin", "coffin"], litter: ["bones"] },
    { name: "The Chantry", lining: ["pew", "statue", "pew"], litter: ["candles"] },
    { name: "The Columbarium", lining: ["urn", "shelf", "urn"], litter: ["rubble"] },
    { name: "The Embalming Room", lining: ["slab", "table", "cauldron"], litter: ["urn"] },
    { name: "The Robbed Tomb", lining: ["openCoffin", "rubble"], litter: ["bones", "rubble", "web"] },
  ],
  room(site, place, grand) {
    const { random } = site;
    if (grand) return site.digRoom(",", place, 4, 4);
    if (random.chance(0.25)) return digCross(site, place);
    return site.digRoom(random.pick([".", ".", ","]), place, random.between(2, 4), random.between(1, 4));
  },
  passage: (site, from, to) => site.dig(".", elbow(from, to)),
  finish(site, rooms, passages) {
    for (const { cells, ends, spare } of passages) {
      if (spare || site.random.chance(0.8)) site.hangDoors(cells, ends, spare ? SIGNS.secret : SIGNS.door);
    }
    for (const room of rooms) {
      if (room.cells.length > 30) site.chamfer(room.cells);
      raisePillars(site, room);
    }
  },
};
