import { memo } from "../../shared/engine/memo.ts";
import { controls } from "../../shared/rules/table/control.ts";
import type { collections, WeekPlan } from "../../shared/rules/time/records.ts";
import { everyone, gmAnd, type Policies } from "./policy.ts";

const sealed = memo(({ id, ready }: WeekPlan): WeekPlan => ({ id, ready, days: [] }));

export const policies: Policies<keyof typeof collections> = {
  clock: everyone,
  plans: gmAnd((plan, eyes, game) => {
    if (controls(game, eyes, plan.id)) return plan;
    return plan.ready && !game.creatures[plan.id]?.hidden ? sealed(plan) : null;
  }),
};
