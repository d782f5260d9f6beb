import { customAlphabet } from "nanoid";
import type { World } from "../shared/engine/play.ts";

export const random = customAlphabet("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");

/** The real clock and real chance. `after` keeps a table's times strictly rising, so that a time names one command. */
export const worldNow = (after = 0): World => ({ now: Math.max(Date.now(), after + 1), random });
