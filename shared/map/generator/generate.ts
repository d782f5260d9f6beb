import * as z from "zod";
import { type Cell, line } from "../../engine/values.ts";
import type { Blueprint } from "../model.ts";
import { BURROW } from "./burrow.ts";
import { CATACOMBS } from "./catacombs.ts";
import { CRYPT } from "./crypt.ts";
import { bareCells, furnish, markDens } from "./furnish.ts";
import { SIGNS } from "./legend.ts";
import { drawPlan, label, note, type Plan } from "./plan.ts";
import { Random } from "./random.ts";
import { SEWER } from "./sewer.ts";
import { DOWN, spotAt, spotsOf } from "./sheet.ts";
import { type Room, Site } from "./site.ts";
import type { Passage, Style } from "./style.ts";

export const LAIR_KINDS = ["catacombs", "crypt", "sewer", "burrow"] as const;
export const LAIR_SIZES = ["small", "medium", "large", "vast"] as const;

export const recipe = z.object({ kind: z.enum(LAIR_KINDS), size: z.enum(LAIR_SIZES), seed: line(40) });
export type Recipe = z.infer<typeof recipe>;

const STYLES: Record<Recipe["kind"], Style> = { catacombs: CATACOMBS, crypt: CRYPT, sewer: SEWER, burrow: BURROW };
/** About how many cells across and down. */
const EXTENTS: Record<Recipe["size"], Cell> = {
  small: { x: 34, y: 23 },
  medium: { x: 46, y: 34 },
  large: { x: 68, y: 46 },
  vast: { x: 110, y: 78 },
};
const EPITHETS = ["Weeping", "Forgotten", "Whispering", "Sunken", "Nameless", "Hungry", "Silent", "Unblessed"];
/** Marks take their letters from here on, past all that the legend uses. */
const FIRST_MARK = 0x100;

type Link = readonly [from: number, to: number];

/** Joins a grid of places into a tree, depth first so that it winds, and finds the place that lies deepest in it. */
function link(
  columns: number,
  rows: number,
  start: number,
  random: Random,
): { tree: Link[]; rest: Link[]; deepest: number } {
  const count = columns * rows;
  const besides = (place: number): number[] =>
    [place - columns, place - 1, place + 1, place + columns].filter(
      (to) => to >= 0 && to < count && Math.abs((to % columns) - (place % columns)) <= 1,
    );
  const parents = Array.from({ length: count }, () => -1);
  const tree: Link[] = [];
  let [deepest, most] = [start, 0];
  const visit = (place: number, depth: number): void => {
    if (depth > most) [deepest, most] = [place, depth];
    for (const to of random.shuffled(besides(place))) {
      if (to === start || parents[to] !== -1) continue;
      parents[to] = place;
      tree.push([place, to]);
      visit(to, depth + 1);
    }
  };
  visit(start, 0);
  const rest: Link[] = [];
  for (let from = 0; from < count; from++) {
    for (const to of besides(from))
      if (from < to && parents[to] !== from && parents[from] !== to) rest.push([from, to]);
  }
  return { tree, rest, deepest };
}

/** The same recipe always gives the same lair, whatever the case of its seed. */
export function generateLair({ kind, size, seed }: Recipe): Blueprint {
  const style = STYLES[kind];
  const { pitch } = style;
  const random = new Random(`${kind} ${size} ${seed.toLowerCase()}`);
  const [columns, rows] = [Math.round(EXTENTS[size].x / pitch), Math.round(EXTENTS[size].y / pitch)];
  const site = new Site(columns * pitch + 2, rows * pitch + 2, random);
  const places = spotsOf(0, columns, rows);
  const start = columns * random.between(0, rows - 1);
  const { tree, rest, deepest } = link(columns, rows, start, random);

  const first = spotAt(1, 1) * (1 + Math.floor(pitch / 2));
  const rooms = places.map((place, index) => style.room(site, first + place * pitch, index === deepest));
  const passages = [...tree, ...rest.filter(() => random.chance(style.loops))].map(([from, to], index): Passage => {
    const ends = [rooms[from], rooms[to]] as [Room, Room];
    return { cells: style.passage(site, ends[0].centre, ends[1].centre), ends, spare: index >= tree.length };
  });
  style.finish(site, rooms, passages);

  const marks: Record<string, Plan["marks"][string]> = {};
  const mark = (room: Room, caption: Plan["marks"][string]): void => {
    const letter = String.fromCharCode(FIRST_MARK + Object.keys(marks).length);
    marks[letter] = caption;
    site.setAll(letter, bareCells(site, room).slice(0, 1));
  };
  const [porch, sanctum] = [rooms[start], rooms[deepest]] as [Room, Room];
  site.place("altar", sanctum.centre - DOWN);
  site.set(SIGNS.monarch, sanctum.centre);
  mark({ centre: sanctum.centre + 2 * DOWN, cells: sanctum.cells }, label(style.sanctum.name));
  markDens(site, sanctum, 3);
  furnish(site, sanctum, style.sanctum);
  site.setAll(SIGNS.entrance, bareCells(site, porch).slice(0, 1));
  furnish(site, porch, {
    name: "",
    lining: ["stairs", "rubble", "candles", "web", "urn", "rubble", "bones"],
    litter: ["rubble"],
  });
  mark(porch, note(`A ${size} ${kind} lair, from the seed “${seed}”.`));

  const themes = random.shuffled(style.themes);
  for (const [index, room] of random.shuffled(rooms.filter((it) => it !== porch && it !== sanctum)).entries()) {
    const theme = themes[index] ?? random.pick(themes);
    if (index < themes.length) mark(room, label(theme.name));
    markDens(site, room, index % 2 === 0 ? 2 : 0);
    furnish(site, room, theme);
  }

  const name = `The ${random.pick(EPITHETS)} ${random.pick(style.nouns)}`;
  return drawPlan({ ...style, name, marks, rows: site.rows().join("\n") });
}
