import type { View } from "../../engine/game.ts";
import type { CreatureId, SceneId, SeatId } from "../../engine/values.ts";

function sceneOfFirst(view: View, ids: readonly CreatureId[]): SceneId | null {
  for (const id of ids) {
    const creature = view.creatures[id];
    if (creature?.scene && creature.state !== "gone") return creature.scene;
  }
  return null;
}

/** The one scene that a player gets: their character's, or the spotlight's while they have none in play. */
export function sceneOfSeat(view: View, seat: SeatId): SceneId | null {
  const held = view.seats[seat];
  return (held && (sceneOfFirst(view, held.owns) ?? sceneOfFirst(view, held.borrows))) ?? view.spotlight.the.scene;
}
