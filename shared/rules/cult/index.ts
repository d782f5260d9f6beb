import { addCaptive } from "./captives.ts";
import { holdGhoulCeremony } from "./ceremony.ts";
import { describeCult, foundCult } from "./found.ts";
import { adoptGhouls, callGhouls, dismissGhouls, turnOnPontiff } from "./ghouls.ts";
import { settleHunger } from "./hunger.ts";
import type { GameEvent } from "./news.ts";
import { answerOffering, offerSacrifice } from "./offer.ts";
import { grantTitle, voteForPontiff } from "./titles.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export declare const event: GameEvent;

export const commands = {
  addCaptive,
  adoptGhouls,
  answerOffering,
  callGhouls,
  describeCult,
  dismissGhouls,
  foundCult,
  grantTitle,
  holdGhoulCeremony,
  offerSacrifice,
  settleHunger,
  turnOnPontiff,
  voteForPontiff,
};
