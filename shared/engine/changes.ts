import type { Collection, Records, View } from "./game.ts";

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
  for (const key in after) if (before[key] !== after[key]) visit(key, before[key], after[key]);
  for (const key in before) if (!(key in after)) visit(key, before[key], undefined);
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

/** Leaves `game` as it was, and shares every untouched collection and record with it. */
export function applyChanges<T extends View>(game: T, changes: readonly Omit<Change, "before">[]): T {
  const next = { ...game } as Record<Collection, Record<string, object>>;
  for (const { collection, key, after } of changes) {
    if (next[collection] === game[collection]) next[collection] = copyOfCollection(next[collection]);
    if (after) next[collection][key] = after;
    else delete next[collection][key];
  }
  return next as T;
}

export const inverse = (change: Change): Change => ({ ...change, before: change.after, after: change.before });
