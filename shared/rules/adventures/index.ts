import type { Hooks } from "../../engine/subject.ts";
import { placeAdventure } from "./lay.ts";
import { playedIn } from "./prepared.ts";
import { keepScene, putSceneBack } from "./put-back.ts";
import { watchPlay } from "./watch.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { keepScene, placeAdventure, putSceneBack };

export const hooks: Hooks = {
  phase: "sight",
  react(play, event) {
    if (event.type === "sceneDeleted")
      play.remove("asPrepared", ...playedIn(play.game, event.scene).map(({ id }) => id));
  },
  witness: watchPlay,
};
