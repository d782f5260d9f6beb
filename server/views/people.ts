import { memo } from "../../shared/engine/memo.ts";
import type { collections, Fate, Person } from "../../shared/rules/people/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

const versionsOf = memo((_: Person) => new Map<string, Person>());

function asBelieved(person: Person, fate: Fate, dearTo: Person["dearTo"]): Person {
  const { id, name, face, trade, missedBy, known } = person;
  const [versions, key] = [versionsOf(person), JSON.stringify([fate, dearTo])];
  if (!versions.has(key))
    versions.set(key, { id, name, face, trade, missedBy, known, fate, heard: fate, insiders: [], dearTo });
  return versions.get(key) as Person;
}

export const policies: Policies<keyof typeof collections> = {
  people: gmAnd((person, context, game) => {
    const own = person.insiders.findLast(({ id }) => controls(game, context, id));
    if (!own && !person.known) return null;
    const dearTo = person.dearTo.filter(({ owner }) => controls(game, context, owner));
    return asBelieved(person, own?.fate ?? person.heard, dearTo);
  }),
  lore: gmOnly,
};
