import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { icon, idShape, line, prose, seatId, whole } from "../../engine/values.ts";
import { givenFace } from "../../faces/face.ts";
import { pictureAddress } from "../scenes/records.ts";

export const MAX_CARDS = 300;
export const MAX_NOTES_PER_SEAT = 40;
export const MAX_NOTE = 8000;
export const MAX_CARD = 1500;

const CARD_SORTS = ["person", "place"] as const;

export const card = z.object({
  id: idShape,
  sort: z.enum(CARD_SORTS),
  /** H1. Whom it is of. It has their name and face. */
  person: idShape.nullable().default(null),
  name: line(60).min(1, "is empty"),
  icon,
  /** Shown in place of the icon. */
  face: givenFace.default(""),
  picture: pictureAddress.nullable().default(null),
  text: prose(MAX_CARD),
  /** Stays with the GM when the card is shown. */
  secret: prose(MAX_CARD),
  shown: z.boolean(),
});
export type Card = z.infer<typeof card>;

export const note = z.object({
  id: idShape,
  author: seatId,
  title: line(80),
  text: prose(MAX_NOTE),
  /** Rises with each change, so that of two people who write at once neither wipes out the other's words. */
  revision: z.int(),
  /** When it was last written in, in milliseconds since 1970. */
  at: z.number(),
});
export type Note = z.infer<typeof note>;

export const collections = {
  /** An evening of play. `number` is that of the latest one, and 0 before the first. */
  gameSession: one(z.object({ number: whole(0, 99_999).default(0), open: z.boolean().default(false) })),
  cards: many(card),
  sharedNotes: many(note, { outsideUndo: true }),
  privateNotes: many(note, { outsideUndo: true }),
};
