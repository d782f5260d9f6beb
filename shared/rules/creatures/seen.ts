import { recordsOf } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { scenePart } from "../../engine/per-scene.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { CellSet, inverted, rowsWith } from "../../map/cell-set.ts";
import { keyOfChunk } from "../../map/chunks.ts";
import { FOG, type Sight } from "../../map/model.ts";
import type { Creature } from "./records.ts";

/** What is in sight is explored too. */
export interface Fog {
  readonly explored: CellSet;
  readonly inSight: CellSet;
}

/** All that decides what the party sees. */
export type Surroundings = Pick<View, "creatures" | "sight" | "maps" | "seats">;

const rowsOf = memo(({ cells }: Sight) => ({
  explored: inverted(rowsWith(cells, FOG.unexplored)),
  inSight: rowsWith(cells, FOG.inSight),
}));

const fogIn = memo((sight: View["sight"]): Fog => {
  const fog = { explored: new CellSet(), inSight: new CellSet() };
  for (const chunk of recordsOf(sight)) {
    const { explored, inSight } = rowsOf(chunk);
    fog.explored.share(keyOfChunk(chunk), explored);
    fog.inSight.share(keyOfChunk(chunk), inSight);
  }
  return fog;
});

export const fogOf = ({ sight }: Pick<View, "sight">, scene: SceneId): Fog => fogIn(scenePart(sight, scene));

/** One of the letters of `FOG`. Where there is no map or no fog, all is in sight. */
export function fogAt(view: Surroundings, scene: SceneId, { x, y }: Cell): string {
  if (!view.maps[scene]?.fog) return FOG.inSight;
  const { explored, inSight } = fogOf(view, scene);
  if (inSight.has(x, y)) return FOG.inSight;
  return explored.has(x, y) ? FOG.explored : FOG.unexplored;
}

export const played = memo(
  (seats: View["seats"]) =>
    new Set<CreatureId>(Object.values(seats).flatMap(({ owns, borrows }) => [...owns, ...borrows])),
);

/** A player's character, an unhidden Necromancer of the cult, or the servant or astral self of either. */
export function isOfParty(view: Surroundings, creature: Creature): boolean {
  const { id, kind, side, nature, hidden } = (creature.master && view.creatures[creature.master]) || creature;
  return (kind === "necromancer" && side === "cult" && nature !== "ghoul" && !hidden) || played(view.seats).has(id);
}

const ANYWHERE = { has: () => true };
const NOWHERE = { has: () => false };

/** The cells in which the party in a creature's scene would see it. */
export function whereSeen(view: Surroundings, creature: Creature): Pick<CellSet, "has"> {
  const { scene, hidden, nature } = creature;
  if (scene === null || hidden || nature === "astral") return NOWHERE;
  if (nature === "jailer" || !view.maps[scene]?.fog || isOfParty(view, creature)) return ANYWHERE;
  return fogOf(view, scene).inSight;
}

export const isSeen = (view: Surroundings, creature: Creature): boolean =>
  whereSeen(view, creature).has(creature.x, creature.y);
