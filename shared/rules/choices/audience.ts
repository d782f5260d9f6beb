import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { openPoll } from "../broadcast/controls.ts";
import { noteShown } from "../broadcast/exhibits.ts";
import { isDark } from "../broadcast/on-air.ts";
import { runsItself } from "../table/no-gm.ts";
import { awaitedIn, findOpenChoice, isPolled, leaderOf, strikeIfUnpaid } from "./open.ts";
import type { OpenChoice } from "./records.ts";

/** How long spectators have to vote, from when the question reaches them. */
export const VOTE_SECONDS = 25;
/** How long the GM then has to overrule them. */
export const OVERRULE_SECONDS = 8;

export const handToAudience = command({
  shape: z.object({ choice: idShape }),
  by: "gm",
  plan(view, { choice }, sender) {
    const { question, options, privately, verdict } = findOpenChoice(view, choice);
    if (isDark(view)) refuse("The audience cannot see the table just now.");
    if (privately) refuse("This choice is a secret.");
    if (options.length < 2) refuse("There is only one answer.");
    if (verdict !== null) refuse("The audience has answered already.");
    const labels = options.map(({ label }) => label);
    return { ...openPoll.plan(view, { question, options: labels }, sender), about: choice, seconds: VOTE_SECONDS };
  },
  apply(play, poll) {
    if (play.game.showings[poll.about]?.withheld) noteShown(play, poll.about);
    openPoll.apply(play, poll);
  },
});

/** The answer with most votes that can be paid for. With no votes for any, the choice goes back to whoever had it. */
export function heedPoll(play: Play, about: string, votes: readonly number[]): void {
  const choice = play.game.openChoices[about];
  if (!choice || !votes.some(Boolean)) return;
  const verdict = leaderOf(choice, votes);
  const others = votes.map((count, index) => (index === verdict ? 0 : count));
  if (strikeIfUnpaid(play, about, verdict, "audience")) heedPoll(play, about, others);
  else play.patch("openChoices", about, { verdict });
}

/** A poll goes with its choice, whether that was settled or undone. */
export function dropStrayPoll(play: Play): void {
  const about = play.game.broadcast.the.poll?.about;
  if (about && !play.game.openChoices[about]) play.patch("broadcast", "the", { poll: null });
}

/** With no GM, a choice that waits for no player takes its usual answer. */
const isLeftAlone = (game: Game, choice: OpenChoice): boolean =>
  runsItself(game) && !isPolled(game, choice) && awaitedIn(game, choice).length === 0;

export const cueVerdicts = (game: Game): Cue[] =>
  Object.values(game.openChoices)
    .filter((it) => it.verdict !== null || isLeftAlone(game, it))
    .map(({ id }) => ({ afterMs: OVERRULE_SECONDS * 1000, intent: { type: "settleChoice", choice: id } }));
