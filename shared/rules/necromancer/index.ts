import { chooseBond } from "./bonds.ts";
import { claimAgenda, judgeClaim, readGrimoire } from "./claims.ts";
import { visitRelationship } from "./company.ts";
import { correctSheet } from "./correct.ts";
import { editNecromancer } from "./edit.ts";
import { describeMark, spendKnowledge } from "./growth.ts";
import { giveNecromancer, makeNecromancer, takeReadyMade } from "./join.ts";
import type { GameEvent } from "./news.ts";
import { showSheet } from "./show.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export declare const event: GameEvent;

export const commands = {
  chooseBond,
  claimAgenda,
  correctSheet,
  describeMark,
  editNecromancer,
  giveNecromancer,
  judgeClaim,
  makeNecromancer,
  readGrimoire,
  showSheet,
  spendKnowledge,
  takeReadyMade,
  visitRelationship,
};
