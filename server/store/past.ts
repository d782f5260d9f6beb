import { applyChanges, type Change, changesBetween } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { type History, historyAfter } from "../../shared/engine/history.ts";
import { narrowedTo, PER_SCENE, type Placed, withSceneOf } from "../../shared/engine/per-scene.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import type { Commit } from "./journal.ts";

/** A table just after one commit. */
export interface GameVersion {
  readonly seq: number;
  readonly at: number;
  readonly game: Game;
  readonly history: History;
}

/** The latest change to each record. */
type Pending = Map<string, Change>;

const note = (pending: Pending, change: Change): unknown => pending.set(`${change.collection} ${change.key}`, change);

/** A stored table at some commit. A scene's map is missing from it, and costs nothing, until it is asked for. */
export class Past {
  #version: GameVersion;
  readonly #pending: Pending = new Map();
  readonly #shelved = new Map<SceneId, Pending>();
  readonly #opened = new Set<SceneId>();
  readonly #fetch: (scene: SceneId) => Promise<Game>;

  /** `fetch` gives a game with a scene's map as it was at `start`, for each of the `stored` scenes. */
  constructor(start: GameVersion, stored: readonly SceneId[], fetch: (scene: SceneId) => Promise<Game>) {
    const game = narrowedTo(start.game, null);
    this.#version = { ...start, game };
    this.#fetch = fetch;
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

  #take(change: Change): void {
    if (!PER_SCENE.has(change.collection)) {
      note(this.#pending, change);
      return;
    }
    const [from, to] = [(change.before as Placed | null)?.scene, (change.after as Placed | null)?.scene];
    if (from && from !== to) note(this.#pendingIn(from), { ...change, after: null });
    if (to) note(this.#pendingIn(to), change);
  }

  #pendingIn(scene: SceneId): Pending {
    if (this.#opened.has(scene)) return this.#pending;
    const pending = this.#shelved.get(scene) ?? new Map();
    this.#shelved.set(scene, pending);
    return pending;
  }
}
