import type { Hooks } from "../../engine/subject.ts";
import { runsItself } from "../table/no-gm.ts";
import { sacrificeAtBay, workStoneAtBay } from "./at-bay.ts";
import { readyNewcomer } from "./brink.ts";
import { cueCompanions } from "./companions.ts";
import { giveKnowledge, plead, takeKnowledge } from "./knowledge.ts";
import { heedNaming, offerQuarry } from "./naming.ts";
import { breakGrip, finishRescue } from "./rescue.ts";
import { cueTearing, faceJailers, followStand, grantLastStand, settleStand } from "./rounds.ts";
import { showStand } from "./state.ts";
import { actingJailers, jailerStrikes, layHands, nextStrikes } from "./strike.ts";
import { finishThrow, throwToJailer } from "./throw.ts";
import { whisperFromBeyond } from "./whisper.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = {
  breakGrip,
  faceJailers,
  giveKnowledge,
  grantLastStand,
  jailerStrikes,
  offerQuarry,
  plead,
  sacrificeAtBay,
  takeKnowledge,
  throwToJailer,
  whisperFromBeyond,
  workStoneAtBay,
};

export const hooks: Hooks = {
  phase: "endings",
  react(play, event) {
    if (event.type === "rollResolved") for (const finish of [layHands, finishRescue, finishThrow]) finish(play, event);
    if (event.type === "necromancerMade") readyNewcomer(play, event.creature);
    heedNaming(play, event);
    followStand(play, event);
  },
  settle: settleStand,
  witness: showStand,
  // A Jailer whose turn was undone would otherwise play it again before the GM could undo the step before.
  rewound(play) {
    if (play.game.veil.the.phase === "stand" && actingJailers(play.game).length > 0)
      play.patch("veilPace", "the", { running: false });
  },
  cues(game) {
    const { phase } = game.veil.the;
    if (phase === "whole") return cueTearing(game);
    return phase === "stand" ? [...(runsItself(game) ? cueCompanions(game) : []), ...nextStrikes(game)] : [];
  },
};
