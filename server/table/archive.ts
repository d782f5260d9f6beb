import { setImmediate as nextTurn } from "node:timers/promises";
import { changesBetween } from "../../shared/engine/changes.ts";
import type { Game, RecordOf } from "../../shared/engine/game.ts";
import { LEDGER_FORMAT, type Ledger } from "../../shared/protocol/ledger.ts";
import { CHRONICLE_PAGE, type ChroniclePage, type Footage, type ReplayFrame } from "../../shared/protocol/messages.ts";
import type { Reel } from "../../shared/rules/broadcast/records.ts";
import { chroniclePage } from "../store/chronicle.ts";
import { type GameVersion, versionAfter } from "../store/snapshots.ts";
import type { Store } from "../store/store.ts";
import { entriesThrough, type HistoryFilter, ReplayProjector } from "../views/history.ts";
import { type Keyed, signerOf } from "./links.ts";

/** The commands that one request for footage covers. */
const STRETCH = 60;
/** Live tables get a turn after this many commands have been read or projected. */
const SLICE = 10;

/** Reads one table's past for its viewers. */
export class Archive {
  readonly #store: Store;
  readonly #table: Keyed;

  constructor(store: Store, table: Keyed) {
    this.#store = store;
    this.#table = table;
  }

  page(
    filter: HistoryFilter,
    before: number = Number.MAX_SAFE_INTEGER,
    limit: number = CHRONICLE_PAGE,
  ): Promise<ChroniclePage> {
    return chroniclePage(this.#store.db, this.#table.id, filter, before, limit);
  }

  /** The table at a time, or as it was made if that time is earlier. */
  async versionAt(at: number): Promise<GameVersion> {
    const seq = await this.#store.journal.seqAt(this.#table.id, at);
    return this.#store.snapshots.load(this.#table.id, Math.max(1, seq));
  }

  /** The view at a time and the changes that follow it. A command that the viewer saw nothing of leaves no frame. */
  async footage(filter: HistoryFilter, at: number): Promise<Footage> {
    const from = Math.min(at, filter.until);
    let version = await this.versionAt(from);
    const projector = new ReplayProjector(filter.viewer, signerOf(this.#table));
    const start = projector.project(filter, version);
    const history = await this.page(filter, from + 1);
    const read = await this.#store.journal.read(this.#table.id, version.seq + 1, version.seq + STRETCH);
    const commits = read.filter((commit) => commit.at <= filter.until);

    const frames: ReplayFrame[] = [];
    let view = start;
    for (const [index, commit] of commits.entries()) {
      if (index % SLICE === 0) await nextTurn();
      version = versionAfter(version, [commit]);
      const next = projector.project(filter, version);
      const changes = changesBetween(view, next)
        .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
        .map(({ collection, key, after }) => ({ collection, key, after }));
      const news = entriesThrough(filter, commit.news);
      if (changes.length + news.length > 0) frames.push({ at: commit.at, changes, news });
      view = next;
    }
    return { at: from, view: start, history, frames, next: commits.length === STRETCH ? version.at : null };
  }

  async ledger(
    game: Pick<Game, "table">,
    { session, from, commitment }: Reel,
    end: NonNullable<Reel["end"]>,
  ): Promise<Ledger> {
    const { journal } = this.#store;
    const events: Ledger["events"] = [];
    const last = await journal.seqAt(this.#table.id, end.at - 1);
    for (let seq = (await journal.seqAt(this.#table.id, from - 1)) + 1; seq <= last; seq += 10 * SLICE) {
      await nextTurn();
      for (const { at, changes } of await journal.read(this.#table.id, seq, Math.min(last, seq + 10 * SLICE - 1))) {
        const draws = changes.find((change) => change.collection === "draws")?.after as RecordOf<"draws"> | undefined;
        events.push(...(draws?.latest ?? []).map((event) => ({ ...event, at })));
      }
    }
    const { seed, count, seal } = end;
    return { format: LEDGER_FORMAT, table: game.table.the.name, session, commitment, seed, count, seal, events };
  }
}
