import * as z from "zod";
import { GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { whole } from "../../engine/values.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { dayOf, now } from "../time/calendar.ts";
import { haltAdvance } from "../time/halt.ts";
import { asCount } from "./limits.ts";
import type { NoticeCause } from "./news.ts";
import { MAX_COUNT, OMENS } from "./records.ts";

const weekOf = (seconds: number): number => Math.floor(dayOf(seconds) / 7);

/** T4, T5. Gives each omen that the count has earned, and tells the GM alone when the Threshold is met. */
export function readOmens(play: Play): void {
  const { count, met } = play.game.notice.the;
  const { omen, phase } = play.game.veil.the;
  if (phase !== "whole") return;
  const { jailer } = thresholdsOf(play.game);
  const earned = Math.min(OMENS, Math.floor((count * (OMENS + 1)) / jailer));
  for (let next = omen + 1; next <= earned; next++) play.tell({ kind: "omen", omen: next });
  if (earned !== omen) play.patch("veil", "the", { omen: earned });
  if (met === count >= jailer) return;
  play.patch("notice", "the", { met: !met });
  if (met) return;
  play.tell({ kind: "jailersReady" }, GM_ONLY);
  haltAdvance(play, "jailers");
}

function drawNotice(play: Play, amount: number, cause: NoticeCause): void {
  const from = play.game.notice.the.count;
  const count = asCount(from + amount);
  if (count === from) return;
  play.patch("notice", "the", { count });
  const threshold = thresholdsOf(play.game).jailer;
  play.tell({ kind: "noticeDrawn", cause, by: count - from, now: count, threshold }, GM_ONLY);
  readOmens(play);
}

/** A week's Magick is counted when the week ends. */
function noteMagick(play: Play): void {
  play.patch("notice", "the", { magickWeek: weekOf(now(play.game)) });
}

export function heedMagick(play: Play, event: GameEvent): void {
  const house = play.game.ruleset.the.thresholds;
  const { magickWeek } = play.game.notice.the;
  if (event.type === "magickWorked") noteMagick(play);
  else if (event.type === "spiritSummoned") drawNotice(play, house.noticeForSummoning, "summoning");
  else if (event.type === "resurrected") drawNotice(play, house.noticeForResurrection, "resurrection");
  else if (event.type === "magickBetrayed" && event.to === "jailers") drawNotice(play, event.amount, "disaster");
  else if (event.type === "spiritMaintained" && event.days % house.daysMaintained === 0) {
    drawNotice(play, 1, "maintenance");
  } else if (event.type === "timePassed" && magickWeek !== null && weekOf(event.to) > magickWeek) {
    play.patch("notice", "the", { magickWeek: null });
    drawNotice(play, house.noticeForMagickWeek, "week");
  }
}

/** For a Summoning or a Resurrection that was made off the table. */
export const recordTrespass = command({
  shape: z.object({ deed: z.enum(["summoning", "resurrection"]) }),
  by: "gm",
  plan(view, { deed }) {
    const house = view.ruleset.the.thresholds;
    return { deed, amount: deed === "summoning" ? house.noticeForSummoning : house.noticeForResurrection };
  },
  apply(play, { deed, amount }) {
    noteMagick(play);
    drawNotice(play, amount, deed);
  },
  label: ({ deed }) => `recording a ${deed === "summoning" ? "Summoning" : "Resurrection"}`,
});

export const adjustNotice = command({
  shape: z.object({ by: whole(-MAX_COUNT, MAX_COUNT) }),
  by: "gm",
  plan: (view, { by }) => (by < 0 && view.notice.the?.count === 0 ? refuse("The count is at 0 already.") : by),
  apply: (play, by) => drawNotice(play, by, "gm"),
  label: () => "the change to the Jailers' notice",
});
