import { applyChanges, type Change, changesBetween } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { type History, historyAfter } from "../../shared/engine/history.ts";
import type { Home } from "../../shared/engine/joint.ts";
import { HOMES, narrowedTo, withSceneOf } from "../../shared/engine/per-scene.ts";
import type { CreatureId, SceneId } from "../../shared/engine/values.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import type { Commit } from "./journal.ts";

/** A table just after one commit. */
export interface GameVersion {
  readonly seq: number;
  readonly at: number;
  readonly game: Game;
  readonly history: History;
}

/** For each scene, the ids of the creatures in its part, each followed by a comma. */
export type Rosters = Readonly<Record<SceneId, string>>;

/** The latest change to each record. */
type Pending = Map<string, Change>;

const note = (pending: Pending, change: Change): unknown => pending.set(`${change.collection} ${change.key}`, change);

/** A stored table at some commit. A scene's map and pack are missing from it, and cost nothing, until asked for. */
export class Past {
  #version: GameVersion;
  readonly #pending: Pending = new Map();
  readonly #shelved = new Map<SceneId, Pending>();
  readonly #opened = new Set<SceneId>();
  readonly #fetch: (scene: SceneId) => Promise<Game>;
  readonly #rosters: Rosters;
  readonly #firstHomes = new Map<CreatureId, SceneId | undefined>();

  /** `fetch` gives a game with a scene's map as it was at `start`, for each of the `stored` scenes. */
  constructor(
    start: GameVersion,
    stored: readonly SceneId[],
    rosters: Rosters,
    fetch: (scene: SceneId) => Promise<Game>,
  ) {
    const game = narrowedTo(start.game, null);
    this.#version = { ...start, game };
    this.#fetch = fetch;
    this.#rosters = rosters;
    for (const scene of stored) this.#shelved.set(scene, new Map());
    // A snapshot of format 1 holds its maps itself.
    for (const change of changesBetween(game, start.game)) this.#take(change);
  }

  get version(): GameVersion {
    if (this.#pending.size > 0) {
      this.#version = { ...this.#version, game: applyChanges(this.#version.game, [...this.#pending.values()]) };
      this.#pending.clear();
    }
    return this.#version;
  }

  advance({ seq, at, move, label, changes }: Commit): void {
    const { game, history } = this.#version;
    this.#version = { seq, at, game, history: historyAfter(history, move, { seq, label }) };
    for (const change of changes) this.#take(change);
  }

  /** Reads some scenes' maps, or all of them. They are kept up to date from then on. */
  async open(scenes: readonly SceneId[] = [...this.#shelved.keys()]): Promise<void> {
    for (const scene of scenes) {
      if (this.#opened.has(scene)) continue;
      const changes = this.#shelved.get(scene);
      const map = changes ? applyChanges(await this.#fetch(scene), [...changes.values()]) : NO_RECORDS;
      this.#version = { ...this.version, game: withSceneOf(this.version.game, map, scene) };
      this.#shelved.delete(scene);
      this.#opened.add(scene);
    }
  }

  /** The scenes that have yet to be read for these creatures to be there. */
  scenesHolding(ids: Iterable<CreatureId>): SceneId[] {
    const { creatures } = this.version.game;
    const scenes: SceneId[] = [];
    for (const id of ids) {
      if (creatures[id]) continue;
      for (const [scene, pending] of this.#shelved) {
        const change = pending.get(`creatures ${id}`);
        if (change ? change.after : this.#firstHomeOf(id) === scene) scenes.push(scene);
      }
    }
    return scenes;
  }

  #firstHomeOf(id: CreatureId): SceneId | undefined {
    if (!this.#firstHomes.has(id)) {
      const found = Object.entries(this.#rosters).find(([, roster]) => roster.includes(`${id},`));
      this.#firstHomes.set(id, found?.[0] as SceneId | undefined);
    }
    return this.#firstHomes.get(id);
  }

  #take(change: Change): void {
    const homeOf = HOMES.get(change.collection);
    if (!homeOf) {
      note(this.#pending, change);
      return;
    }
    const [from, to] = [change.before, change.after].map((record) => (record ? homeOf(record) : undefined));
    if (from !== undefined && from !== to) note(this.#pendingIn(from), { ...change, after: null });
    if (to !== undefined) note(this.#pendingIn(to), change);
  }

  #pendingIn(scene: Home): Pending {
    if (scene === null || this.#opened.has(scene)) return this.#pending;
    const pending = this.#shelved.get(scene) ?? new Map();
    this.#shelved.set(scene, pending);
    return pending;
  }
}
