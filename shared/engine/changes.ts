import type { Collection, Records, View } from "./game.ts";
import { type Home, holderOf, type Keyed } from "./joint.ts";
import {
  HOMES,
  type HomeOf,
  homeOfJoined,
  isJoined,
  isKeptWhole,
  joinParts,
  ownScene,
  type Placed,
  partAt,
  partsBy,
} from "./per-scene.ts";
import type { SceneId } from "./values.ts";

/** One record before and after a command; `null` where it did not exist. */
export interface Change {
  readonly collection: Collection;
  readonly key: string;
  readonly before: object | null;
  readonly after: object | null;
}

/** Calls `visit` for each key whose record is not the same object in both collections. */
export function eachDifference<T>(
  before: Readonly<Record<string, T | undefined>>,
  after: Readonly<Record<string, T | undefined>>,
  visit: (key: string, before: T | undefined, after: T | undefined) => void,
): void {
  if (before === after) return;
  const homeOf = homeOfJoined(before) ?? homeOfJoined(after);
  if (homeOf) {
    const keys = keysThatDiffer(before as Keyed<object>, after as Keyed<object>, homeOf);
    for (const key of keys) visit(key, before[key], after[key]);
    return;
  }
  for (const key in after) if (before[key] !== after[key]) visit(key, before[key], after[key]);
  for (const key in before) if (!(key in after)) visit(key, before[key], undefined);
}

function differingHomes(one: Keyed<object>, other: Keyed<object>, homeOf: HomeOf<object>): Home[] {
  if (one === other) return [];
  const [parts, otherParts] = [partsBy(one, homeOf), partsBy(other, homeOf)];
  const homes: Home[] = [];
  for (const [home, part] of otherParts) if (parts.get(home) !== part) homes.push(home);
  for (const home of parts.keys()) if (!otherParts.has(home)) homes.push(home);
  return homes;
}

/** The scenes whose part is not the very same object in both. */
export const differingScenes = (one: Keyed<Placed>, other: Keyed<Placed>): SceneId[] =>
  differingHomes(one, other, ownScene) as SceneId[];

/** A set, since a record that has moved differs in two parts. */
function keysThatDiffer(before: Keyed<object>, after: Keyed<object>, homeOf: HomeOf<object>): Set<string> {
  const keys = new Set<string>();
  for (const home of differingHomes(before, after, homeOf)) {
    eachDifference(partAt(before, home, homeOf), partAt(after, home, homeOf), (key) => keys.add(key));
  }
  return keys;
}

/** The collections that are not the very same object in both. */
export function differingCollections(one: Records, other: Records): Collection[] {
  const names: Collection[] = [];
  for (const name in one) if (one[name as Collection] !== other[name as Collection]) names.push(name as Collection);
  return names;
}

export function changesBetween(before: Records, after: Records): Change[] {
  const changes: Change[] = [];
  for (const collection of differingCollections(before, after)) {
    eachDifference(before[collection], after[collection], (key, was, is) => {
      changes.push({ collection, key, before: was ?? null, after: is ?? null });
    });
  }
  return changes;
}

/** A spread makes a hidden class for each key that follows a deleted one, so a long collection is made a hash table. */
export function copyOfCollection<T>(records: Readonly<Record<string, T>>): Record<string, T> {
  const keys = Object.keys(records);
  if (keys.length <= 16) return { ...records };
  const copy: Record<string, T> = Object.create(null);
  for (const key of keys) copy[key] = records[key] as T;
  return Object.setPrototypeOf(copy, Object.prototype);
}

/** Copies only the parts that change. */
function applyToParts(
  records: Keyed<object>,
  changes: readonly Omit<Change, "before">[],
  homeOf: HomeOf<object>,
): Keyed<object> {
  const parts = new Map(partsBy(records, homeOf));
  const copies = new Map<Home, Record<string, object>>();
  const copyOf = (home: Home): Record<string, object> => {
    const copy = copies.get(home) ?? copyOfCollection(parts.get(home) ?? {});
    copies.set(home, copy);
    parts.set(home, copy);
    return copy;
  };
  for (const { key, after } of changes) {
    const to = after ? homeOf(after) : undefined;
    const from = to !== undefined && parts.get(to)?.[key] ? to : holderOf(parts, key);
    if (from !== undefined && from !== to) delete copyOf(from)[key];
    if (after) copyOf(to as Home)[key] = after;
  }
  for (const [home, copy] of copies) if (Object.keys(copy).length === 0) parts.delete(home);
  return joinParts(parts, homeOf, records);
}

const isWrittenInParts = (records: object, homeOf: HomeOf): boolean =>
  isJoined(records) || !isKeptWhole([records], homeOf);

/** Leaves `game` as it was, and shares every untouched collection and record with it. */
export function applyChanges<T extends View>(game: T, changes: readonly Omit<Change, "before">[]): T {
  const next = { ...game } as Record<Collection, Record<string, object>>;
  for (const { collection, key, after } of changes) {
    const isFirst = next[collection] === game[collection];
    const homeOf = HOMES.get(collection);
    if (homeOf && isWrittenInParts(game[collection], homeOf)) {
      const own = isFirst && changes.filter((change) => change.collection === collection);
      if (own) next[collection] = applyToParts(next[collection], own, homeOf);
      continue;
    }
    if (isFirst) next[collection] = copyOfCollection(next[collection]);
    if (after) next[collection][key] = after;
    else delete next[collection][key];
  }
  return next as T;
}

export const inverse = (change: Change): Change => ({ ...change, before: change.after, after: change.before });
