import { Directory, type Home, Joint, type Keyed, type Parts } from "./joint.ts";
import { isShallowEqual, memo } from "./memo.ts";
import type { SceneId } from "./values.ts";

export interface Placed {
  readonly scene: SceneId;
}

export type HomeOf<T = never> = (record: T) => Home;
type Collections = Record<string, Keyed<object>>;

/** The names of the collections that are part of a scene's map. The catalogue fills it. */
export const PER_SCENE = new Set<string>();
/** Every collection that is kept in parts, those among them, with what says where a record lies. */
export const HOMES = new Map<string, HomeOf<object>>();

export const ownScene = (record: object): Home => (record as Placed).scene;

/** Up to this many records, a collection that is no part of a map stays one plain object, which is quicker to read. */
export const MOST_KEPT_WHOLE = 500;

const NOTHING: Keyed<never> = Object.freeze({});
const partsByCollection = new WeakMap<object, Parts<unknown>>();
const joints = new WeakMap<object, { homeOf: HomeOf; directory: Directory | null }>();
const partsByFirstRecord = new WeakMap<object, Keyed<object>>();
const sizeOf = memo((part: object) => Object.keys(part).length);

/** The same object as the last time that these records were sorted into a part. */
function settled<T extends object>(part: Keyed<T>): Keyed<T> {
  const first = part[Object.keys(part)[0] as string] as T;
  const known = partsByFirstRecord.get(first) as Keyed<T> | undefined;
  if (known && isShallowEqual(known, part)) return known;
  partsByFirstRecord.set(first, part);
  return part;
}

function grouped<T extends object>(records: Keyed<T>, homeOf: HomeOf<T>): Parts<T> {
  const parts = new Map<Home, Record<string, T>>();
  for (const key of Object.keys(records)) {
    const record = records[key] as T;
    const home = homeOf(record);
    const part = parts.get(home) ?? {};
    part[key] = record;
    parts.set(home, part);
  }
  return new Map([...parts].map(([home, part]) => [home, settled(parts.size === 1 ? records : part)]));
}

/** A plain collection, such as a client's, is sorted into parts when it is first asked about. */
export function partsBy<T extends object>(records: Keyed<T>, homeOf: HomeOf<T>): Parts<T> {
  let parts = partsByCollection.get(records) as Parts<T> | undefined;
  if (!parts) {
    parts = grouped(records, homeOf);
    partsByCollection.set(records, parts);
  }
  return parts;
}

export const partsOf = <T extends Placed>(records: Keyed<T>): Parts<T> => partsBy(records, ownScene);

/** One part, as a plain object that stays the same while only others change. */
export const partAt = <T extends object>(records: Keyed<T>, home: Home, homeOf: HomeOf<T>): Keyed<T> =>
  partsBy(records, homeOf).get(home) ?? NOTHING;

/** One scene's records in a collection that is part of its map. */
export const scenePart = <T extends Placed>(records: Keyed<T>, scene: SceneId | null): Keyed<T> =>
  scene ? partAt(records, scene, ownScene) : NOTHING;

/** Whether a collection is made of several parts, so that listing all of it would be slow. */
export const isJoined = (records: object): boolean => joints.has(records);

/** What a joined collection is sorted by. */
export const homeOfJoined = (records: object): HomeOf<object> | undefined =>
  joints.get(records)?.homeOf as HomeOf<object> | undefined;

export function isKeptWhole(parts: Iterable<object>, homeOf: HomeOf): boolean {
  if (homeOf === ownScene) return false;
  let count = 0;
  for (const part of parts) {
    count += sizeOf(part);
    if (count > MOST_KEPT_WHOLE) return false;
  }
  return true;
}

/**
 * One collection that reads like a plain one. A lone part is its own collection, and a long one is made without a
 * copy of any part. `earlier` is another version of it.
 */
export function joinParts<T>(parts: Parts<T>, homeOf: HomeOf = ownScene, earlier: object = NOTHING): Keyed<T> {
  let [records = NOTHING] = parts.values() as Iterable<Keyed<T>>;
  if (parts.size > 1 && isKeptWhole(parts.values(), homeOf)) records = Object.assign({}, ...parts.values());
  else if (parts.size > 1) {
    // A map's records are seldom asked for by key.
    const directory = homeOf === ownScene ? null : (joints.get(earlier)?.directory ?? new Directory());
    records = new Proxy({}, new Joint(parts, directory));
    joints.set(records, { homeOf, directory });
  }
  partsByCollection.set(records, parts);
  return records;
}

/** A game or a view with only the common parts and one scene's. */
export function narrowedTo<T extends object>(view: T, scene: SceneId | null): T {
  const narrow = { ...view } as Collections;
  for (const [name, homeOf] of HOMES) {
    const records = narrow[name] as Keyed<object>;
    const [common, own] = [partAt(records, null, homeOf), partAt(records, scene, homeOf)];
    narrow[name] = common === NOTHING || common === own ? own : together(common)(own);
  }
  return narrow as T;
}

const together = memo((common: Keyed<object>) => memo((own: Keyed<object>) => ({ ...common, ...own })));

/** Every scene that has a part in some collections: by default, every scene whose map is there. */
export function scenesHeldBy(view: object, names: Iterable<string> = PER_SCENE): Set<SceneId> {
  const homes = [...names].flatMap((name) => [
    ...partsBy((view as Collections)[name] as Keyed<object>, HOMES.get(name) as HomeOf<object>).keys(),
  ]);
  return new Set(homes.filter((home) => home !== null));
}

/** A game with one scene's parts as another game has them. */
export function withSceneOf<T extends object>(game: T, source: object, scene: SceneId): T {
  const next = { ...game } as Collections;
  for (const [name, homeOf] of HOMES) {
    const records = next[name] as Keyed<object>;
    const part = partAt((source as Collections)[name] as Keyed<object>, scene, homeOf);
    if (part === partAt(records, scene, homeOf)) continue;
    const parts = new Map(partsBy(records, homeOf)).set(scene, part);
    if (part === NOTHING) parts.delete(scene);
    next[name] = joinParts(parts, homeOf, records);
  }
  return next as T;
}
