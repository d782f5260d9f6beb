import { memo } from "../../shared/engine/memo.ts";
import { type collections, type Law, law } from "../../shared/rules/law/records.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import { masked } from "./mask.ts";
import { gmAnd, type Policies } from "./policy.ts";

const knownCrimes = memo(({ crimes }: Law): Law => law.parse({ crimes }));

export const policies: Policies<keyof typeof collections> = {
  law: gmAnd(knownCrimes),
  /** Spectators get only the count. A borrower gets none of a Necromancer's secrets. */
  evidence: gmAnd(({ id, sort, names, what, place, day, open, rumoured, hushed, ...rest }, context, game) => {
    const insiders = rest.insiders.filter((it) => isConfidant(game, context, it.id));
    const own = insiders.at(-1);
    if (context.role !== "player" || hushed || !(open || own)) return null;
    const points = own ? own.points : rumoured;
    const framedBy = own?.framed ? own.id : null;
    const shown = { id, sort, names, what, place, day, open, rumoured, hushed, points, insiders, framedBy, people: [] };
    return masked(shown, [rumoured, ...insiders.map((it) => it.points)], context, game);
  }),
};
