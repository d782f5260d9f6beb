import * as z from "zod";
import { EVERYONE } from "../../engine/chronicle.ts";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, whole } from "../../engine/values.ts";
import { playerSeats } from "../table/control.ts";
import { unlessWithheld, withholdSince } from "./exhibits.ts";
import { airedUntil, delayInForce, isDark } from "./on-air.ts";
import { airChoice, MAX_DELAY_SECONDS, MAX_POLL_OPTIONS, type Poll, poll } from "./records.ts";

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
    if (delayInForce(view) === 0) refuse("With no delay, everything has aired already.");
  },
  apply(play): void {
    const from = airedUntil(play.game, play.world.now, true) + 1;
    play.edit("broadcast", "the", (broadcast) => {
      broadcast.drops = [...broadcast.drops.filter((drop) => drop.from < from), { from, to: play.world.now }];
    });
    withholdSince(play, from);
    // Nobody will see the question, so the choice goes back to the table.
    const open = play.game.broadcast.the.poll;
    if (open?.about && play.game.showings[open.id]?.withheld) play.patch("broadcast", "the", { poll: null });
  },
});

export const openPoll = command({
  by: "gm",
  shape: poll.pick({ question: true, options: true }),
  plan: (view, args): Omit<Poll, "id" | "stopped"> =>
    view.broadcast.the.poll ? refuse("Close the open poll first.") : { ...args, seconds: null, about: null },
  apply(play, args): void {
    play.patch("broadcast", "the", { poll: { id: play.newId("poll"), stopped: false, ...args } });
    play.tell({ kind: "pollOpened", question: args.question });
  },
});

const findPoll = ({ broadcast }: View, id: string): Poll =>
  broadcast.the.poll?.id === id ? broadcast.the.poll : refuse("That poll is closed.");

/** Votes take a moment to reach the table, so a poll is stopped before it is closed. */
export const stopPoll = command({
  by: "gm",
  shape: z.object({ poll: idShape }),
  plan: (view, args) => findPoll(view, args.poll),
  apply: (play, open) => play.patch("broadcast", "the", { poll: { ...open, stopped: true } }),
});

/** Votes are counted in the galleries and never stored, so the table's room hands in the count. */
export const closePoll = command({
  by: "gm",
  shape: z.object({ poll: idShape, votes: z.array(whole(0, 10_000_000)).max(MAX_POLL_OPTIONS) }),
  plan(view, args) {
    const open = findPoll(view, args.poll);
    const tally = open.options.map((option, index) => ({ option, votes: args.votes[index] ?? 0 }));
    return { ...open, tally };
  },
  apply(play, { id, question, tally, about }): void {
    play.patch("broadcast", "the", { poll: null });
    play.tell({ kind: "pollClosed", question, tally }, unlessWithheld(play.game, id, EVERYONE));
    play.announce({ type: "pollClosed", about, votes: tally.map(({ votes }) => votes) });
  },
  label: () => "the audience's vote",
});

/** A vote passes two counts on its way to the table, each of which waits a second at most. */
export const LAST_VOTES_MS = 2500;

/** A poll's time starts again after a curtain. */
export function cuePoll(game: Game): Cue[] {
  const open = game.broadcast.the.poll;
  if (open?.stopped) return [{ afterMs: LAST_VOTES_MS, intent: { type: "closePoll", poll: open.id, votes: [] } }];
  if (!open?.seconds || isDark(game)) return [];
  return [{ afterMs: (delayInForce(game) + open.seconds) * 1000, intent: { type: "stopPoll", poll: open.id } }];
}

export function noteDarkness(play: Play, before: Game): void {
  const { darkSince } = play.game.broadcast.the;
  if (isDark(play.game)) {
    play.patch("broadcast", "the", { darkSince: darkSince ?? play.world.now, heldDelay: delayInForce(before) });
  } else if (darkSince !== null) play.patch("broadcast", "the", { darkSince: null, heldDelay: null });
}

export function noteArrivals(play: Play, before: Game): void {
  const { seats, arrivals } = play.game;
  if (seats === before.seats) return;
  for (const { id } of playerSeats(play.game)) {
    if (before.seats[id]?.knocking ?? true) play.put("arrivals", { id, at: play.world.now });
  }
  play.remove("arrivals", ...Object.values(arrivals).flatMap(({ id }) => (seats[id] ? [] : id)));
}
