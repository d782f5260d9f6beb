import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { SceneId } from "../../engine/values.ts";
import { type Backdrop, MAX_SCENES, type Scene } from "./records.ts";

export const findScene = (view: View, id: SceneId): Scene => view.scenes[id] ?? refuse("There is no such scene.");

export function scenesInOrder(view: View): Scene[] {
  const places = new Map(view.sceneOrder.the.scenes.map((id, place) => [id, place]));
  const placeOf = ({ id }: Scene): number => places.get(id) ?? MAX_SCENES;
  return Object.values(view.scenes).sort(
    (a, b) =>
      placeOf(a) - placeOf(b) || a.name.localeCompare(b.name, "en", { numeric: true }) || (a.id < b.id ? -1 : 1),
  );
}

/** Puts scenes at the end of the GM's list, in the order given. */
export function orderLast(play: Play, last: readonly SceneId[]): void {
  const others = scenesInOrder(play.game).flatMap(({ id }) => (last.includes(id) ? [] : [id]));
  play.patch("sceneOrder", "the", { scenes: [...others, ...last] });
}

/** For the plan of any command that calls `addScene`. */
export function checkRoomForScene(view: View): void {
  if (Object.keys(view.scenes).length >= MAX_SCENES) refuse(`A table holds at most ${MAX_SCENES} scenes.`);
}

/** A new stage that only the GM gets, until it is cut to or someone is sent there. */
export function addScene(play: Play, name: string, backdrop: Backdrop = "crypt"): SceneId {
  const id = play.newId<SceneId>("n");
  play.put("scenes", { id, name, backdrop, loop: null });
  orderLast(play, [id]);
  return id;
}
