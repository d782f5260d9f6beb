import type { View } from "../../engine/game.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { CHUNK, chunkId, FOG } from "../../map/model.ts";
import type { Creature } from "../creatures/records.ts";

/** One of the letters of `FOG`. Where there is no map or no fog, all is in sight. */
export function fogAt(view: View, scene: SceneId, { x, y }: Cell): string {
  if (!view.maps[scene]?.fog) return FOG.inSight;
  const chunk = view.sight[chunkId(scene, Math.floor(x / CHUNK), Math.floor(y / CHUNK))];
  return chunk?.cells[(y % CHUNK) * CHUNK + (x % CHUNK)] ?? FOG.unexplored;
}

/** Whether the party in a creature's scene can see it. */
export function isSeen(view: View, creature: Creature): boolean {
  if (creature.scene === null || creature.hidden || creature.nature === "astral") return false;
  return creature.nature === "necromancer" || fogAt(view, creature.scene, creature) === FOG.inSight;
}
