import { memo } from "../../shared/engine/memo.ts";
import type { collections, Jailer } from "../../shared/rules/stand/records.ts";
import { knows } from "./creatures.ts";
import { everyone, gmAnd, type Policies } from "./policy.ts";

/** Its path would lead to a quarry that the viewer cannot see. */
const afterUnseen = memo(
  (it: Jailer): Jailer => ({ ...it, quarry: null, grip: null, next: "wait", works: false, path: [] }),
);

export const policies: Policies<keyof typeof collections> = {
  jailers: gmAnd((it, context, game) => {
    if (!knows(game, context, it.id)) return null;
    return it.quarry === null || knows(game, context, it.quarry) ? it : afterUnseen(it);
  }),
  pleas: gmAnd((it, context, game) => (knows(game, context, it.id) ? it : null)),
  whisperers: everyone,
};
