import type { Hooks } from "../../engine/command.ts";
import { addClock, editClock, removeClock, tickClock } from "./clocks.ts";
import { callEpilogue, endWhenNoneRemain, playOn } from "./epilogue.ts";
import { haltForFates, meetFates, speakLastWords } from "./fates.ts";
import { advanceJailers, nextBeat, paceJailers, unleashJailers } from "./jailers.ts";
import { adjustNotice, heedMagick, readOmens, recordTrespass } from "./notice.ts";

export const commands = {
  recordTrespass,
  adjustNotice,
  unleashJailers,
  advanceJailers,
  paceJailers,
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
    if (event.type === "dayPassed") haltForFates(play);
  },
  settle(play, before) {
    meetFates(play);
    readOmens(play);
    endWhenNoneRemain(play, before);
  },
  cue: nextBeat,
};
