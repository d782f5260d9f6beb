import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import type { SceneId } from "../../engine/values.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { deleteScene } from "../scenes/direct.ts";
import { sendTo } from "../scenes/travel.ts";

/** Whether those who have left a scene are to come back to it. */
export const isReturnedTo = question<[view: View, scene: SceneId], boolean>();

/** Deletes a scene that was opened from `home` for one occasion. The bodies of named people are kept, in no scene. */
export function clearAway(play: Play, scene: SceneId, home: SceneId | null): void {
  play.announce({ type: "sceneCleared", scene, home });
  const bodies = creaturesIn(play.game, scene).flatMap((it) => (it.person && it.state === "dead" ? it.id : []));
  if (bodies.length > 0) sendTo(play, bodies, null);
  deleteScene.apply(play, play.get("scenes", scene));
}
