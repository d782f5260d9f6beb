import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { line } from "../../engine/values.ts";
import { MAX_THEMES } from "./records.ts";

const theme = line(80).min(1, "is empty");

export const setPaused = command({
  by: "seated",
  whilePaused: true,
  anonymous: true,
  shape: z.object({ paused: z.boolean() }),
  plan: (_view, { paused }): boolean => paused,
  apply(play, paused): void {
    if (play.game.care.the.paused === paused) return;
    play.patch("care", "the", { paused });
    play.tell({ kind: "paused", paused });
  },
});

export const leaveOutTheme = command({
  by: "seated",
  whilePaused: true,
  anonymous: true,
  shape: z.object({ theme }),
  plan(view, args): string[] {
    const { themes } = view.care.the;
    if (themes.some((it) => it.toLowerCase() === args.theme.toLowerCase())) return themes;
    if (themes.length >= MAX_THEMES) refuse(`The list holds at most ${MAX_THEMES} themes.`);
    // Sorted, so that the list does not tell who came when.
    return [...themes, args.theme].sort();
  },
  apply: (play, themes) => play.patch("care", "the", { themes }),
});

export const restoreTheme = command({
  by: "gm",
  shape: z.object({ theme }),
  plan: (view, args): string[] => view.care.the.themes.filter((it) => it !== args.theme),
  apply: (play, themes) => play.patch("care", "the", { themes }),
});
