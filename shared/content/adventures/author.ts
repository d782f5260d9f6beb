import { type Adventure, adventureOf, type Cover, cover } from "../../adventures/adventure.ts";
import { eachDifference } from "../../engine/changes.ts";
import type { Game, KeyOf, Plural, Records } from "../../engine/game.ts";
import type { World } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { SERVER } from "../../engine/viewer.ts";
import { emptyGame, type Intent, type IntentOf, run } from "../../game.ts";
import { drawPlan, type Plan } from "../../map/generator/plan.ts";
import { layoutOf } from "../../map/terrain.ts";

/** A GM at a scratch table, who has the page's commands and nothing else. A refusal is thrown. */
export class Author {
  game: Game = emptyGame();
  #count = 0;
  readonly #world: World = { now: 0, random: (length) => String(++this.#count).padStart(length, "0"), face: () => 1 };

  do(...intents: Intent[]): void {
    for (const intent of intents) {
      const outcome = run(this.game, this.game, SERVER, intent, this.#world);
      if (!outcome.ok)
        throw new Error(`${intent.type} was refused: ${outcome.reason} ${JSON.stringify(intent).slice(0, 300)}`);
      this.game = outcome.value.game;
    }
  }

  /** Sends a command, and returns the ids that it added to a collection. */
  makeAll<C extends Plural>(collection: C, intent: Intent): KeyOf<C>[] {
    const before: Records = this.game;
    this.do(intent);
    const made: string[] = [];
    eachDifference(before[collection], (this.game as Records)[collection], (key, was) => was || made.push(key));
    return made as KeyOf<C>[];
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
    const [scene, layout] = [`n_${this.#world.random(10)}` as SceneId, layoutOf(drawPlan(plan))];
    return this.make("scenes", { type: "placeImportedMap", scene, name: plan.name, layout, tiles: [], original: null });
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
  /** Set by the first `make`, or by a server that has had it made in another thread. */
  made: Adventure | null;
  make(): Adventure;
}

/** `write` prepares the scenes, and returns the first. Every scene that it makes is in the adventure, in the order made. */
export function readyAdventure(id: string, about: Cover, write: (gm: Author) => SceneId): ReadyAdventure {
  return {
    id,
    ...about,
    made: null,
    make() {
      if (this.made) return this.made;
      const gm = new Author();
      const first = write(gm);
      const scenes = [...new Set([...gm.game.sceneOrder.the.scenes, ...Object.keys(gm.game.scenes)])] as SceneId[];
      this.made = adventureOf(gm.game, scenes, { ...cover.parse(about), first });
      return this.made;
    },
  };
}
