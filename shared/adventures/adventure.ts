import * as z from "zod";
import type { Game } from "../engine/game.ts";
import { FORMAT } from "../engine/upgrade.ts";
import { line, prose, type SceneId, sceneId } from "../engine/values.ts";
import { gather, listsOf, unplayed } from "../rules/adventures/gather.ts";
import type { Bundle } from "../rules/adventures/way.ts";
import { calendarDate } from "../rules/time/records.ts";

/** What its author says of an adventure. */
export const cover = z.object({
  title: line(60).min(1, "is empty"),
  author: line(80).default(""),
  licence: line(120).default(""),
  /** A few lines that tell a GM what it is. */
  pitch: prose(600).default(""),
  /** A new table that starts with it gets this setting's cult, ready to play. */
  setting: z.enum(["paris", "canterbury", "cairo", "toronto"]).optional(),
  /** In place of the setting's own date. */
  start: calendarDate.optional(),
});
export type Cover = z.infer<typeof cover>;

export const head = cover.extend({ format: z.int().min(1), first: sceneId });

/** Records of the game's own collections, apart from any table. */
export interface Adventure extends z.infer<typeof head> {
  readonly records: Bundle;
  /** Its ids were made for one import, and so it is laid as it is. */
  readonly isFresh?: true;
}

export const unplayedIn = (bundle: Bundle): Bundle =>
  Object.fromEntries(listsOf(bundle).map(([name, pieces]) => [name, pieces.map((it) => unplayed(name, it))]));

/** An adventure of some scenes as they stand, in the order given. */
export const adventureOf = (game: Game, scenes: readonly SceneId[], about: Cover & { first: SceneId }): Adventure => ({
  format: FORMAT,
  ...about,
  records: unplayedIn(gather(game, scenes)),
});
