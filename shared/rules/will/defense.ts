import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";

/** W3. A new penalty adds to what is left, and a negative `by` wears it off. */
export function expose(play: Play, id: CreatureId, by: number): void {
  const exposed = play.game.creatures[id]?.exposed;
  if (exposed !== undefined) play.patch("creatures", id, { exposed: Math.max(0, Math.min(99, exposed + by)) });
}
