import { memo } from "../../shared/engine/memo.ts";
import { FOG } from "../../shared/map/model.ts";
import { fogAt } from "../../shared/rules/creatures/seen.ts";
import type { collections, Objective } from "../../shared/rules/objectives/records.ts";
import { knows } from "./creatures.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

/** Each objective as it has been shown, by what was left out of it. */
const formsOf = memo((_: Objective) => new Map<string, Objective>());

export const policies: Policies<keyof typeof collections> = {
  objectives: gmAnd((objective, context, game) => {
    const { id, goal, names, from } = objective;
    if (id !== context.scene || !game.turns[id]) return null;
    const creature = goal.creature && knows(game, context, goal.creature) ? goal.creature : null;
    const clock = goal.clock && game.gmClocks[goal.clock]?.open ? goal.clock : null;
    const cell = goal.cell && fogAt(game, id, goal.cell) !== FOG.unexplored ? goal.cell : null;
    const key = [creature, clock, cell === null].join();
    const known = { ...goal, creature, clock, cell, ticks: clock !== null && goal.ticks };
    const shown = formsOf(objective).get(key) ?? { id, names, from, ownsClock: false, goal: known };
    formsOf(objective).set(key, shown);
    return shown;
  }),
  courses: gmOnly,
};
