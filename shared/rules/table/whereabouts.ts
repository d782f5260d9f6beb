import type { View } from "../../engine/game.ts";
import type { CreatureId, SceneId, SeatId } from "../../engine/values.ts";
import { controls } from "./control.ts";

function sceneOfFirst(view: View, ids: readonly CreatureId[]): SceneId | null {
  for (const id of ids) {
    const creature = view.creatures[id];
    if (creature?.scene && creature.state !== "gone") return creature.scene;
  }
  return null;
}

/** The one scene that a player gets: that of the creature they follow, else their character's, else the spotlight's. */
export function sceneOfSeat(view: View, seat: SeatId): SceneId | null {
  const held = view.seats[seat];
  const followed = view.viewpoints[seat]?.creature;
  const chosen = followed && controls(view, { role: "player", seat }, followed) ? [followed] : [];
  return (held && sceneOfFirst(view, [...chosen, ...held.owns, ...held.borrows])) ?? view.spotlight.the.scene;
}
