import type { View } from "../../engine/game.ts";
import type { SceneId, SeatId } from "../../engine/values.ts";

/** The one scene that a player gets: their character's, or the spotlight's while they have none in play. */
export function sceneOfSeat(view: View, seat: SeatId): SceneId | null {
  const { owns = [], borrows = [] } = view.seats[seat] ?? {};
  const character = [...owns, ...borrows]
    .map((id) => view.creatures[id])
    .find((it) => it?.scene && it.state !== "gone");
  return character?.scene ?? view.spotlight.the.scene;
}
