import type { Catalogue } from "./catalogue.ts";
import type { Change } from "./changes.ts";
import { type Addressed, common, type Entry } from "./chronicle.ts";
import { THE } from "./collection.ts";
import { type Filler, fillerOf } from "./defaults.ts";
import type { Collection, Game } from "./game.ts";
import { addsNothing, type Upgrade, upgradesAfter } from "./upgrade.ts";

interface Placed {
  readonly collection: string;
  readonly key: string;
  readonly record: object;
}

/** A change as it was stored, perhaps to a collection that is no more. */
export type StoredChange = Omit<Change, "collection"> & { readonly collection: string };
type StoredGame = Readonly<Record<string, Readonly<Record<string, object>>>>;

/** Brings what was stored in one format to today's shapes: first by the written upgrades, then by the defaults. */
export class Upgrader {
  readonly #catalogue: Catalogue;
  readonly #steps: readonly Upgrade[];
  readonly #rewritten: ReadonlySet<string>;
  readonly #fillers = new Map<string, Filler>();

  constructor(catalogue: Catalogue, format: number) {
    this.#catalogue = catalogue;
    this.#steps = upgradesAfter(catalogue.UPGRADES, format);
    this.#rewritten = new Set(this.#steps.map((step) => step.of));
    for (const name of catalogue.COLLECTION_NAMES) {
      this.#fillers.set(`records.${name}`, fillerOf(catalogue.specOf(name).shape));
    }
    for (const [kind, fields] of Object.entries(catalogue.KINDS)) {
      this.#fillers.set(`entries.${kind}`, fillerOf(common.extend(fields)));
    }
  }

  game(stored: StoredGame): Game {
    const game: Record<string, Record<string, object>> = this.#catalogue.emptyGame();
    for (const [collection, records] of Object.entries(stored)) {
      for (const [key, record] of Object.entries(records)) {
        for (const made of this.#records({ collection, key, record })) {
          (game[made.collection] as Record<string, object>)[made.key] = made.record;
        }
      }
    }
    return game as Game;
  }

  /** One commit's changes, each with the whole of its `before`. Both sides go the same way, so undo stays exact. */
  changes(stored: readonly StoredChange[]): Change[] {
    const changes: StoredChange[] = [];
    const remade = new Map<string, StoredChange>();
    for (const change of stored) {
      const { collection, key, before, after } = change;
      const of = `records.${collection}`;
      if (!this.#rewritten.has(of)) {
        changes.push({ collection, key, before: this.#filled(of, before), after: this.#filled(of, after) });
        continue;
      }
      for (const side of ["before", "after"] as const) {
        const old = change[side];
        for (const { record, ...place } of old ? this.#records({ collection, key, record: old }) : []) {
          const name = `${place.collection} ${place.key}`;
          remade.set(name, { ...place, before: null, after: null, ...remade.get(name), [side]: record });
        }
      }
    }
    for (const change of remade.values()) {
      if (JSON.stringify(change.before) !== JSON.stringify(change.after)) changes.push(change);
    }
    return changes as Change[];
  }

  /** A table's first commit, which also makes the single records that did not exist in its day. */
  firstChanges(stored: readonly StoredChange[]): Change[] {
    const changes = this.changes(stored);
    const made = new Set(changes.map(({ collection }) => collection));
    for (const [name, records] of Object.entries<Record<string, object>>(this.#catalogue.emptyGame())) {
      const [collection, after] = [name as Collection, records[THE]];
      if (after && !made.has(collection)) changes.push({ collection, key: THE, before: null, after });
    }
    return changes;
  }

  news(stored: readonly Addressed[]): Addressed[] {
    return stored.map((told) => {
      let { entry } = told;
      for (const step of this.#steps) {
        if (step.of === `entries.${entry.kind}`) entry = step.change(entry as never, addsNothing) as Entry;
      }
      return { ...told, entry: this.#filled(`entries.${entry.kind}`, entry) };
    });
  }

  #filled<T>(of: string, value: T): T {
    return value && (this.#fillers.get(of)?.(value) ?? value);
  }

  #records(old: Placed): Placed[] {
    const all = this.#rewritten.has(`records.${old.collection}`) ? upgradedRecord(this.#steps, old) : [old];
    return all.map((it) => ({ ...it, record: this.#filled(`records.${it.collection}`, it.record) }));
  }
}

/** All that one record becomes. What a step adds goes through the steps after it. */
export function upgradedRecord(steps: readonly Upgrade[], old: Placed): Placed[] {
  let all = [old];
  for (const step of steps) {
    all = all.flatMap((placed) => {
      if (step.of !== `records.${placed.collection}`) return placed;
      const added: Placed[] = [];
      const record = step.change(placed.record as never, (collection, made) => {
        added.push({ collection, key: "id" in made ? String(made.id) : THE, record: made });
      });
      return record ? [{ ...placed, record }, ...added] : added;
    });
  }
  return all;
}
