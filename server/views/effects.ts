import type { collections as conditions } from "../../shared/rules/conditions/records.ts";
import type { collections } from "../../shared/rules/effects/records.ts";
import { knows } from "./creatures.ts";
import { masked } from "./mask.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections | keyof typeof conditions> = {
  prices: gmOnly,
  conditionKinds: gmOnly,
  conditions: gmAnd((condition, context, game) =>
    !condition.secret && knows(game, context, condition.creature)
      ? masked(condition, [condition.by], context, game)
      : null,
  ),
};
