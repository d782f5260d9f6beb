import type { Collection, Records, View } from "./game.ts";
import { holderOf, isJoined, joinParts, PER_SCENE, type Placed, partsOf, scenePart } from "./per-scene.ts";
import type { SceneId } from "./values.ts";

type PerScene = Readonly<Record<string, Placed>>;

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
  if (isJoined(before) || isJoined(after)) {
    for (const key of keysThatDiffer(before as PerScene, after as PerScene)) visit(key, before[key], after[key]);
    return;
  }
  for (const key in after) if (before[key] !== after[key]) visit(key, before[key], after[key]);
  for (const key in before) if (!(key in after)) visit(key, before[key], undefined);
}

/** The scenes whose part is not the very same object in both. */
export function differingScenes(one: PerScene, other: PerScene): SceneId[] {
  if (one === other) return [];
  const [parts, otherParts] = [partsOf(one), partsOf(other)];
  const scenes: SceneId[] = [];
  for (const [scene, part] of otherParts) if (parts.get(scene) !== part) scenes.push(scene);
  for (const scene of parts.keys()) if (!otherParts.has(scene)) scenes.push(scene);
  return scenes;
}

/** A set, since a record that has moved differs in two scenes. */
function keysThatDiffer(before: PerScene, after: PerScene): Set<string> {
  const keys = new Set<string>();
  for (const scene of differingScenes(before, after)) {
    eachDifference(scenePart(before, scene), scenePart(after, scene), (key) => keys.add(key));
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
function applyPerScene(records: PerScene, changes: readonly Omit<Change, "before">[]): PerScene {
  const parts = new Map(partsOf(records));
  const copies = new Map<SceneId, Record<string, Placed>>();
  const copyOf = (scene: SceneId): Record<string, Placed> => {
    const copy = copies.get(scene) ?? copyOfCollection(parts.get(scene) ?? {});
    copies.set(scene, copy);
    parts.set(scene, copy);
    return copy;
  };
  for (const { key, after } of changes) {
    const record = after as Placed | null;
    const home = record && parts.get(record.scene)?.[key] ? record.scene : holderOf(parts, key);
    if (home && home !== record?.scene) delete copyOf(home)[key];
    if (record) copyOf(record.scene)[key] = record;
  }
  for (const [scene, copy] of copies) if (Object.keys(copy).length === 0) parts.delete(scene);
  return joinParts(parts);
}

/** Leaves `game` as it was, and shares every untouched collection and record with it. */
export function applyChanges<T extends View>(game: T, changes: readonly Omit<Change, "before">[]): T {
  const next = { ...game } as Record<Collection, Record<string, object>>;
  for (const { collection, key, after } of changes) {
    const isFirst = next[collection] === game[collection];
    if (PER_SCENE.has(collection)) {
      const own = isFirst && changes.filter((change) => change.collection === collection);
      if (own) next[collection] = applyPerScene(next[collection] as PerScene, own);
      continue;
    }
    if (isFirst) next[collection] = copyOfCollection(next[collection]);
    if (after) next[collection][key] = after;
    else delete next[collection][key];
  }
  return next as T;
}

export const inverse = (change: Change): Change => ({ ...change, before: change.after, after: change.before });
