import { SIGNS } from "./legend.ts";
import { spotAt, squareAround } from "./sheet.ts";
import { elbow } from "./site.ts";
import type { Style } from "./style.ts";

/** Wide brick drains with a channel down the middle, planks across it, and cisterns where they meet. */
export const SEWER: Style = {
  wallStyle: "brick",
  ambient: "dim",
  floors: ["cobble", "stone", "wood"],
  pitch: 12,
  loops: 0.45,
  nouns: ["Sewers", "Drains", "Culverts", "Outfall"],
  sanctum: { name: "The Dry Cistern", lining: ["brazier", "cage", "barrel"], litter: ["bones", "candles"] },
  themes: [
    { name: "The Settling Pool", lining: ["grate", "rubble"], litter: ["bones"] },
    { name: "The Smugglers' Wharf", lining: ["crate", "barrel", "crate"], litter: ["rubble"] },
    { name: "The Sluice", lining: ["lamp", "barrel"], litter: ["grate"] },
    { name: "The Rat-Catcher's Camp", lining: ["bed", "cage", "cauldron"], litter: ["bones"] },
    { name: "The Choked Drain", lining: ["rubble", "web"], litter: ["rubble", "skulls"] },
  ],
  room: (site, place, grand) =>
    grand ? site.digRoom(",", place, 4, 4) : site.digRoom(".", place, site.random.between(3, 4), 3),
  passage(site, from, to) {
    const channel = elbow(from, to);
    for (const cell of channel) site.dig(".", squareAround(cell, 1));
    return channel;
  },
  finish(site, rooms, passages) {
    const pools = rooms.filter(() => site.random.chance(0.6)).map(({ centre }) => squareAround(centre, 1));
    for (const wet of [...pools, ...passages.map(({ cells }) => cells)]) {
      for (const cell of wet) if (site.at(cell) === ".") site.set(SIGNS.water, cell);
    }
    for (const { cells } of passages) {
      const middle = cells[Math.floor(cells.length / 2)];
      if (middle && site.random.chance(0.6)) site.set(":", middle);
      else if (middle) site.place("grate", middle + spotAt(1, 1));
    }
    for (const { cells } of rooms) site.chamfer(cells);
  },
};
