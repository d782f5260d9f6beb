import type { Hooks } from "../../engine/command.ts";
import { visitRelationship } from "./company.ts";
import { chooseBond, correctSheet, editNecromancer } from "./edit.ts";
import { claimAgenda, describeMark, judgeClaim, openNewAgendas, readGrimoire, spendKnowledge } from "./growth.ts";
import { giveNecromancer, makeNecromancer, takeReadyMade } from "./join.ts";
import { finishTending, pursueMundane, restAll } from "./rest.ts";
import { followCreatures } from "./roster.ts";
import { showSheet } from "./show.ts";

export const commands = {
  takeReadyMade,
  makeNecromancer,
  giveNecromancer,
  editNecromancer,
  chooseBond,
  correctSheet,
  showSheet,
  spendKnowledge,
  visitRelationship,
  describeMark,
  claimAgenda,
  readGrimoire,
  judgeClaim,
};

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "nightRested") restAll(play);
    if (event.type === "pursued") pursueMundane(play, event.creature, event.pursuit);
    if (event.type === "rollResolved") finishTending(play, event);
    if (event.type === "sessionStarted") openNewAgendas(play);
  },
  settle: followCreatures,
};
