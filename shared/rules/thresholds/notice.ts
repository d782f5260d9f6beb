import * as z from "zod";
import { GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, whole } from "../../engine/values.ts";
import { effectRule } from "../effects/run.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { findProfile } from "../necromancer/papers.ts";
import { dayOf, now } from "../time/calendar.ts";
import { haltAdvance } from "../time/halt.ts";
import { asCount } from "./limits.ts";
import type { NoticeCause } from "./news.ts";
import { MAX_COUNT, OMENS } from "./records.ts";
import { closeWorkings, countWorking, hintAtScents, renewPassing, scentOf, shareNotice } from "./scent.ts";

const weekOf = (seconds: number): number => Math.floor(dayOf(seconds) / 7);

/** T4, T5. Gives each omen that the count has earned, and tells the GM alone when the Threshold is met. */
export function readOmens(play: Play): void {
  const { count, met } = play.game.notice.the;
  const { omen, phase } = play.game.veil.the;
  if (phase !== "whole") return;
  const { jailer } = thresholdsOf(play.game);
  const earned = Math.min(OMENS, Math.floor((count * (OMENS + 1)) / jailer));
  for (let next = omen + 1; next <= earned; next++) {
    play.tell({ kind: "omen", omen: next });
    play.announce({ type: "omenGiven", omen: next });
  }
  if (earned > omen) hintAtScents(play);
  if (earned !== omen) play.patch("veil", "the", { omen: earned });
  if (met === count >= jailer) return;
  play.patch("notice", "the", { met: !met });
  if (met) return;
  play.tell({ kind: "jailersReady" }, GM_ONLY);
  haltAdvance(play, "jailers");
}

function drawNotice(play: Play, amount: number, cause: NoticeCause, causers: readonly CreatureId[] = []): void {
  const from = play.game.notice.the.count;
  const count = asCount(from + amount);
  if (count === from) return;
  play.patch("notice", "the", { count });
  shareNotice(play, count - from, causers);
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
  if (event.type === "magickWorked") {
    noteMagick(play);
    countWorking(play, event.caster);
  } else if (event.type === "sessionStarted") renewPassing(play);
  else if (event.type === "spiritSummoned") drawNotice(play, house.noticeForSummoning, "summoning", [event.caster]);
  else if (event.type === "resurrected") drawNotice(play, house.noticeForResurrection, "resurrection", [event.caster]);
  else if (event.type === "magickBetrayed" && event.to === "jailers")
    drawNotice(play, event.amount, "disaster", [event.caster]);
  else if (event.type === "spiritMaintained" && event.days % house.daysMaintained === 0) {
    drawNotice(play, 1, "maintenance", [event.keeper]);
  } else if (event.type === "timePassed" && magickWeek !== null && weekOf(event.to) > magickWeek) {
    play.patch("notice", "the", { magickWeek: null });
    drawNotice(play, house.noticeForMagickWeek, "week", closeWorkings(play));
  }
}

export const noticeEffect = effectRule("notice", (play, { by }, { on }) =>
  drawNotice(
    play,
    by,
    "effect",
    on.map(({ id }) => id),
  ),
);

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

/** With a `creature`, the change is in their Scent too. */
export const adjustNotice = command({
  shape: z.object({ by: whole(-MAX_COUNT, MAX_COUNT), creature: creatureId.nullable().default(null) }),
  by: "gm",
  plan: (view, { by, creature }) => {
    if (creature) findProfile(view, creature);
    if (by < 0 && (creature ? scentOf(view, creature) : view.notice.the?.count) === 0)
      refuse("The count is at 0 already.");
    return { by, causers: creature ? [creature] : [] };
  },
  apply: (play, { by, causers }) => drawNotice(play, by, "gm", causers),
  label: () => "the change to the Jailers' notice",
});
