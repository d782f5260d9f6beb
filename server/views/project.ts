import { differingCollections } from "../../shared/engine/changes.ts";
import type { Collection, Game, Records, View } from "../../shared/engine/game.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import { PER_SCENE, type Placed, scenePart } from "../../shared/engine/per-scene.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { COLLECTION_NAMES } from "../../shared/game.ts";
import { sceneOnAir } from "../../shared/rules/broadcast/on-air.ts";
import { sceneOfSeat } from "../../shared/rules/table/whereabouts.ts";
import { POLICIES } from "./policies.ts";
import type { Policy, Show, ViewContext } from "./policy.ts";
import { withoutWithheld } from "./withheld.ts";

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
    for (const reader of filter.readers) if (!stale.includes(reader)) stale.push(reader);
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
  readonly #sign: ViewContext["sign"];
  #last: { game: Game; context: ViewContext; view: Records; shown: View } | null = null;

  constructor(viewer: Viewer, sign: ViewContext["sign"]) {
    this.viewer = viewer;
    this.#sign = sign;
  }

  project(game: Game): View {
    const last = this.#last;
    if (last?.game === game) return last.shown;
    const scene = sceneSeenBy(game, this.viewer);
    const isSamePlace = last?.context.scene === scene;
    const { role, seat } = this.viewer;
    const context = isSamePlace ? last.context : ({ role, seat, scene, sign: this.#sign } as ViewContext);
    const view: Record<Collection, Shown> = { ...(last?.view ?? game) };
    for (const filter of isSamePlace ? staleBetween(last.game, game) : EVERY_FILTER) {
      const previous = last ? view[filter.name] : NOTHING;
      view[filter.name] = filtered(filter, game, context, previous);
    }
    const shown = role === "spectator" ? withoutWithheld(view as View, game) : (view as View);
    this.#last = { game, context, view, shown };
    return shown;
  }
}

function filtered(filter: Filter, game: Game, context: ViewContext, previous: Shown): Shown {
  const { open, show, showAll } = filter;
  const all: Shown = game[filter.name];
  if (open === context.role) return all;
  const records = PER_SCENE.has(filter.name) ? scenePart(all as Record<string, Placed>, context.scene) : all;
  if (open === "everyone") return records;
  if (!show && !showAll) return NOTHING;

  const watched = new Watched(game, filter) as unknown as Game;
  const shown = showAll ? showAll(context, watched) : showEach(records, show as Show<object>, context, watched);
  if (isShallowEqual(shown, previous)) return previous;
  if (!isShallowEqual(shown, filter.latest)) filter.latest = shown;
  return filter.latest;
}

/** The collection itself, for as long as each of its records is shown as it is. */
function showEach(records: Shown, show: Show<object>, context: ViewContext, game: Game): Shown {
  let shown: Record<string, object | undefined> = records;
  for (const key in records) {
    const record = show(records[key] as object, context, game);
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
export const project = (game: Game, viewer: Viewer, sign: ViewContext["sign"]): View =>
  new Projector(viewer, sign).project(game);
