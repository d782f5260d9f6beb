import { memo } from "../../shared/engine/memo.ts";
import type { collections, Returned } from "../../shared/rules/magick/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knows } from "./creatures.ts";
import { masked } from "./mask.ts";
import { everyone, gmAnd, type Policies } from "./policy.ts";

/** Anyone may maintain a Spirit that they can see. Its tally of days is part of the GM's secret count (T4). */
const asSeen = memo(
  ({ id, form, essence, maintainedToday }: Returned): Returned => ({
    ...{ id, form, essence, maintainedToday },
    ...{ daysMaintained: 0, grave: null },
  }),
);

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
  stock: everyone,
};
