import type { Game } from "../../shared/engine/game.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import type { collections } from "../../shared/rules/creatures/records.ts";
import { isSeen } from "../../shared/rules/lair/seen.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knownTo } from "./known.ts";
import { masked } from "./mask.ts";
import { type Eyes, gmOnly, type Policies, whole } from "./policy.ts";

/** Whether one creature is among those that are `knownTo` this viewer. */
export function knows(game: Game, eyes: Eyes, id: CreatureId): boolean {
  const creature = game.creatures[id];
  if (!creature) return false;
  return (creature.scene === eyes.scene && isSeen(game, creature)) || controls(game, eyes, id);
}

export const policies: Policies<keyof typeof collections> = {
  creatures: whole((eyes, game) => {
    const { creatures, followers } = knownTo(game, eyes);
    if (followers.length === 0) return creatures;
    const masks = followers.map((it) => masked(it, [it.carrier, it.master], eyes, game));
    if (masks.every((it, index) => it === followers[index])) return creatures;
    return { ...creatures, ...Object.fromEntries(masks.map((it) => [it.id, it])) };
  }),
  bestiary: gmOnly,
};
