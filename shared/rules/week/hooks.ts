import type { Hooks } from "../../engine/subject.ts";
import { followPlans, setPlanning } from "./plans.ts";

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "dayEnding") followPlans(play);
    if (event.type === "leftPlay") play.remove("plans", event.creature);
    if (event.type === "creatureRemoved") play.remove("plans", event.creature.id);
    if (event.type === "veilTorn") setPlanning(play, false);
  },
};
