import type { View } from "../../shared/engine/game.ts";
import type { SceneId } from "../../shared/engine/values.ts";

/** The one scene whose map goes out with a view: the chosen one if the view has it, or else the one in its spotlight. */
export const sceneShownIn = (view: View, chosen: SceneId | null): SceneId | null =>
  chosen && view.scenes[chosen] ? chosen : view.spotlight.the.scene;
