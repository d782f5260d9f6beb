import type { SceneId } from "./values.ts";

type Keyed<T> = Readonly<Record<string, T>>;
/** A collection's records by scene. No part is empty. */
export type Parts<T> = ReadonlyMap<SceneId, Keyed<T>>;

export interface Placed {
  readonly scene: SceneId;
}

/** The names of the collections that declare `perScene`. The catalogue fills it. */
export const PER_SCENE = new Set<string>();

const NOTHING: Keyed<never> = Object.freeze({});
const partsByCollection = new WeakMap<object, Parts<unknown>>();
const joinedCollections = new WeakSet<object>();

function grouped<T extends Placed>(records: Keyed<T>): Parts<T> {
  const parts = new Map<SceneId, Record<string, T>>();
  for (const key of Object.keys(records)) {
    const record = records[key] as T;
    const part = parts.get(record.scene) ?? {};
    part[key] = record;
    parts.set(record.scene, part);
  }
  return parts.size === 1 ? new Map([...parts.keys()].map((scene) => [scene, records])) : parts;
}

/** A plain collection, such as a client's, is sorted into scenes when it is first asked about. */
export function partsOf<T extends Placed>(records: Keyed<T>): Parts<T> {
  let parts = partsByCollection.get(records) as Parts<T> | undefined;
  if (!parts) {
    parts = grouped(records);
    partsByCollection.set(records, parts);
  }
  return parts;
}

/** One scene's records, as a plain object that stays the same while only other scenes change. */
export const scenePart = <T extends Placed>(records: Keyed<T>, scene: SceneId | null): Keyed<T> =>
  (scene && partsOf(records).get(scene)) || NOTHING;

/** Whether a collection is made of several parts, so that listing all of it would be slow. */
export const isJoined = (records: object): boolean => joinedCollections.has(records);

/** The scene whose part holds a key. */
export function holderOf<T>(parts: Parts<T>, key: string): SceneId | undefined {
  for (const [scene, part] of parts) if (Object.hasOwn(part, key)) return scene;
  return undefined;
}

/** Looks a key up in the parts. Only a listing of the whole collection copies them into one object. */
class Joint<T> implements ProxyHandler<Record<string, T>> {
  readonly #parts: Parts<T>;
  #isCopied = false;

  constructor(parts: Parts<T>) {
    this.#parts = parts;
  }

  get(whole: Record<string, T>, key: string): T | undefined {
    const scene = this.#isCopied ? undefined : holderOf(this.#parts, key);
    return (scene ? (this.#parts.get(scene) as Keyed<T>) : whole)[key];
  }

  has(whole: Record<string, T>, key: string): boolean {
    return key in whole || holderOf(this.#parts, key) !== undefined;
  }

  ownKeys(whole: Record<string, T>): (string | symbol)[] {
    return Reflect.ownKeys(this.#copied(whole));
  }

  getOwnPropertyDescriptor(whole: Record<string, T>, key: string): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.#copied(whole), key);
  }

  preventExtensions(whole: Record<string, T>): boolean {
    return Reflect.preventExtensions(this.#copied(whole));
  }

  #copied(whole: Record<string, T>): Record<string, T> {
    if (!this.#isCopied) Object.assign(whole, ...this.#parts.values());
    this.#isCopied = true;
    return whole;
  }
}

/** One collection that reads like a plain one, made without a copy of any part. A lone part is its own collection. */
export function joinParts<T>(parts: Parts<T>): Keyed<T> {
  const [first = NOTHING] = parts.values();
  const records = parts.size > 1 ? new Proxy({}, new Joint(parts)) : first;
  if (parts.size > 1) joinedCollections.add(records);
  partsByCollection.set(records, parts);
  return records;
}

/** A game or a view in which the per-scene collections hold only one scene's records. */
export function narrowedTo<T extends object>(view: T, scene: SceneId | null): T {
  const narrow = { ...view } as Record<string, Keyed<Placed>>;
  for (const name of PER_SCENE) narrow[name] = scenePart(narrow[name] as Keyed<Placed>, scene);
  return narrow as T;
}

/** Every scene that has a record in a per-scene collection. */
export function scenesHeldBy(view: object): Set<SceneId> {
  const collections = view as Record<string, Keyed<Placed>>;
  return new Set([...PER_SCENE].flatMap((name) => [...partsOf(collections[name] as Keyed<Placed>).keys()]));
}

/** A game with one scene's records as another game has them. */
export function withSceneOf<T extends object>(game: T, source: object, scene: SceneId): T {
  const next = { ...game } as Record<string, Keyed<Placed>>;
  for (const name of PER_SCENE) {
    const records = next[name] as Keyed<Placed>;
    const part = scenePart((source as typeof next)[name] as Keyed<Placed>, scene);
    if (part === scenePart(records, scene)) continue;
    const parts = new Map(partsOf(records)).set(scene, part);
    if (part === NOTHING) parts.delete(scene);
    next[name] = joinParts(parts);
  }
  return next as T;
}
