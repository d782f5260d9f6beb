import type { Hooks } from "../../engine/subject.ts";
import { openNewAgendas } from "./claims.ts";
import { followRelationships, noteLoss, renameDear } from "./dear.ts";
import { finishTending, pursueMundane, restAll } from "./rest.ts";
import { followCreatures } from "./roster.ts";

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "nightRested") restAll(play);
    if (event.type === "pursued") pursueMundane(play, event.creature, event.pursuit);
    if (event.type === "rollResolved") finishTending(play, event);
    if (event.type === "sessionStarted") openNewAgendas(play);
    if (event.type === "personChanged") renameDear(play, event.person, event.was);
    if (event.type === "fateChanged") noteLoss(play, event.person);
  },
  settle(play, before) {
    followCreatures(play, before);
    followRelationships(play, before);
  },
};
