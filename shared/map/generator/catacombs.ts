import type { Cell } from "../../engine/values.ts";
import { plus } from "../cells.ts";
import { elbow, type Site } from "./site.ts";
import type { Style } from "./style.ts";

/** Cuts a burial niche into the wall of a gallery, where it breaks into nothing else. */
function cutNiche(site: Site, gallery: Cell, side: Cell): void {
  const niche = plus(gallery, side);
  const along = { x: side.y, y: side.x };
  for (let deep = 0; deep <= 1; deep++) {
    for (let across = -1; across <= 1; across++) if (!site.isRock(plus(plus(niche, side, deep), along, across))) return;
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
    const centre = plus(place, { x: random.between(-1, 1), y: random.between(-1, 1) });
    return site.digRoom(".", centre, random.between(1, 2), random.between(1, 2));
  },
  passage(site, from, to) {
    const bend = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
    const legs = isAcross ? [elbow(from, bend), elbow(to, bend)] : [elbow(bend, from), elbow(bend, to)];
    return site.dig(",", legs.flat());
  },
  finish(site, rooms, passages) {
    for (const room of rooms) if (room.cells.length > 24) site.chamfer(room);
    const galleries = passages.flatMap(({ cells }) => cells).filter((cell) => site.at(cell) === ",");
    for (const cell of galleries) for (const side of site.rockSides(cell)) cutNiche(site, cell, side);
  },
};
