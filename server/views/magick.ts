import type { Game } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import type { Effect } from "../../shared/rules/effects/effect.ts";
import { knowsSpell } from "../../shared/rules/magick/book.ts";
import type { BookSpell, collections, Returned } from "../../shared/rules/magick/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knows } from "./creatures.ts";
import { masked } from "./mask.ts";
import { everyone, gmAnd, type Policies, type ViewContext } from "./policy.ts";

/** Anyone may maintain a Spirit that they can see. Its tally of days is part of the GM's secret count (T4). */
const asSeen = memo(
  ({ id, form, essence, maintainedToday }: Returned): Returned => ({
    ...{ id, form, essence, maintainedToday },
    ...{ daysMaintained: 0, grave: null },
  }),
);

const versionsOf = memo((_: BookSpell) => new Map<string, BookSpell>());

/** Those whom this viewer plays, and who know a spell. */
export const ownKnowers = (game: Game, context: ViewContext, spell: BookSpell): CreatureId[] =>
  Object.values(game.sheets)
    .map(({ id }) => id)
    .filter((id) => controls(game, context, id) && knowsSpell(game, id, spell));

function withoutSecrets<E extends Effect>(game: Game, effects: readonly E[]): E[] {
  const isSecret = (it: Effect): boolean =>
    (it.kind === "condition" || it.kind === "endCondition") && game.conditionKinds[it.condition ?? ""]?.secret === true;
  return effects
    .filter((it) => !isSecret(it))
    .map((it) =>
      it.kind === "roll"
        ? { ...it, failure: withoutSecrets(game, it.failure), complication: withoutSecrets(game, it.complication) }
        : it,
    );
}

export const policies: Policies<keyof typeof collections> = {
  arts: gmAnd((art, context, game) => {
    if (!controls(game, context, art.id)) return null;
    const kept = [...art.holds, ...art.homunculi].map(({ creature }) => creature);
    return masked(art, kept, context, game);
  }),
  petitions: gmAnd((petition, context, game) =>
    controls(game, context, petition.caster) ? masked(petition, [petition.target], context, game) : null,
  ),
  returned: gmAnd((one, context, game) =>
    context.role === "player" && knows(game, context, one.id) ? asSeen(one) : null,
  ),
  spells: gmAnd((spell, context, game) => {
    const knowers = ownKnowers(game, context, spell);
    if (knowers.length === 0) return null;
    const shown = { ...spell, knowers, grimoire: "", effects: withoutSecrets(game, spell.effects) };
    const versions = versionsOf(spell);
    const key = JSON.stringify([knowers, shown.effects]);
    if (!versions.has(key)) versions.set(key, shown);
    return versions.get(key) ?? shown;
  }),
  stock: everyone,
};
