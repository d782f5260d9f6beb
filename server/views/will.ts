import { controls } from "../../shared/rules/table/control.ts";
import type { collections } from "../../shared/rules/will/records.ts";
import { gmAnd, keepers, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  wills: keepers(),
  trials: gmAnd((trial, context, game) => (controls(game, context, trial.creature) ? trial : null)),
};
