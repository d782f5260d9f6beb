import type { Game } from "../../shared/engine/game.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import type { collections } from "../../shared/rules/creatures/records.ts";
import { isSeen } from "../../shared/rules/creatures/seen.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knownTo } from "./known.ts";
import { masked } from "./mask.ts";
import { gmOnly, type Policies, type ViewContext, whole } from "./policy.ts";

/** Whether one creature is among those that are `knownTo` this viewer. */
export function knows(game: Game, context: ViewContext, id: CreatureId): boolean {
  const creature = game.creatures[id];
  if (!creature) return false;
  return (creature.scene === context.scene && isSeen(game, creature)) || controls(game, context, id);
}

export const policies: Policies<keyof typeof collections> = {
  creatures: whole((context, game) => {
    const { creatures, followers } = knownTo(game, context);
    if (followers.length === 0) return creatures;
    const masks = followers.map((it) => masked(it, [it.carrier, it.master], context, game));
    if (masks.every((it, index) => it === followers[index])) return creatures;
    return { ...creatures, ...Object.fromEntries(masks.map((it) => [it.id, it])) };
  }),
  bestiary: gmOnly,
  strangers: gmOnly,
};
