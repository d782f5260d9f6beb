import * as z from "zod";
import { count, dice, flag, listOf, text } from "../../engine/told.ts";
import { term } from "./formula.ts";

const manner = z.enum(["speech", "emote", "narration"]);
export type Manner = z.infer<typeof manner>;

export const kinds = {
  /** `name` is the speaker's seat. An `actor` is there too when they spoke in character. */
  said: { name: text, text, whisperTo: text.nullable(), manner: manner.default("speech") },
  /** With no `terms`, the dice are all of one kind and all count. */
  freeRoll: {
    name: text,
    dice,
    bonus: count,
    secret: flag,
    terms: listOf(term).default([]),
    comment: text.default(""),
    whisperTo: text.nullable().default(null),
  },
  /** For the roller, who does not see the dice. */
  rolledBlind: { name: text, comment: text },
};
