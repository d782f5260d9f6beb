import { differingCollections } from "../../shared/engine/changes.ts";
import { COLLECTION_NAMES, type Collection, type Game, type Records, type View } from "../../shared/engine/game.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { sceneOnAir } from "../../shared/rules/broadcast/on-air.ts";
import { sceneOfSeat } from "../../shared/rules/scenes/whereabouts.ts";
import { policies as broadcast } from "./broadcast.ts";
import { policies as combat } from "./combat.ts";
import { policies as creatures } from "./creatures.ts";
import { policies as cult } from "./cult.ts";
import { policies as lair } from "./lair.ts";
import { policies as magick } from "./magick.ts";
import { policies as memory } from "./memory.ts";
import { policies as necromancer } from "./necromancer.ts";
import { policies as pack } from "./pack.ts";
import { type Eyes, everyone, nobody, type Policies, type Policy } from "./policy.ts";
import { policies as rolls } from "./rolls.ts";
import { policies as scenes } from "./scenes.ts";
import { policies as table } from "./table.ts";
import { policies as thresholds } from "./thresholds.ts";
import { policies as time } from "./time.ts";
import { policies as will } from "./will.ts";

/** The allow-list. A collection with no policy does not compile. */
const POLICIES: Policies<Collection> = {
  seeds: nobody,
  draws: nobody,
  ruleset: everyone,
  ...table,
  ...creatures,
  ...rolls,
  ...combat,
  ...lair,
  ...scenes,
  ...pack,
  ...necromancer,
  ...cult,
  ...time,
  ...magick,
  ...will,
  ...thresholds,
  ...memory,
  ...broadcast,
};

type Shown = Records[Collection];
const NOTHING: Shown = {};

/** A game that notes which of its collections a policy reads, so that no policy has to declare them. */
class Watched {
  readonly source: Game;
  readonly read = new Set<Collection>();

  constructor(source: Game) {
    this.source = source;
  }
}
for (const name of COLLECTION_NAMES) {
  Object.defineProperty(Watched.prototype, name, {
    get(this: Watched): Shown {
      this.read.add(name);
      return this.source[name];
    },
  });
}

export function sceneSeenBy(game: Game, viewer: Viewer): SceneId | null {
  if (viewer.role === "spectator") return sceneOnAir(game);
  return viewer.role === "gm" ? game.spotlight.the.scene : sceneOfSeat(game, viewer.seat);
}

/** Whether the GM may see this collection as someone else does. Private notes, for one, stay shut. */
export const isOpenToGm = (collection: Collection): boolean => POLICIES[collection].open !== "nobody";

/**
 * Projects one game after another for one viewer. A collection is worked out again only when something that its
 * policy read has changed, and keeps its identity when the result is the same.
 */
export class Projector {
  readonly viewer: Viewer;
  readonly #sign: Eyes["sign"];
  /** For each collection of the game, those of the view whose policies have ever read it. */
  readonly #readers = new Map<Collection, Set<Collection>>();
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
    const eyes: Eyes = isSamePlace ? last.eyes : { ...this.viewer, scene, sign: this.#sign };
    const stale = new Set(isSamePlace ? differingCollections(last.game, game) : COLLECTION_NAMES);
    for (const name of [...stale]) for (const reader of this.#readers.get(name) ?? []) stale.add(reader);

    const view = { ...(last?.view ?? game) } as Record<Collection, Shown>;
    for (const name of stale) view[name] = this.#collection(name, game, eyes, last?.view[name] ?? NOTHING);
    this.#last = { game, eyes, view };
    return view as View;
  }

  #collection(name: Collection, game: Game, eyes: Eyes, previous: Shown): Shown {
    const { open, show, showAll } = POLICIES[name] as Policy<object>;
    const records: Shown = game[name];
    if (open === "everyone" || open === eyes.role) return records;
    if (!show && !showAll) return NOTHING;

    const watched = new Watched(game);
    const seen = watched as unknown as Game;
    const shown = showAll?.(eyes, seen) ?? showEach(records, (record) => show?.(record, eyes, seen) ?? null);
    for (const read of watched.read) this.#readers.set(read, (this.#readers.get(read) ?? new Set()).add(name));
    return isShallowEqual(shown, previous) ? previous : shown;
  }
}

function showEach(records: Shown, show: (record: object) => object | null): Shown {
  const shown: Record<string, object> = {};
  for (const key in records) {
    const record = show(records[key] as object);
    if (record) shown[key] = record;
  }
  return shown;
}

/** All that one viewer may know of a game. */
export const project = (game: Game, viewer: Viewer, sign: Eyes["sign"]): View =>
  new Projector(viewer, sign).project(game);
