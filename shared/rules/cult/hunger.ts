import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { openName } from "../creatures/secrecy.ts";
import { DAY, now, today } from "../time/calendar.ts";
import { makeKnown } from "./beliefs.ts";

export function ghoulCount(view: View): number {
  const { monarchs, talkers, ferals } = view.cult.the.census;
  return monarchs + talkers + ferals;
}

/** How many Ghouls the players think that the cult has. */
export const believedCount = (view: View): number =>
  view.warren.the.unmourned.reduce((count, { risen }) => count + (risen ? -1 : 1), ghoulCount(view));

/** K6. When the week runs out, as far as this viewer knows. Null while no week is running. */
export function sacrificeDueAt(view: View): number | null {
  if (view.cult.the.starving || ghoulCount(view) === 0) return null;
  return view.warren.the.weekFrom + view.ruleset.the.cult.hungerDays * DAY;
}

/** K3. The Ghouls have eaten too lately to take another. */
export function areSated(view: View): boolean {
  const { fedOn } = view.warren.the;
  return fedOn !== null && today(view) - fedOn < view.ruleset.the.cult.nightsApart;
}

export function checkHunger(play: Play): void {
  const due = sacrificeDueAt(play.game);
  if (due === null || now(play.game) < due) return;
  const { pontiff } = play.patch("cult", "the", { starving: true });
  play.tell({ kind: "weekMissed", pontiff: pontiff && openName(play.game, pontiff) });
}

/** K6. Once no Ghouls are known to be left, there is nobody to devour the Pontiff. */
export function endGrievance(play: Play): void {
  if (play.game.cult.the.starving && believedCount(play.game) === 0) play.patch("cult", "the", { starving: false });
}

export const settleHunger = command({
  shape: z.object({ keepPontiff: z.boolean().default(false) }),
  by: "gm",
  plan: (view, args) => (view.cult.the.starving ? args : refuse("The Ghouls have no grievance.")),
  apply(play, { keepPontiff }) {
    play.patch("cult", "the", { starving: false, votes: [], pontiff: keepPontiff ? undefined : null });
    makeKnown(play, { weekFrom: now(play.game) });
    play.tell({ kind: "hungerSettled" });
  },
  label: () => "settling the missed week",
});
