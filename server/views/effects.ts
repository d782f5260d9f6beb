import type { collections as conditions } from "../../shared/rules/conditions/records.ts";
import type { Effect } from "../../shared/rules/effects/effect.ts";
import type { collections } from "../../shared/rules/effects/records.ts";
import type { BookSpell } from "../../shared/rules/magick/records.ts";
import { knows } from "./creatures.ts";
import { ownKnowers } from "./magick.ts";
import { masked } from "./mask.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

const names = (effects: readonly Effect[], kind: string): boolean =>
  effects.some((it) =>
    it.kind === "roll" ? names([...it.failure, ...it.complication], kind) : "condition" in it && it.condition === kind,
  );

export const policies: Policies<keyof typeof collections | keyof typeof conditions> = {
  prices: gmOnly,
  // A player learns of the GM's own by meeting them, or from a spell in their book.
  conditionKinds: gmAnd((kind, context, game) => {
    const isInBook = (spell: BookSpell): boolean =>
      names(spell.effects, kind.id) && ownKnowers(game, context, spell).length > 0;
    return !kind.secret && Object.values(game.spells).some(isInBook) ? kind : null;
  }),
  conditions: gmAnd((condition, context, game) =>
    !condition.secret && knows(game, context, condition.creature)
      ? masked(condition, [condition.by], context, game)
      : null,
  ),
};
