import type { Hooks } from "../../engine/subject.ts";
import { openNewAgendas } from "./claims.ts";
import { finishTending, pursueMundane, restAll } from "./rest.ts";
import { followCreatures } from "./roster.ts";

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "nightRested") restAll(play);
    if (event.type === "pursued") pursueMundane(play, event.creature, event.pursuit);
    if (event.type === "rollResolved") finishTending(play, event);
    if (event.type === "sessionStarted") openNewAgendas(play);
  },
  settle: followCreatures,
};
