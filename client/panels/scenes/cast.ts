import type { View } from "../../../shared/engine/game.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { byName, creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import { type Creature, SIDES } from "../../../shared/rules/creatures/records.ts";

/** Those present in a scene, by side and name, each servant after its master, and the Jailers in the order of their quarry. */
export function castOf(view: View, scene: SceneId | null): Creature[] {
  const leaderOf = (creature: Creature): Creature => {
    const id = creature.master ?? view.jailers[creature.id]?.quarry;
    return (id && view.creatures[id]) || creature;
  };
  return (scene ? creaturesIn(view, scene) : []).toSorted(
    (a, b) =>
      SIDES.indexOf(a.side) - SIDES.indexOf(b.side) ||
      (leaderOf(a) === leaderOf(b) ? 0 : byName(leaderOf(a), leaderOf(b))) ||
      Number(a.master !== null) - Number(b.master !== null) ||
      byName(a, b),
  );
}

const WIDEST = 180;
const NARROWEST = 44;
/** A figure's place, as a multiple of its portrait's width. The name and the bar add a fixed height. */
const PLACE = { across: 1.16, down: 1.3, caption: 46, smallCaption: 34 };

/** Below this width a figure has smaller lettering. */
export const SMALL = 70;

/** The widest portrait with which each rank, wrapping as it must, fits a space. Past the narrowest, the stage scrolls. */
export function portraitWidth(ranks: readonly number[], width: number, height: number): number {
  for (let size = WIDEST; size > NARROWEST; size -= 2) {
    const abreast = Math.max(1, Math.floor(width / (size * PLACE.across)));
    const rows = ranks.reduce((sum, count) => sum + Math.ceil(count / abreast), 0);
    const caption = size < SMALL ? PLACE.smallCaption : PLACE.caption;
    if (rows * (size * PLACE.down + caption) <= height) return size;
  }
  return NARROWEST;
}
