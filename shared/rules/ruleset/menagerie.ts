import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { MOVES } from "../abilities/built-in.ts";
import { ability, MAX_ABILITIES, MAX_TABLE_ABILITIES } from "../abilities/records.ts";
import { abilitiesOwnedBy, checkTerms } from "../abilities/repertoire.ts";
import { conditionKindsOf } from "../conditions/kinds.ts";
import { collections as conditions, MAX_KINDS } from "../conditions/records.ts";
import { bestiaryOf, MAX_ENTRIES } from "../creatures/bestiary.ts";
import { bestiaryEntry } from "../creatures/records.ts";
import type { Ruleset } from "./records.ts";

/** What a ruleset file holds beside the numbers: the GM's kinds, their abilities, and the conditions that those give. */
export const menagerie = z.object({
  bestiary: z
    .array(bestiaryEntry.extend({ portrait: z.null().default(null) }))
    .max(MAX_ENTRIES)
    .default([]),
  conditions: z.array(conditions.conditionKinds.shape).max(MAX_KINDS).default([]),
  abilities: z.array(ability).max(MAX_TABLE_ABILITIES).default([]),
});
export type Menagerie = z.infer<typeof menagerie>;

/** A portrait is a picture of this table, and stays here. So do the abilities of single creatures. */
export function menagerieOf(view: View): Menagerie {
  const kinds = new Set(bestiaryOf(view).map(({ id }) => id));
  return {
    bestiary: Object.values(view.bestiary).map((it) => ({ ...it, portrait: null })),
    conditions: Object.values(view.conditionKinds),
    abilities: Object.values(view.abilities).filter(({ owner }) => kinds.has(owner)),
  };
}

const withAll = <T extends { id: string }>(records: Readonly<Record<string, T>>, more: readonly T[]) => ({
  ...records,
  ...Object.fromEntries(more.map((it) => [it.id, it])),
});

/** Adds them to the table's own. One that it has already, by its id, is replaced. */
export const loadBestiary = command({
  shape: menagerie,
  by: "gm",
  plan(view, given) {
    const then: View = {
      ...view,
      bestiary: withAll(view.bestiary, given.bestiary),
      conditionKinds: withAll(view.conditionKinds, given.conditions),
      abilities: withAll(view.abilities, given.abilities),
    };
    const kinds = bestiaryOf(then);
    if (kinds.length > MAX_ENTRIES) refuse(`A bestiary holds at most ${MAX_ENTRIES} creatures.`);
    if (conditionKindsOf(then).length > MAX_KINDS) refuse(`A table holds at most ${MAX_KINDS} conditions.`);
    if (Object.keys(then.abilities).length > MAX_TABLE_ABILITIES)
      refuse(`A table holds at most ${MAX_TABLE_ABILITIES} abilities.`);
    for (const it of given.abilities) {
      const kind = kinds.find(({ id }) => id === it.owner) ?? refuse(`${it.name} belongs to no kind in the bestiary.`);
      if (MOVES.some(({ id, owner }) => id === it.id && owner !== it.owner))
        refuse("A built-in move stays with its kind.");
      if (abilitiesOwnedBy(then, kind.id).length > MAX_ABILITIES)
        refuse(`${kind.name} can have at most ${MAX_ABILITIES} abilities.`);
      checkTerms(it);
    }
    return given;
  },
  apply(play, given) {
    const portraitOf = (id: string): string | null => play.game.bestiary[id]?.portrait ?? null;
    play.put("bestiary", ...given.bestiary.map((it) => ({ ...it, portrait: portraitOf(it.id) })));
    play.put("conditionKinds", ...given.conditions);
    play.put("abilities", ...given.abilities);
  },
  label: () => "the loading of a bestiary",
});

/** In bytes of JSON, so that each part fits in one message. */
const MOST_A_PART = 48_000;

const bytesOf = (it: object): number => new TextEncoder().encode(JSON.stringify(it)).length;

/** In the order in which they can be loaded. The first leaves room for the rules, to be one step of undo with them. */
export function inParts(whole: Menagerie, rules: Ruleset): Menagerie[] {
  const parts = [menagerie.parse({})];
  let room = MOST_A_PART - bytesOf(rules);
  for (const list of ["bestiary", "conditions", "abilities"] as const) {
    for (const it of whole[list]) {
      const size = bytesOf(it);
      if (size > room) parts.push(menagerie.parse({}));
      room = (size > room ? MOST_A_PART : room) - size;
      ((parts.at(-1) as Menagerie)[list] as object[]).push(it);
    }
  }
  return parts;
}
