import type { RecordOf } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import { isUnheardOf } from "../../shared/rules/creatures/secrecy.ts";
import { censusWith } from "../../shared/rules/cult/census.ts";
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
    unmourned: [],
    missing: [],
  }),
);

const untitled = memo((belief: Belief): Belief => ({ ...belief, childe: null }));

const asCounted = memo((cult: RecordOf<"cult">) =>
  memo((unmourned: Warren["unmourned"]) =>
    unmourned.length > 0 ? { ...cult, census: censusWith(cult.census, unmourned) } : cult,
  ),
);

export const policies: Policies<keyof typeof collections> = {
  cult: gmAnd((cult, context, game) =>
    masked(
      asCounted(cult)(game.warren.the.unmourned),
      [cult.pontiff, ...cult.votes.flatMap(({ voter, choice }) => [voter, choice])],
      context,
      game,
    ),
  ),
  warren: gmAnd((warren, context, game) => {
    const belief = warren.insiders.find(({ id }) => id === context.seat)?.belief ?? warren.common;
    const childe = belief.childe && game.creatures[belief.childe];
    // Even masked, the title would tell of a member whom the GM has kept from the table.
    const known = childe && isUnheardOf(game, childe) ? untitled(belief) : belief;
    return masked(asBelieved(known), [known.childe], context, game);
  }),
  offerings: gmAnd((offering, context, game) => {
    const { id, helpers, captive, bereaved } = offering;
    return controls(game, context, id) ? masked(offering, [...helpers, captive, bereaved], context, game) : null;
  }),
};
