import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { idShape, line, prose, sceneId, seatId, whole } from "../../engine/values.ts";
import { MAX_SEATS } from "../table/records.ts";

export const MAX_PAGE_NOTES = 8000;
export const MAX_PASSAGE = 1200;
export const MAX_CLUE = 600;
export const MAX_CUE = 160;
/** Of each kind, on one page: passages, clues, people, handouts and next scenes. */
export const MAX_ON_PAGE = 30;
/** Of passages, and of clues, at one table. */
export const MAX_PIECES = 1000;

const linked = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(MAX_ON_PAGE, `holds more than ${MAX_ON_PAGE}`);

/** `when` tells the GM what leads there. */
const way = z.object({ scene: sceneId, when: line(MAX_CUE).default("") });
export type Way = z.infer<typeof way>;

/** The parts of a page, with no defaults, so that a command can change one and leave the rest. */
export const pageParts = z.object({
  /** The GM's own name for the scene, which may give away what happens in it. */
  title: line(80),
  notes: prose(MAX_PAGE_NOTES),
  people: linked(idShape),
  handouts: linked(idShape),
  next: linked(way),
});

/** Under its scene's id. A scene has none until something is written on it. */
const page = z.object({ id: sceneId, ...pageParts.shape });
export type Page = z.infer<typeof page>;

/** `cue` tells the GM when to read a passage, or how a clue is come by. Nobody else ever gets it. */
const cue = line(MAX_CUE).default("");
const order = whole(0, 1_000_000).default(0);

export const passage = z.object({
  id: idShape,
  scene: sceneId,
  order,
  cue,
  text: prose(MAX_PASSAGE).min(1, "is empty"),
  read: z.boolean().default(false),
});
export type Passage = z.infer<typeof passage>;

export const clue = z.object({
  id: idShape,
  /** Null once its scene has been deleted, and for all but the GM. */
  scene: sceneId.nullable(),
  order,
  cue,
  text: prose(MAX_CLUE).min(1, "is empty"),
  /** The players who know it. Only the GM is told. */
  seats: z.array(seatId).max(MAX_SEATS).default([]),
  /** Every player knows it, those who join later too, and so do the spectators. */
  open: z.boolean().default(false),
  /** When it was revealed to everyone, or else to the first who know it, in milliseconds since 1970, or 0. */
  at: z.number().default(0),
});
export type Clue = z.infer<typeof clue>;

export const collections = { pages: many(page), passages: many(passage), clues: many(clue) };
