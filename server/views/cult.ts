import { memo } from "../../shared/engine/memo.ts";
import type { Belief, collections, Warren } from "../../shared/rules/cult/records.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { everyone, gmAnd, type Policies } from "./policy.ts";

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
  cult: everyone,
  // What a character learned in secret stays with their own player when they are lent.
  warren: gmAnd((warren, eyes, game) =>
    asBelieved(warren.insiders.findLast(({ id }) => isConfidant(game, eyes, id))?.belief ?? warren.common),
  ),
  offerings: gmAnd((offering, eyes, game) => (controls(game, eyes, offering.id) ? offering : null)),
};
