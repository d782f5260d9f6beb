import { memo } from "../../shared/engine/memo.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import type { collections, Roll } from "../../shared/rules/rolls/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knows } from "./creatures.ts";
import { masked } from "./mask.ts";
import { gmAnd, keepers, type Policies } from "./policy.ts";

/** Onlookers learn whom the table waits for. The options would tell them what the roller has left to spend. */
const asOverseen = memo(
  ({ id, actor, kind, deed, about, onSelf, stakes, bonuses, faces }: Roll): Roll => ({
    id,
    actor,
    kind,
    deed,
    about,
    onSelf,
    stakes,
    bonuses,
    faces,
    target: null,
    purpose: "",
    payload: {},
    facet: null,
    options: {},
    narratable: false,
    secret: false,
  }),
);

export const policies: Policies<keyof typeof collections> = {
  modifiers: gmAnd((modifier, context, game) => {
    const { secret, from, creature } = modifier;
    // A Sabotage would tell a borrower who the Rival is.
    const isKnown = secret ? from !== null && isConfidant(game, context, from) : knows(game, context, creature);
    return isKnown ? masked(modifier, [creature, from], context, game) : null;
  }),
  rolls: gmAnd((roll, context, game) => {
    if (roll.secret || !knows(game, context, roll.actor)) return null;
    return controls(game, context, roll.actor) ? masked(roll, [roll.target], context, game) : asOverseen(roll);
  }),
  refunds: keepers(),
};
