import type { collections } from "../../shared/rules/errands/records.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import { masked } from "./mask.ts";
import { gmAnd, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  errands: gmAnd((it, context, game) =>
    isConfidant(game, context, it.by) ? masked(it, [it.target], context, game) : null,
  ),
  labours: gmAnd((it, context, game) => (isConfidant(game, context, it.id) ? it : null)),
};
