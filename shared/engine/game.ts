import type * as z from "zod";
import { collections as broadcast } from "../rules/broadcast/records.ts";
import { collections as combat } from "../rules/combat/records.ts";
import { collections as creatures } from "../rules/creatures/records.ts";
import { collections as cult } from "../rules/cult/records.ts";
import { collections as lair } from "../rules/lair/records.ts";
import { collections as magick } from "../rules/magick/records.ts";
import { collections as memory } from "../rules/memory/records.ts";
import { collections as necromancer } from "../rules/necromancer/records.ts";
import { collections as pack } from "../rules/pack/records.ts";
import { collections as rolls } from "../rules/rolls/records.ts";
import { collections as ruleset } from "../rules/ruleset/records.ts";
import { collections as scenes } from "../rules/scenes/records.ts";
import { collections as table } from "../rules/table/records.ts";
import { collections as thresholds } from "../rules/thresholds/records.ts";
import { collections as time } from "../rules/time/records.ts";
import { collections as will } from "../rules/will/records.ts";
import { type CollectionSpec, THE } from "./collection.ts";
import { copyOf } from "./copy.ts";
import { collections as dice } from "./dice.ts";

export const COLLECTIONS = {
  ...dice,
  ...table,
  ...creatures,
  ...rolls,
  ...combat,
  ...lair,
  ...scenes,
  ...pack,
  ...necromancer,
  ...cult,
  ...time,
  ...magick,
  ...will,
  ...thresholds,
  ...memory,
  ...broadcast,
  ...ruleset,
};

type Specs = typeof COLLECTIONS;
export type Collection = keyof Specs;
export type RecordOf<C extends Collection> = z.infer<Specs[C]["shape"]>;
export type KeyOf<C extends Collection> = Specs[C]["single"] extends true
  ? typeof THE
  : RecordOf<C> extends { id: infer Id extends string }
    ? Id
    : never;
/** The collections whose records carry their own key. */
export type Plural = { [C in Collection]: Specs[C]["single"] extends true ? never : C }[Collection];

/** Everything that is true at a table. Never rely on the order of a collection's keys: undo changes it. */
export type Game = { readonly [C in Collection]: Readonly<Record<KeyOf<C>, RecordOf<C>>> };

/** What one viewer knows. A `Game` is also a `View`, so one function serves both the rules and the previews. */
export type View = {
  readonly [C in Collection]: Specs[C] extends { single: true; secret: true } ? Partial<Game[C]> : Game[C];
};

/** A game or a view, for code that treats every collection alike. */
export type Records = Readonly<Record<Collection, Readonly<Record<string, object | undefined>>>>;

export const COLLECTION_NAMES = Object.keys(copyOf(COLLECTIONS as unknown as Records)) as Collection[];
export const specOf = (collection: Collection): CollectionSpec => COLLECTIONS[collection];

export const NO_RECORDS = copyOf(Object.fromEntries(COLLECTION_NAMES.map((name) => [name, {}])) as Game);

export function emptyGame(): Game {
  const collections = COLLECTION_NAMES.map((name) => {
    const { single, shape } = specOf(name);
    return [name, single ? { [THE]: shape.parse({}) } : {}];
  });
  return Object.fromEntries(collections) as Game;
}
