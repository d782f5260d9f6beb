import { recordsOf } from "../../engine/collection.ts";
import type { Cue } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Hooks } from "../../engine/subject.ts";
import { playerSeats } from "../table/control.ts";
import { runsItself } from "../table/no-gm.ts";
import { noteArrivals, strikeBeats, takeUpStory } from "./beats.ts";
import { cueSilences, passOver, shareOut } from "./company.ts";
import { cueDefaults } from "./defaults.ts";
import { EFFECT_RULES, followEpilogue } from "./effects.ts";
import { cueEndings, cueTrouble } from "./fights.ts";
import {
  cueRecital,
  cueRest,
  isDeciding,
  readOn,
  recitalNow,
  recite,
  resumeStory,
  settleRecital,
  staysHands,
  waitsItsTurn,
} from "./recitals.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { passOver, readOn, resumeStory };

function isDeserted(game: Game): boolean {
  const players = playerSeats(game);
  return players.length > 0 && players.every(({ away }) => away);
}

function cues(game: Game): Cue[] {
  const recital = recitalNow(game);
  if (!runsItself(game)) return recital ? [] : cueRest(game);
  if (isDeserted(game)) return [];
  if (recital) return cueRecital(game, recital);
  const due = [...cueDefaults(game), ...cueRest(game)];
  if (game.veil.the.phase !== "whole") return [...due, ...cueSilences(game)];
  const isIdle = due.length === 0 && !isDeciding(game) && Object.keys(game.rolls).length === 0;
  return [...due, ...cueEndings(game), ...(isIdle ? cueTrouble(game) : []), ...cueSilences(game)];
}

/** T5. Whatever was going on stops. */
function breakOff(play: Play): void {
  const { recitals, guides, story } = play.game;
  play.remove("recitals", ...Object.keys(recitals));
  play.remove("guides", ...recordsOf(guides).map(({ id }) => id));
  if (story.the.putBy.length > 0) play.patch("story", "the", { putBy: [] });
}

export const hooks: Hooks = {
  // A story's next step may bring about anything, so the other subjects settle after it.
  phase: "endings",
  answers: [...EFFECT_RULES, waitsItsTurn, staysHands],
  react(play, event) {
    if (event.type === "passageRead") recite(play, event.passage, event.scene);
    if (event.type === "encounterEnded" || event.type === "sceneDeleted") play.remove("guides", event.scene);
    if (event.type === "veilTorn" && play.game.veil.the.phase === "torn") breakOff(play);
    strikeBeats(play, event);
  },
  settle(play, before) {
    shareOut(play, before);
    if (runsItself(play.game) && !runsItself(before)) takeUpStory(play);
    settleRecital(play);
    noteArrivals(play);
  },
  witness(play, before) {
    shareOut(play, before);
    followEpilogue(play, before);
  },
  hasFloor: (game) => runsItself(game) && (recitalNow(game) !== undefined || isDeserted(game)),
  cues,
};
