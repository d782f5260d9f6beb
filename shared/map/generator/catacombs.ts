import { DOWN, type Spot, spotAt, xOf, yOf } from "./sheet.ts";
import { elbow, type Site } from "./site.ts";
import type { Style } from "./style.ts";

/** Cuts a burial niche into the wall of a gallery, where it breaks into nothing else. */
function cutNiche(site: Site, gallery: Spot, side: Spot): void {
  const niche = gallery + side;
  const along = Math.abs(side) === 1 ? DOWN : 1;
  for (let deep = 0; deep <= 1; deep++) {
    for (let across = -1; across <= 1; across++) if (!site.isRock(niche + side * deep + along * across)) return;
  }
  site.dig(",", [niche]);
  site.place(site.random.pick(["skulls", "bones", "skulls", "bones", "urn", "skulls", "bones", "candles"]), niche);
}

/** A maze of narrow galleries lined with niches, between small chambers. It has no doors and little light. */
export const CATACOMBS: Style = {
  wallStyle: "sandstone",
  ambient: "dark",
  floors: ["stone", "earth"],
  pitch: 9,
  loops: 0.35,
  nouns: ["Catacombs", "Galleries", "Quarries", "Ossuary"],
  sanctum: { name: "The Chapel of Bones", lining: ["skulls", "skulls", "brazier"], litter: ["candles", "bones"] },
  themes: [
    { name: "The Wall of Skulls", lining: ["skulls"], litter: ["bones"] },
    { name: "The Martyr's Cell", lining: ["slab", "candles"], litter: ["urn"] },
    { name: "The Fallen Gallery", lining: ["rubble"], litter: ["rubble", "web"] },
    { name: "The Lime Pit", lining: ["openCoffin", "bones"], litter: ["bones"] },
    { name: "The Quarrymen's Rest", lining: ["crate", "barrel"], litter: ["rubble"] },
  ],
  room(site, place, grand) {
    if (grand) return site.digRoom(".", place, 3, 3);
    const { random } = site;
    const centre = place + spotAt(random.between(-1, 1), random.between(-1, 1));
    return site.digRoom(".", centre, random.between(1, 2), random.between(1, 2));
  },
  passage(site, from, to) {
    const bend = spotAt(Math.round((xOf(from) + xOf(to)) / 2), Math.round((yOf(from) + yOf(to)) / 2));
    const isAcross = Math.abs(xOf(to) - xOf(from)) > Math.abs(yOf(to) - yOf(from));
    return site.dig(
      ",",
      isAcross ? elbow(from, bend).concat(elbow(to, bend)) : elbow(bend, from).concat(elbow(bend, to)),
    );
  },
  finish(site, rooms, passages) {
    for (const { cells } of rooms) if (cells.length > 24) site.chamfer(cells);
    for (const { cells } of passages) {
      for (const cell of cells)
        if (site.at(cell) === ",") for (const side of site.rockSides(cell)) cutNiche(site, cell, side);
    }
  },
};
