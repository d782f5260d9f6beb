import { memo } from "../../shared/engine/memo.ts";
import { type collections, FATES, type Fate, type Person } from "../../shared/rules/people/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

const asBelieved = memo(
  ({ id, name, face, trade, missedBy, known }: Person) =>
    new Map<Fate, Person>(
      FATES.map((fate) => [fate, { id, name, face, trade, missedBy, known, fate, heard: fate, insiders: [] }]),
    ),
);

export const policies: Policies<keyof typeof collections> = {
  people: gmAnd((person, context, game) => {
    const own = person.insiders.findLast(({ id }) => controls(game, context, id));
    return own || person.known ? (asBelieved(person).get(own?.fate ?? person.heard) ?? null) : null;
  }),
  lore: gmOnly,
};
