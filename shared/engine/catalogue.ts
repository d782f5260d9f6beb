import type { Change } from "./changes.ts";
import { type CollectionSpec, THE } from "./collection.ts";
import type { Collection, Game, Merged } from "./game.ts";
import { HOMES, type HomeOf, ownScene, PER_SCENE } from "./per-scene.ts";
import type { Subject } from "./subject.ts";
import type { Upgrade } from "./upgrade.ts";

/** All that the subjects define, by name. */
export interface Catalogue {
  readonly COMMANDS: Merged<"commands">;
  readonly KINDS: Merged<"kinds">;
  readonly UPGRADES: readonly Upgrade[];
  readonly COLLECTION_NAMES: readonly Collection[];
  /** No game, since it lacks even the single records. A table's first commit starts from it. */
  readonly NO_RECORDS: Game;
  specOf(collection: Collection): CollectionSpec;
  emptyGame(): Game;
  /** Whether it makes its command a step. */
  isUndoable(change: Change): boolean;
}

function merged<Part extends "collections" | "kinds" | "commands">(
  subjects: readonly Subject[],
  part: Part,
): NonNullable<Subject[Part]> {
  const entries = subjects.flatMap((subject) => Object.entries<object>(subject[part] ?? {}));
  const all = Object.fromEntries(entries);
  const twin = entries.find(([name, value]) => all[name] !== value);
  if (twin) throw new Error(`Two subjects have ${part} called ${twin[0]}.`);
  return all as NonNullable<Subject[Part]>;
}

export function catalogueOf(subjects: readonly Subject[]): Catalogue {
  const specs = merged(subjects, "collections");
  const COLLECTION_NAMES = Object.keys(specs) as Collection[];
  const specOf = (collection: Collection): CollectionSpec => specs[collection] as CollectionSpec;
  for (const name of COLLECTION_NAMES) {
    const { perScene } = specOf(name);
    if (perScene === true) PER_SCENE.add(name);
    if (perScene) HOMES.set(name, perScene === true ? ownScene : (perScene as HomeOf<object>));
  }
  const gameOf = (recordsOf: (spec: CollectionSpec) => object): Game =>
    Object.fromEntries(COLLECTION_NAMES.map((name) => [name, recordsOf(specOf(name))])) as Game;
  return {
    COMMANDS: merged(subjects, "commands") as Catalogue["COMMANDS"],
    KINDS: merged(subjects, "kinds") as Catalogue["KINDS"],
    UPGRADES: subjects.flatMap(({ upgrades = [] }) => upgrades),
    COLLECTION_NAMES,
    NO_RECORDS: gameOf(() => ({})),
    specOf,
    emptyGame: () => gameOf(({ single, shape }) => (single ? { [THE]: shape.parse({}) } : {})),
    isUndoable: (change) => !specOf(change.collection).outsideUndo,
  };
}
