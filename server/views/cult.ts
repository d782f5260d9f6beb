import { memo } from "../../shared/engine/memo.ts";
import type { Belief, collections, Warren } from "../../shared/rules/cult/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { masked } from "./mask.ts";
import { gmAnd, type Policies } from "./policy.ts";

const asBelieved = memo(
  (belief: Belief): Warren => ({
    weekFrom: belief.weekFrom,
    fedOn: belief.fedOn,
    childe: belief.childe,
    common: belief,
    insiders: [],
    ghouls: [],
    missing: [],
  }),
);

export const policies: Policies<keyof typeof collections> = {
  cult: gmAnd((cult, context, game) =>
    masked(cult, [cult.pontiff, ...cult.votes.flatMap(({ voter, choice }) => [voter, choice])], context, game),
  ),
  warren: gmAnd((warren, context, game) => {
    const belief = warren.insiders.find(({ id }) => id === context.seat)?.belief ?? warren.common;
    return masked(asBelieved(belief), [belief.childe], context, game);
  }),
  offerings: gmAnd((offering, context, game) => {
    const { id, helpers, captive, bereaved } = offering;
    return controls(game, context, id) ? masked(offering, [...helpers, captive, bereaved], context, game) : null;
  }),
};
