import type { Hooks } from "../../engine/subject.ts";
import {
  answerForSacrifice,
  crimeEffect,
  heedCrimes,
  placeRaid,
  recordCrime,
  rouseLaw,
  strikeCrime,
  waiveRaid,
} from "./count.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { answerForSacrifice, placeRaid, recordCrime, strikeCrime, waiveRaid };

export const hooks: Hooks = { phase: "endings", answers: [crimeEffect], react: heedCrimes, settle: rouseLaw };
