import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { chunkKey, placeInChunk } from "../../map/cells.ts";
import { CHUNK, FOG } from "../../map/model.ts";
import type { Creature } from "../creatures/records.ts";

/** The letters of each chunk that has any, by `chunkKey`. */
export type Fog = ReadonlyMap<number, string>;

/** All that decides what the party sees. */
type Surroundings = Pick<View, "creatures" | "sight" | "maps" | "seats">;

const NO_FOG: Fog = new Map();

const fogByScene = memo((sight: View["sight"]) => {
  const scenes = new Map<SceneId, Map<number, string>>();
  for (const { scene, column, row, cells } of Object.values(sight)) {
    if (!scenes.has(scene)) scenes.set(scene, new Map());
    scenes.get(scene)?.set(chunkKey(column * CHUNK, row * CHUNK), cells);
  }
  return scenes;
});

export const fogOf = (view: Surroundings, scene: SceneId): Fog => fogByScene(view.sight).get(scene) ?? NO_FOG;

export const letterIn = (fog: Fog, { x, y }: Cell): string =>
  fog.get(chunkKey(x, y))?.[placeInChunk(x, y)] ?? FOG.unexplored;

/** One of the letters of `FOG`. Where there is no map or no fog, all is in sight. */
export const fogAt = (view: Surroundings, scene: SceneId, cell: Cell): string =>
  view.maps[scene]?.fog ? letterIn(fogOf(view, scene), cell) : FOG.inSight;

const played = memo(
  (seats: View["seats"]) =>
    new Set<CreatureId>(Object.values(seats).flatMap(({ owns, borrows }) => [...owns, ...borrows])),
);

/** A player's character, an unhidden Necromancer of the cult, or the servant or astral self of either. */
export function isOfParty(view: Surroundings, creature: Creature): boolean {
  const { id, kind, side, nature, hidden } = (creature.master && view.creatures[creature.master]) || creature;
  return (kind === "necromancer" && side === "cult" && nature !== "ghoul" && !hidden) || played(view.seats).has(id);
}

/** Whether the party in a creature's scene can see it. */
export function isSeen(view: Surroundings, creature: Creature): boolean {
  if (creature.scene === null || creature.hidden || creature.nature === "astral") return false;
  if (creature.nature === "jailer") return true;
  return fogAt(view, creature.scene, creature) === FOG.inSight || isOfParty(view, creature);
}
