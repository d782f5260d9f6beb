import { changesBetween } from "../../shared/engine/changes.ts";
import type { Game, RecordOf, View } from "../../shared/engine/game.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { type Ledger, ledgerOf } from "../../shared/protocol/ledger.ts";
import { CHRONICLE_PAGE, type ChroniclePage, type Footage, type ReplayFrame } from "../../shared/protocol/messages.ts";
import type { Reel, Span } from "../../shared/rules/broadcast/records.ts";
import { nextSlice } from "../pace.ts";
import { chroniclePage } from "../store/chronicle.ts";
import { darkSpans } from "../store/dark-spans.ts";
import type { GameVersion } from "../store/snapshots.ts";
import type { Store } from "../store/store.ts";
import { entriesThrough, type HistoryFilter, ReplayProjector } from "../views/history.ts";
import { creaturesNamedIn, sceneShownIn, sentOf } from "../views/one-map.ts";
import { type Keyed, signerOf } from "./links.ts";

/** The commands that one request for footage covers. */
const STRETCH = 60;
/** The dice of ten times this many commands are read at once. */
const SLICE = 10;

/** Reads one table's past for its viewers. */
export class Archive {
  readonly #store: Store;
  readonly #table: Keyed;
  #dark: { readonly until: number; readonly spans: Promise<Span[]> } | null = null;

  constructor(store: Store, table: Keyed) {
    this.#store = store;
    this.#table = table;
  }

  /** Format 1 did not mark what was told off the air, so a spectator who reads as the GM does is kept from it by time. */
  async #withoutDark(filter: HistoryFilter): Promise<HistoryFilter> {
    const { viewer, bareUntil: until, drops } = filter;
    if (viewer.role !== "spectator" || until < 0) return filter;
    if (this.#dark?.until !== until) this.#dark = { until, spans: darkSpans(this.#store, this.#table.id, until) };
    try {
      return { ...filter, drops: [...drops, ...(await this.#dark.spans)] };
    } catch (error) {
      this.#dark = null;
      throw error;
    }
  }

  async page(
    filter: HistoryFilter,
    before: number = Number.MAX_SAFE_INTEGER,
    limit: number = CHRONICLE_PAGE,
  ): Promise<ChroniclePage> {
    return chroniclePage(this.#store.db, this.#table.id, await this.#withoutDark(filter), before, limit);
  }

  /** The last commit by a time, or the first if that time is earlier. */
  async #seqAt(at: number): Promise<number> {
    return Math.max(1, await this.#store.journal.seqAt(this.#table.id, at));
  }

  async versionAt(at: number): Promise<GameVersion> {
    return this.#store.snapshots.load(this.#table.id, await this.#seqAt(at));
  }

  /**
   * The view at a time and the changes that follow it. A command that the viewer saw nothing of leaves no frame.
   * Only the maps that it shows are read: that of the `chosen` scene, which is for the GM, or else the viewer's own.
   * So is any scene whose pack another record points into, since a view may depend on that creature.
   */
  async footage(filter: HistoryFilter, at: number, chosen: SceneId | null = null): Promise<Footage> {
    const { journal, snapshots } = this.#store;
    const from = Math.min(at, filter.until);
    const seq = await this.#seqAt(from);
    const forNews = await this.#withoutDark(filter);
    return snapshots.read(this.#table.id, seq, async (past) => {
      const projector = new ReplayProjector(filter.viewer, signerOf(this.#table));
      const look = async (): Promise<View> => {
        await past.open(past.scenesHolding(creaturesNamedIn(past.version.game)));
        const scene = sceneShownIn(projector.project(filter, past.version), chosen);
        await past.open(scene ? [scene] : []);
        await nextSlice();
        return sentOf(projector.project(filter, past.version), scene);
      };
      const start = await look();
      const history = await this.page(filter, from + 1);
      const frames: ReplayFrame[] = [];
      let view = start;
      for await (const commit of journal.follow(this.#table.id, seq + 1, seq + STRETCH)) {
        if (commit.at > filter.until) break;
        past.advance(commit);
        const next = await look();
        const changes = changesBetween(view, next)
          .filter(({ before, after }) => !before || !after || JSON.stringify(before) !== JSON.stringify(after))
          .map(({ collection, key, after }) => ({ collection, key, after }));
        const news = entriesThrough(forNews, commit.news);
        if (changes.length + news.length > 0) frames.push({ at: commit.at, changes, news });
        view = next;
      }
      const { version } = past;
      return { at: from, view: start, history, frames, next: version.seq === seq + STRETCH ? version.at : null };
    });
  }

  async ledger(game: Pick<Game, "table">, reel: Reel, end: NonNullable<Reel["end"]>): Promise<Ledger> {
    const { journal } = this.#store;
    const events: Ledger["events"] = [];
    const last = await journal.seqAt(this.#table.id, end.at - 1);
    for (let seq = (await journal.seqAt(this.#table.id, reel.from - 1)) + 1; seq <= last; seq += 10 * SLICE) {
      await nextSlice();
      for (const { at, changes } of await journal.read(this.#table.id, seq, Math.min(last, seq + 10 * SLICE - 1))) {
        const draws = changes.find((change) => change.collection === "draws")?.after as RecordOf<"draws"> | undefined;
        events.push(...(draws?.latest ?? []).map((event) => ({ ...event, at })));
      }
    }
    return ledgerOf(game.table.the.name, reel, end, events);
  }
}
