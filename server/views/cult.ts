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
  cult: gmAnd((cult, eyes, game) =>
    masked(cult, [cult.pontiff, ...cult.votes.flatMap(({ voter, choice }) => [voter, choice])], eyes, game),
  ),
  warren: gmAnd((warren, eyes, game) => {
    const belief = warren.insiders.find(({ id }) => id === eyes.seat)?.belief ?? warren.common;
    return masked(asBelieved(belief), [belief.childe], eyes, game);
  }),
  offerings: gmAnd((offering, eyes, game) => {
    const { id, helpers, captive, bereaved } = offering;
    return controls(game, eyes, id) ? masked(offering, [...helpers, captive, bereaved], eyes, game) : null;
  }),
};
