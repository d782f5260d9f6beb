import { memo } from "../../shared/engine/memo.ts";
import { controls } from "../../shared/rules/table/control.ts";
import type { collections, WeekPlan } from "../../shared/rules/week/records.ts";
import { gmAnd, type Policies } from "./policy.ts";

const sealed = memo(({ id, ready }: WeekPlan): WeekPlan => ({ id, ready, days: [] }));

export const policies: Policies<keyof typeof collections> = {
  plans: gmAnd((plan, context, game) => {
    if (controls(game, context, plan.id)) return plan;
    return plan.ready && !game.creatures[plan.id]?.hidden ? sealed(plan) : null;
  }),
};
