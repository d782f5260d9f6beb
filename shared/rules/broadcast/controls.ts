import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, whole } from "../../engine/values.ts";
import { airedUntil, isDark } from "./on-air.ts";
import { airChoice, MAX_DELAY_SECONDS, MAX_POLL_OPTIONS, poll } from "./records.ts";

export const setBroadcast = command({
  by: "gm",
  shape: z.object({
    open: z.boolean().optional(),
    air: airChoice.optional(),
    delay: whole(0, MAX_DELAY_SECONDS).optional(),
    curtain: z.boolean().optional(),
    laidBare: z.boolean().optional(),
  }),
  plan(view, args) {
    const { air, laidBare } = args;
    if (air && air !== "together" && air !== "spotlight" && !view.scenes[air]) refuse("There is no such scene.");
    if (laidBare && view.gameSession.the.open) refuse("End the session before you lay the campaign bare.");
    return args;
  },
  apply: (play, fields) => play.patch("broadcast", "the", fields),
});

export const dropUnaired = command({
  by: "gm",
  shape: z.object({}),
  plan(view): void {
    if (!isDark(view)) refuse("Draw the curtain first.");
    if (view.broadcast.the.delay === 0) refuse("With no delay, everything has aired already.");
  },
  apply(play): void {
    const from = airedUntil(play.game, play.world.now, true) + 1;
    play.edit("broadcast", "the", (broadcast) => {
      broadcast.drops = [...broadcast.drops.filter((drop) => drop.from < from), { from, to: play.world.now }];
    });
  },
});

export const openPoll = command({
  by: "gm",
  shape: poll.omit({ id: true }),
  plan: (view, args) => (view.broadcast.the.poll ? refuse("Close the open poll first.") : args),
  apply(play, args): void {
    play.patch("broadcast", "the", { poll: { id: play.newId("poll"), ...args } });
    play.tell({ kind: "pollOpened", question: args.question });
  },
});

/** Votes are counted in the galleries and never stored, so the GM's page hands in the count that it shows. */
export const closePoll = command({
  by: "gm",
  shape: z.object({ poll: idShape, votes: z.array(whole(0, 10_000_000)).max(MAX_POLL_OPTIONS) }),
  plan(view, args) {
    const open = view.broadcast.the.poll;
    if (open?.id !== args.poll) refuse("That poll is closed.");
    const tally = open.options.map((option, index) => ({ option, votes: args.votes[index] ?? 0 }));
    return { question: open.question, tally };
  },
  apply(play, result): void {
    play.patch("broadcast", "the", { poll: null });
    play.tell({ kind: "pollClosed", ...result });
  },
});

export function noteDarkness(play: Play): void {
  const wasDark = play.game.broadcast.the.darkSince !== null;
  if (isDark(play.game) !== wasDark) play.patch("broadcast", "the", { darkSince: wasDark ? null : play.world.now });
}
