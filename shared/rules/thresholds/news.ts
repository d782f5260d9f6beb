import * as z from "zod";
import { actor, count, flag, listOf, target, text } from "../../engine/told.ts";
import type { CreatureId } from "../../engine/values.ts";
import { because } from "../effects/news.ts";
import { ENDINGS, fate, OMENS } from "./records.ts";
import { strength } from "./traces.ts";

const cause = z.enum(["summoning", "resurrection", "maintenance", "week", "disaster", "effect", "gm"]);
export type NoticeCause = z.infer<typeof cause>;

export const kinds = {
  noticeDrawn: { cause, by: count, now: count, threshold: count },
  omen: { omen: count.min(1).max(OMENS) },
  scentFelt: { actor, strength },
  scentPassed: { actor, target },
  scentTraced: { sender: text, quarry: text },
  jailersReady: {},
  veilTorn: {},
  jailersCome: {},
  lastStand: { rounds: count },
  quarryHunted: { target },
  fateMet: { target, ending: z.enum(ENDINGS) },
  lastWords: { name: text, text },
  epilogue: { unleashed: flag, fates: listOf(fate.pick({ name: true, fate: true })) },
  clockMoved: { name: text, count, threshold: count, secret: flag, because },
  clockStruck: { name: text, secret: flag, because },
};

export type GameEvent =
  | { type: "omenGiven"; omen: number }
  | { type: "clockFilled"; clock: string }
  /** T5. Whatever was going on stops: each subject drops its fights, waiting rolls and proposals. */
  | { type: "veilTorn" }
  /** A victory, ghouldom or a seizure has taken a creature out of play. It is "gone" already. */
  | { type: "leftPlay"; creature: CreatureId };
