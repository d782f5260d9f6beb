import { addClock, editClock, removeClock, tickClock } from "./clocks.ts";
import { callEpilogue, playOn } from "./epilogue.ts";
import { speakLastWords } from "./fates.ts";
import { advanceJailers, paceJailers, unleashJailers } from "./jailers.ts";
import type { GameEvent } from "./news.ts";
import { adjustNotice, recordTrespass } from "./notice.ts";
import { passScent } from "./scent.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = {
  addClock,
  adjustNotice,
  advanceJailers,
  callEpilogue,
  editClock,
  paceJailers,
  passScent,
  playOn,
  recordTrespass,
  removeClock,
  speakLastWords,
  tickClock,
  unleashJailers,
};
