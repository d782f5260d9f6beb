import { sacrificeAtBay, workStoneAtBay } from "./at-bay.ts";
import { addClock, editClock, removeClock, tickClock } from "./clocks.ts";
import { callEpilogue, playOn } from "./epilogue.ts";
import { speakLastWords } from "./fates.ts";
import { advanceJailers, paceJailers, unleashJailers } from "./jailers.ts";
import { answerForSacrifice, placeRaid, recordCrime, strikeCrime, waiveRaid } from "./law.ts";
import type { GameEvent } from "./news.ts";
import { adjustNotice, recordTrespass } from "./notice.ts";
import { grantLastStand, jailerStrikes } from "./stand.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = {
  addClock,
  adjustNotice,
  advanceJailers,
  answerForSacrifice,
  callEpilogue,
  editClock,
  grantLastStand,
  jailerStrikes,
  paceJailers,
  placeRaid,
  playOn,
  recordCrime,
  recordTrespass,
  removeClock,
  sacrificeAtBay,
  speakLastWords,
  strikeCrime,
  tickClock,
  unleashJailers,
  waiveRaid,
  workStoneAtBay,
};
