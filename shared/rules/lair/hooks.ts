import type { Hooks } from "../../engine/subject.ts";
import { clearMap } from "./blueprints.ts";
import { exploreAlong, settleSight } from "./sight.ts";

export const hooks: Hooks = {
  phase: "sight",
  react(play, event) {
    if (event.type === "sceneDeleted") clearMap(play, event.scene);
    if (event.type === "walked") exploreAlong(play, event.creature, event.steps);
  },
  settle: settleSight,
};
