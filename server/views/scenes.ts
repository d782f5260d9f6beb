import type { collections } from "../../shared/rules/scenes/records.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  scenes: gmAnd((scene, eyes) => (scene.id === eyes.scene ? scene : null)),
  spotlight: gmAnd((_spotlight, eyes) => ({ scene: eyes.scene })),
  tiles: gmOnly,
  originals: gmOnly,
  handouts: gmOnly,
};
