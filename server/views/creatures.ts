import type { Game } from "../../shared/engine/game.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import type { collections } from "../../shared/rules/creatures/records.ts";
import { isSeen } from "../../shared/rules/lair/seen.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { noticeableIn } from "./lair/creatures.ts";
import { masked } from "./mask.ts";
import { type Eyes, gmOnly, type Policies, whole } from "./policy.ts";

/** Whether a creature is in this viewer's view. Whatever is stored about a creature goes no further than it does. */
export function knows(game: Game, eyes: Eyes, id: CreatureId): boolean {
  const creature = game.creatures[id];
  if (!creature) return false;
  return (creature.scene === eyes.scene && isSeen(game, creature)) || controls(game, eyes, id);
}

export const policies: Policies<keyof typeof collections> = {
  creatures: whole((eyes, game) => {
    const known = noticeableIn(game, eyes.scene).filter(({ id }) => knows(game, eyes, id));
    return Object.fromEntries(
      known.map((it) => [it.id, it.carrier || it.master ? masked(it, [it.carrier, it.master], eyes, game) : it]),
    );
  }),
  bestiary: gmOnly,
};
