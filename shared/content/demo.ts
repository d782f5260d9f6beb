import type { Play } from "../engine/play.ts";
import type { SceneId } from "../engine/values.ts";

export function setUpDemo(play: Play): void {
  const scene = play.newId<SceneId>("n");
  play.put("scenes", { id: scene, name: "The Drowned Crypt", backdrop: "crypt" });
  play.patch("spotlight", "the", { scene });
}
