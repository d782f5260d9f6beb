import type { Hooks } from "../../engine/command.ts";
import { sacrificeAtBay, workStoneAtBay } from "./at-bay.ts";
import { addClock, editClock, removeClock, tickClock } from "./clocks.ts";
import { callEpilogue, endWhenNoneRemain, playOn } from "./epilogue.ts";
import { haltForFates, meetFates, speakLastWords } from "./fates.ts";
import { advanceJailers, nextBeat, paceJailers, unleashJailers } from "./jailers.ts";
import { answerForSacrifice, heedCrimes, placeRaid, recordCrime, rouseLaw, strikeCrime, waiveRaid } from "./law.ts";
import { adjustNotice, heedMagick, readOmens, recordTrespass } from "./notice.ts";
import { followStand, grantLastStand, jailerStrikes, nextStrike, settleStand } from "./stand.ts";

export const commands = {
  recordTrespass,
  adjustNotice,
  unleashJailers,
  advanceJailers,
  paceJailers,
  grantLastStand,
  jailerStrikes,
  sacrificeAtBay,
  workStoneAtBay,
  recordCrime,
  strikeCrime,
  answerForSacrifice,
  placeRaid,
  waiveRaid,
  speakLastWords,
  callEpilogue,
  playOn,
  addClock,
  editClock,
  tickClock,
  removeClock,
};

export const hooks: Hooks = {
  react(play, event) {
    heedMagick(play, event);
    heedCrimes(play, event);
    followStand(play, event);
    if (event.type === "dayPassed") haltForFates(play);
  },
  settle(play, before) {
    meetFates(play);
    readOmens(play);
    rouseLaw(play);
    settleStand(play);
    endWhenNoneRemain(play, before);
  },
  cue: (game) => nextBeat(game) ?? nextStrike(game),
};
