import * as z from "zod";
import type { View } from "../../engine/game.ts";
import { setting } from "../../engine/setting.ts";
import { feet } from "./effect.ts";

export const house = z.object({
  byTheBook: setting(z.boolean().default(false), "E10", "By the book: no shoves, built-in moves, hauntings or leads"),
  shoveFeet: setting(feet(5).default(10), "E6", "Feet that a shove moves its target"),
});

/** E10. */
export const isByTheBook = (view: Pick<View, "ruleset">): boolean => view.ruleset.the.effects.byTheBook;
