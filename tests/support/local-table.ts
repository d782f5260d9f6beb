import { Projector } from "../../server/views/project.ts";
import { newTable } from "../../shared/content/templates.ts";
import { changesBetween } from "../../shared/engine/changes.ts";
import { type Addressed, entriesFor } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Play, World } from "../../shared/engine/play.ts";
import type { CreatureId, SceneId, SeatId } from "../../shared/engine/values.ts";
import { GM, type Sender, type Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, isUndoable, perform, rewind, run } from "../../shared/game.ts";
import { makeCreature } from "../../shared/rules/creatures/make.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";

/** Freezes what is new, so that a rule which mutates a record fails its test. */
function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) freeze(child);
  }
  return value;
}

/** A table with no server: the real commands and the real projection, on dice that the test may fix. */
export class LocalTable {
  game: Game;
  readonly news: Addressed[] = [];
  readonly #faces: number[] = [];
  readonly #steps: Parameters<typeof rewind>[2][] = [];
  readonly #projectors = new Map<string | null, Projector>();
  readonly world: World;

  /** With a `seed`, dice come from the real generator. With none, each die must be fixed with `dice`. */
  constructor(template: Parameters<typeof newTable>[1] = "blank", seed?: number) {
    let count = 0;
    const random = (length: number) => `${seed ?? ""}x${++count}`.padStart(length, "0");
    const face = () => {
      const next = this.#faces.shift();
      if (next === undefined) throw new Error("A die was rolled that the test did not fix");
      return next;
    };
    this.game = freeze(newTable("Test", template, { now: 0, random }).game);
    this.world = { now: 0, random, face: seed === undefined ? face : undefined };
  }

  get scene() {
    return this.game.spotlight.the.scene as SceneId;
  }

  dice(...faces: number[]) {
    this.#faces.push(...faces);
    return this;
  }

  /** Sets the stage directly, with no command. */
  arrange<T>(work: (play: Play) => T): T {
    let result!: T;
    const play = perform(this.game, GM, this.world, (started) => {
      result = work(started);
    });
    this.game = freeze(play.game);
    this.news.push(...play.news);
    return result;
  }

  /** Puts a feral Ghoul, or whatever is given, in the current scene. */
  creature(name: string, given: Partial<Creature> = {}): CreatureId {
    return this.arrange((play) => {
      const id = play.newId<CreatureId>("c");
      const ghoul = { kind: "feral", nature: "ghoul", icon: "gi:spectre", side: "ghouls", maxEndurance: 5 } as const;
      play.put("creatures", makeCreature({ id, name, scene: this.scene, ...ghoul, ...given }));
      return id;
    });
  }

  player(name: string, ...owns: CreatureId[]): Sender {
    return this.arrange((play) => {
      const id = play.newId<SeatId>("s");
      play.put("seats", { id, role: "player", name, knocking: false, away: false, owns, borrows: [] });
      return { role: "player", seat: id };
    });
  }

  view(viewer: Viewer) {
    if (!this.#projectors.has(viewer.seat)) this.#projectors.set(viewer.seat, new Projector(viewer, () => "signed"));
    return this.#projectors.get(viewer.seat)!.project(this.game);
  }

  entries(viewer: Viewer = GM) {
    return entriesFor(this.news, viewer);
  }

  /** Everything that a viewer has been sent, as text to search for a secret. */
  known(viewer: Viewer) {
    return JSON.stringify([this.view(viewer), this.entries(viewer)]);
  }

  /** Returns the reason when the command is refused, and null when it is carried out. */
  refusal(sender: Viewer, intent: Intent): string | null {
    const outcome = run(this.game, this.view(sender), sender, intent, this.world);
    if (!outcome.ok) return outcome.reason;
    const { game, news, isDeed } = outcome.value;
    const changes = changesBetween(this.game, game);
    if (isDeed || changes.some(isUndoable)) this.#steps.push({ changes, news });
    this.game = freeze(game);
    this.news.push(...news);
    return null;
  }

  send(sender: Viewer, intent: Intent) {
    const reason = this.refusal(sender, intent);
    if (reason !== null) throw new Error(`${intent.type} was refused: ${reason}`);
    return this;
  }

  gm(intent: Intent) {
    return this.send(GM, intent);
  }

  /** Lets go of the chronicle and the undo stack, for a long run. */
  forget() {
    this.news.length = 0;
    this.#steps.length = 0;
  }

  undo() {
    const { game, news } = rewind(this.game, "undo", this.#steps.pop()!, this.world);
    this.game = freeze(game);
    this.news.push(...news);
    return this;
  }
}
