import { workAlchemy } from "./alchemy.ts";
import { removeSpell, saveSpell } from "./book.ts";
import { castSpell } from "./cast.ts";
import { discardItem, gatherRemains, giveItem, useItem } from "./items.ts";
import type { GameEvent } from "./news.ts";
import {
  barterKnowledge,
  editAlchemy,
  editHold,
  editSpirit,
  editStock,
  grantPotion,
  markResurrected,
} from "./overrides.ts";
import { answerDivination, closePetition, priceSpell, proposeSpell } from "./petitions.ts";
import { dismissSpirit, maintainSpirit } from "./spirits.ts";
import { endSpell } from "./sustain.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export declare const event: GameEvent;

export const commands = {
  answerDivination,
  barterKnowledge,
  castSpell,
  closePetition,
  discardItem,
  dismissSpirit,
  editAlchemy,
  editHold,
  editSpirit,
  editStock,
  endSpell,
  gatherRemains,
  giveItem,
  grantPotion,
  maintainSpirit,
  markResurrected,
  priceSpell,
  proposeSpell,
  removeSpell,
  saveSpell,
  useItem,
  workAlchemy,
};
