import type { Game } from "../../../shared/engine/game.ts";
import type { Play } from "../../../shared/engine/play.ts";
import type { Outcome } from "../../../shared/engine/run.ts";
import { GM, SPECTATOR, type Viewer } from "../../../shared/engine/viewer.ts";
import type { Intent } from "../../../shared/game.ts";
import { COMMANDS } from "../../../shared/game.ts";
import { LocalTable } from "../../support/local-table.ts";
import { built } from "../rig/built.ts";

await built("shared/content/templates");
const { rowOf }: typeof import("../../../server/store/journal.ts") = await built("server/store/journal");
const { Projector }: typeof import("../../../server/views/project.ts") = await built("server/views/project");
const { changesBetween }: typeof import("../../../shared/engine/changes.ts") = await built("shared/engine/changes");
const { SERVER }: typeof import("../../../shared/engine/viewer.ts") = await built("shared/engine/viewer");
const { perform, rewind, run }: typeof import("../../../shared/game.ts") = await built("shared/game");

const UNDO_EVERY = 10;

const isWeek = (intent: Intent) => intent.type === "advanceTime" && intent.unit === "days" && intent.amount === 7;

/** Times what the server does for a command before the disk and the sockets: the rule, the journal's row, each view. */
export class Stopwatch {
  /** In milliseconds, by the type of command. */
  readonly times = new Map<string, number[]>();
  readonly #audiences = new WeakMap<LocalTable, Map<string | null, InstanceType<typeof Projector>>>();
  #count = 0;

  /** Times every command that any `LocalTable` accepts during some work. */
  watch(work: () => void) {
    const { arrange, refusal } = LocalTable.prototype;
    const stopwatch = this;
    LocalTable.prototype.refusal = function (sender, intent) {
      return stopwatch.#carryOut(this, sender, intent);
    };
    // A frozen record is read more slowly than the server's are.
    LocalTable.prototype.arrange = function <T>(change: (play: Play) => T) {
      let result!: T;
      this.game = perform(this.game, GM, this.world, (play) => {
        result = change(play);
      }).game;
      return result;
    };
    try {
      work();
    } finally {
      Object.assign(LocalTable.prototype, { arrange, refusal });
    }
    return this;
  }

  #audienceOf(table: LocalTable) {
    const audience = this.#audiences.get(table) ?? new Map();
    this.#audiences.set(table, audience);
    for (const viewer of [SPECTATOR, ...Object.values(table.game.seats).map(({ role, id }) => ({ role, seat: id }))]) {
      if (!audience.has(viewer.seat)) audience.set(viewer.seat, new Projector(viewer, () => ""));
      audience.get(viewer.seat).project(table.game);
    }
    return audience;
  }

  #carryOut(table: LocalTable, sender: Viewer, intent: Intent): string | null {
    const audience = this.#audienceOf(table);
    const commit = (name: string, start: number, { game, news }: { game: Game; news: Outcome["news"] }) => {
      const changes = changesBetween(table.game, game);
      rowOf("", { seq: 0, at: 0, id: "", seat: null, type: "", move: "step", label: "", changes, news });
      for (const context of audience.values()) context.project(game);
      const time = performance.now() - start;
      this.times
        .set(name, this.times.get(name) ?? [])
        .get(name)!
        .push(time);
      table.game = game;
      return { changes, news };
    };
    const view = audience.get(sender.seat)!.project(table.game);
    const start = performance.now();
    const outcome = run(table.game, view, COMMANDS[intent.type].by === "server" ? SERVER : sender, intent, table.world);
    if (!outcome.ok) return outcome.reason;
    const done = commit(isWeek(intent) ? "advanceTime, a week" : intent.type, start, outcome.value);
    table.news.push(...done.news);
    for (const direction of ++this.#count % UNDO_EVERY === 0 ? (["undo", "redo"] as const) : []) {
      commit(direction, performance.now(), rewind(table.game, direction, done, table.world));
    }
    return null;
  }
}
