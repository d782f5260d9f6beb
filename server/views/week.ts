import { memo } from "../../shared/engine/memo.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import { controls } from "../../shared/rules/table/control.ts";
import type { collections, WeekPlan } from "../../shared/rules/week/records.ts";
import { gmAnd, type Policies } from "./policy.ts";

const sealed = memo(({ id, ready }: WeekPlan): WeekPlan => ({ id, ready, days: [] }));

/** A borrower is not shown a plot. */
const lent = memo(
  (plan: WeekPlan): WeekPlan => ({
    ...plan,
    days: plan.days.map((keys) => keys.filter((key) => !/^(cover|spy|own|agenda)\b/.test(key))),
  }),
);

export const policies: Policies<keyof typeof collections> = {
  plans: gmAnd((plan, context, game) => {
    if (controls(game, context, plan.id)) return isConfidant(game, context, plan.id) ? plan : lent(plan);
    return plan.ready && !game.creatures[plan.id]?.hidden ? sealed(plan) : null;
  }),
};
