import { copyOf, differingCollections } from "../../shared/engine/copy.ts";
import { COLLECTION_NAMES, type Collection, type Game, type Records, type View } from "../../shared/engine/game.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { sceneOnAir } from "../../shared/rules/broadcast/on-air.ts";
import { isSameCast } from "../../shared/rules/creatures/condition.ts";
import { sceneOfSeat } from "../../shared/rules/scenes/whereabouts.ts";
import { POLICIES } from "./policies.ts";
import type { Eyes, Policy, Show } from "./policy.ts";

type Shown = Records[Collection];
const NOTHING: Shown = {};

/** One collection's policy, with what this process has learnt by applying it. */
interface Filter extends Required<Omit<Policy<object>, "showAll">> {
  readonly name: Collection;
  readonly showAll: Policy<object>["showAll"] | undefined;
  /** The filters that have ever read this collection, itself among them. */
  readonly readers: Filter[];
  /** Its last result, for any viewer. Those who are shown the same share one object, and so the work that follows. */
  latest: Shown;
}

const FILTERS = new Map(
  COLLECTION_NAMES.map((name) => {
    const { open, show, showAll } = POLICIES[name] as Policy<object>;
    const filter: Filter = { name, open, show, showAll, readers: [], latest: NOTHING };
    filter.readers.push(filter);
    return [name, filter];
  }),
);
const EVERY_FILTER = [...FILTERS.values()];

/** Rises whenever a filter is found to read one more collection. */
let readings = 0;

/** A game that notes which of its collections a policy reads, so that no policy has to declare them. */
class Watched {
  readonly source: Game;
  readonly reader: Filter;

  constructor(source: Game, reader: Filter) {
    this.source = source;
    this.reader = reader;
  }
}
for (const { name, readers } of EVERY_FILTER) {
  Object.defineProperty(Watched.prototype, name, {
    get(this: Watched): Shown {
      if (!readers.includes(this.reader)) readings += readers.push(this.reader);
      return this.source[name];
    },
  });
}

export function sceneSeenBy(game: Game, viewer: Viewer): SceneId | null {
  if (viewer.role === "spectator") return sceneOnAir(game);
  return viewer.role === "gm" ? game.spotlight.the.scene : sceneOfSeat(game, viewer.seat);
}

let lastStep: { before?: Game; after?: Game; stale: Filter[]; readings: number } = { stale: [], readings: 0 };

/** Every viewer of a table asks this of the same two games in a row, so the last answer is kept. */
function staleBetween(before: Game, after: Game): Filter[] {
  if (lastStep.before === before && lastStep.after === after && lastStep.readings === readings) return lastStep.stale;
  const stale: Filter[] = [];
  for (const name of differingCollections(before, after)) {
    const filter = FILTERS.get(name) as Filter;
    // No policy goes by Endurance, and most commands of a fight change no more of a creature than that.
    const readers = name === "creatures" && isSameCast(after, before) ? [filter] : filter.readers;
    for (const reader of readers) if (!stale.includes(reader)) stale.push(reader);
  }
  lastStep = { before, after, stale, readings };
  return stale;
}

/**
 * Projects one game after another for one viewer. A collection is worked out again only when something that its
 * policy reads has changed, and keeps its identity when the result is the same.
 */
export class Projector {
  readonly viewer: Viewer;
  readonly #sign: Eyes["sign"];
  #last: { game: Game; eyes: Eyes; view: Records } | null = null;

  constructor(viewer: Viewer, sign: Eyes["sign"]) {
    this.viewer = viewer;
    this.#sign = sign;
  }

  project(game: Game): View {
    const last = this.#last;
    if (last?.game === game) return last.view as View;
    const scene = sceneSeenBy(game, this.viewer);
    const isSamePlace = last?.eyes.scene === scene;
    const { role, seat } = this.viewer;
    const eyes = isSamePlace ? last.eyes : ({ role, seat, scene, sign: this.#sign } as Eyes);
    const view: Record<Collection, Shown> = copyOf(last?.view ?? game);
    for (const filter of isSamePlace ? staleBetween(last.game, game) : EVERY_FILTER) {
      const previous = last ? view[filter.name] : NOTHING;
      view[filter.name] = filtered(filter, game, eyes, previous);
    }
    this.#last = { game, eyes, view };
    return view as View;
  }
}

function filtered(filter: Filter, game: Game, eyes: Eyes, previous: Shown): Shown {
  const { open, show, showAll } = filter;
  const records: Shown = game[filter.name];
  if (open === "everyone" || open === eyes.role) return records;
  if (!show && !showAll) return NOTHING;

  const watched = new Watched(game, filter) as unknown as Game;
  const shown = showAll ? showAll(eyes, watched) : showEach(records, show as Show<object>, eyes, watched);
  if (isShallowEqual(shown, previous)) return previous;
  if (!isShallowEqual(shown, filter.latest)) filter.latest = shown;
  return filter.latest;
}

/** The collection itself, for as long as each of its records is shown as it is. */
function showEach(records: Shown, show: Show<object>, eyes: Eyes, game: Game): Shown {
  let shown: Record<string, object | undefined> = records;
  for (const key in records) {
    const record = show(records[key] as object, eyes, game);
    if (shown === records) {
      if (record === records[key]) continue;
      shown = {};
      for (const earlier in records) {
        if (earlier === key) break;
        shown[earlier] = records[earlier];
      }
    }
    if (record) shown[key] = record;
  }
  return shown;
}

/** All that one viewer may know of a game. */
export const project = (game: Game, viewer: Viewer, sign: Eyes["sign"]): View =>
  new Projector(viewer, sign).project(game);
