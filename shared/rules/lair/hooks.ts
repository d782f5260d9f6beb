import type { Hooks } from "../../engine/subject.ts";
import { clearMap } from "./blueprints.ts";
import { EFFECT_RULES } from "./effects.ts";
import { exploreAlong, settleSight } from "./sight.ts";

export const hooks: Hooks = {
  phase: "sight",
  answers: EFFECT_RULES,
  react(play, event) {
    if (event.type === "sceneDeleted") clearMap(play, event.scene);
    if (event.type === "walked") exploreAlong(play, event.creature, event.steps);
  },
  settle: settleSight,
};
