import type { Game } from "../../engine/game.ts";
import type { SceneId } from "../../engine/values.ts";

/** The one scene that spectators get. */
export const sceneOnAir = (game: Game): SceneId | null => game.spotlight.the.scene;
