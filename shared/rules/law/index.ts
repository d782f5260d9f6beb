import type { Hooks } from "../../engine/subject.ts";
import { isReturnedTo } from "../people/leaving.ts";
import { answerForSacrifice, closeKillings, countCrimes, cueAftermaths, noteAftermath } from "./aftermath.ts";
import { crimeEffect, heedMagick, recordCrime, rouseLaw, strikeCrime } from "./count.ts";
import { buyOffEvidence, pointEvidence, renameInFile, warnOfEvidence } from "./evidence.ts";
import { comeAtDawn, endInquiry, keepCaseAssigned, loseInvestigator, reopenInquiry } from "./inquiry.ts";
import { placeRaid, waiveRaid } from "./raid.ts";
import { callVisitRoll, cueVisit, endVisit, followScenes, openVisit, skipVisit } from "./visit.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = {
  answerForSacrifice,
  buyOffEvidence,
  callVisitRoll,
  countCrimes,
  endVisit,
  openVisit,
  placeRaid,
  pointEvidence,
  recordCrime,
  skipVisit,
  strikeCrime,
  waiveRaid,
  warnOfEvidence,
};

export const hooks: Hooks = {
  phase: "endings",
  answers: [crimeEffect, isReturnedTo.answer((view, scene) => view.law.the.visit?.live === scene || null)],
  react(play, event) {
    heedMagick(play, event);
    noteAftermath(play, event);
    endInquiry(play, event);
    comeAtDawn(play, event);
    if (event.type === "personChanged" && event.person.name !== event.was.name) renameInFile(play, event.person);
    loseInvestigator(play, event);
    followScenes(play, event);
  },
  settle(play, before) {
    closeKillings(play, before);
    reopenInquiry(play, before);
    rouseLaw(play);
  },
  witness: keepCaseAssigned,
  cues: (game) => [...cueAftermaths(game), ...cueVisit(game)],
};
