import type { Play } from "../engine/play.ts";
import type { SceneId } from "../engine/values.ts";
import { listsOf } from "../rules/adventures/gather.ts";
import { placeBundle } from "../rules/adventures/lay.ts";
import type { Bundle } from "../rules/adventures/way.ts";
import type { Adventure } from "./adventure.ts";
import { renamer, withIds } from "./links.ts";

/** An adventure's records under ids that nothing else has, and its first scene among them, unless that is given. */
export function withFreshIds(adventure: Adventure, newId: (prefix: string) => string, first?: SceneId): Adventure {
  const renamed = renamer(newId);
  const fresh = <Id extends string>(id: Id): Id =>
    first && id === (adventure.first as string) ? (first as string as Id) : renamed(id);
  const lists = listsOf(adventure.records).map(([name, pieces]) => [
    name,
    pieces.map((it) => withIds(name, it, fresh)),
  ]);
  return { ...adventure, first: fresh(adventure.first), records: Object.fromEntries(lists) };
}

/** Adds an adventure to a game, unseen by the players. Returns its first scene and its records, by their new ids. */
export function layAdventure(play: Play, adventure: Adventure): { first: SceneId; records: Bundle } {
  const { first, records } = adventure.isFresh ? adventure : withFreshIds(adventure, (prefix) => play.newId(prefix));
  placeBundle(play, records);
  return { first, records };
}
