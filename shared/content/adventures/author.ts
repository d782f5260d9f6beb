import { type Adventure, adventureOf, type Cover, cover } from "../../adventures/adventure.ts";
import { eachDifference } from "../../engine/changes.ts";
import type { Game, KeyOf, Plural, Records } from "../../engine/game.ts";
import type { World } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { SERVER } from "../../engine/viewer.ts";
import { emptyGame, type Intent, type IntentOf, run } from "../../game.ts";
import { drawPlan, type Plan } from "../../map/generator/plan.ts";
import { layoutOf } from "../../map/terrain.ts";

const PAUSE = Symbol("pause");
const BARE = emptyGame();

/**
 * A GM at a scratch table, who has the page's commands and nothing else. A refusal is thrown. A script may be broken
 * off and run again from the top, and then gets the answers that it got before, so it must do nothing else.
 */
export class Author {
  game = BARE;
  readonly #after: Game[];
  readonly #mustPause: () => boolean;
  #steps = 0;
  #hasWorked = false;

  /** `after` is the game after each step so far. */
  constructor(after: Game[], mustPause: () => boolean) {
    this.#after = after;
    this.#mustPause = mustPause;
  }

  #step(intentFor: (world: World) => Intent): void {
    const step = this.#steps++;
    if (step === this.#after.length) {
      if (this.#hasWorked && this.#mustPause()) throw PAUSE;
      this.#hasWorked = true;
      let count = step * 10_000;
      const world: World = { now: 0, random: (length) => String(++count).padStart(length, "0"), face: () => 1 };
      const intent = intentFor(world);
      const outcome = run(this.game, this.game, SERVER, intent, world);
      if (!outcome.ok) throw new Error(`${outcome.reason} ${JSON.stringify(intent).slice(0, 300)}`);
      this.#after.push(outcome.value.game);
    }
    this.game = this.#after[step] as Game;
  }

  #madeBy<C extends Plural>(collection: C, intentFor: (world: World) => Intent): KeyOf<C>[] {
    const before: Records = this.game;
    this.#step(intentFor);
    const made: string[] = [];
    eachDifference(before[collection], (this.game as Records)[collection], (key, was) => was || made.push(key));
    return made as KeyOf<C>[];
  }

  do(...intents: Intent[]): void {
    for (const intent of intents) this.#step(() => intent);
  }

  /** Sends a command, and returns the ids that it added to a collection. */
  makeAll<C extends Plural>(collection: C, intent: Intent): KeyOf<C>[] {
    return this.#madeBy(collection, () => intent);
  }

  make<C extends Plural>(collection: C, intent: Intent): KeyOf<C> {
    const [id] = this.makeAll(collection, intent);
    if (!id) throw new Error(`${intent.type} added nothing to ${collection}.`);
    return id;
  }

  /** A scene with no map. */
  stage(name: string, backdrop: IntentOf<"createScene">["backdrop"]): SceneId {
    return this.make("scenes", { type: "createScene", name, backdrop });
  }

  /** A scene whose map is written in letters, as if it were imported. `cellsOf` finds its places. */
  map(plan: Plan): SceneId {
    const [scene] = this.#madeBy("scenes", ({ random }) => ({
      type: "placeImportedMap",
      scene: `n_${random(10)}` as SceneId,
      ...{ name: plan.name, layout: layoutOf(drawPlan(plan)), tiles: [], original: null },
    }));
    return scene as SceneId;
  }

  /** One creature on each of the cells. */
  place(kind: string, scene: SceneId, cells: readonly Cell[], hidden = false): CreatureId[] {
    return cells.map((at) => this.make("creatures", { type: "placeCreatures", kind, scene, at, hidden }));
  }
}

/** The cells of a map that bear any of some letters, row by row. */
export const cellsOf = ({ rows }: Pick<Plan, "rows">, letters: string): Cell[] =>
  rows.split("\n").flatMap((row, y) => [...row].flatMap((letter, x) => (letters.includes(letter) ? { x, y } : [])));

export interface ReadyAdventure extends Cover {
  /** Its name in links and in the API. */
  readonly id: string;
  make(): Adventure;
  /** Works on it until it is made, or else must pause. The next call goes on from there. */
  makeUntil(mustPause: () => boolean): Adventure | null;
}

/** `write` prepares the scenes, and returns the first. Every scene that it makes is in the adventure, in the order made. */
export function readyAdventure(id: string, about: Cover, write: (gm: Author) => SceneId): ReadyAdventure {
  const after: Game[] = [];
  let made: Adventure | null = null;
  function makeUntil(mustPause: () => boolean): Adventure | null {
    if (made) return made;
    try {
      const gm = new Author(after, mustPause);
      const first = write(gm);
      const scenes = [...new Set([...gm.game.sceneOrder.the.scenes, ...Object.keys(gm.game.scenes)])] as SceneId[];
      made = adventureOf(gm.game, scenes, { ...cover.parse(about), first });
      after.length = 0;
    } catch (thrown) {
      if (thrown !== PAUSE) throw thrown;
    }
    return made;
  }
  return { id, ...about, makeUntil, make: () => makeUntil(() => false) as Adventure };
}
