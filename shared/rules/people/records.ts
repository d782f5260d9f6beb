import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, idShape, line } from "../../engine/values.ts";
import { givenFace } from "../../faces/face.ts";
import { ownLore } from "./lore.ts";

/** Commands that add people stop here. Relationships, captives and witnesses are still remembered beyond it. */
export const MAX_PEOPLE = 1000;

export const FATES = ["alive", "captive", "dead", "missing"] as const;
export type Fate = (typeof FATES)[number];
const fate = z.enum(FATES);

/** H1. Who someone is, apart from any table. */
export const particulars = z.object({
  name: line(60).min(1, "is empty"),
  face: givenFace.default(""),
  trade: line(60).default(""),
  missedBy: line(120).default("").meta({ title: "Who would miss them" }),
});
export type Particulars = z.infer<typeof particulars>;

/** The GM gets the truth. Anyone else gets only those whom they know of, with the `fate` that they believe. */
export const person = particulars.extend({
  id: idShape,
  fate: fate.default("alive"),
  /** The whole table knows of them. */
  known: z.boolean().default(false),
  /** What the whole table last learned of their fate. */
  heard: fate.default("alive"),
  /** The Necromancers who know more than the table does, each with what they last learned. */
  insiders: z.array(z.object({ id: creatureId, fate })).default([]),
  /** The Relationships that they are, each by its `row` on its `owner`'s sheet. A player gets only their own. */
  dearTo: z.array(z.object({ owner: creatureId, row: z.string() })).default([]),
});
export type Person = z.infer<typeof person>;

export const collections = {
  people: many(person),
  lore: one(ownLore, { secret: true }),
};
