import type { Addressed, Entry } from "../../shared/engine/chronicle.ts";
import type { Game, View } from "../../shared/engine/game.ts";
import { SPECTATOR } from "../../shared/engine/viewer.ts";
import { CHRONICLE_PAGE, type ChroniclePage } from "../../shared/protocol/messages.ts";
import { isDark, isDropped } from "../../shared/rules/broadcast/on-air.ts";
import type { Commit } from "../store/journal.ts";
import type { TableRow } from "../store/schema.ts";
import { type GameVersion, versionAfter } from "../store/snapshots.ts";
import type { Store } from "../store/store.ts";
import {
  BLANK,
  type Controls,
  entriesThrough,
  type HistoryFilter,
  historyFilterOf,
  ReplayProjector,
} from "../views/history.ts";
import { Archive } from "./archive.ts";
import { signerOf } from "./links.ts";

/** Each commit is published here once it is stored. */
export const commitChannel = (table: string): string => `commit:${table}`;

/** All that spectators can learn from the dark is that something they saw was undone, and undo reaches back only so far. */
const READ_INTO_THE_DARK = 500;

const controlsOf = ({ broadcast, care, links, reels, gameSession, arrivals }: Game): Controls => ({
  broadcast,
  care,
  links,
  reels,
  gameSession,
  arrivals,
});

/** Tails a table's journal for spectators. The GM's controls act at once; all else airs after the delay. */
export class Feed {
  readonly archive: Archive;
  controls: Controls;
  view: View = BLANK;
  #recent: { entries: Entry[]; more: boolean } = { entries: [], more: false };
  readonly #store: Store;
  readonly #table: TableRow;
  readonly #isDelayed: boolean;
  readonly #projector: ReplayProjector;
  #aired: GameVersion;
  readonly #unaired: { version: GameVersion; news: readonly Addressed[] }[] = [];
  #heard: GameVersion;

  private constructor(store: Store, table: TableRow, latest: GameVersion, isDelayed: boolean) {
    this.#store = store;
    this.#table = table;
    this.#isDelayed = isDelayed;
    this.#projector = new ReplayProjector(SPECTATOR, signerOf(table));
    this.archive = new Archive(store, table);
    this.controls = controlsOf(latest.game);
    this.#aired = latest;
    this.#heard = latest;
  }

  static async open(store: Store, table: TableRow, isDelayed: boolean): Promise<Feed> {
    const latest = await store.latest(table);
    const feed = new Feed(store, table, latest, isDelayed);
    const filter = feed.filter();
    if (filter.until < latest.at) {
      const { darkSince } = latest.game.broadcast.the;
      const lit = darkSince === null ? latest.seq : await store.journal.seqAt(table.id, darkSince);
      feed.#aired = await feed.archive.versionAt(filter.until);
      feed.#heard = feed.#aired;
      const last = Math.min(latest.seq, lit + READ_INTO_THE_DARK);
      for await (const commit of store.journal.follow(table.id, feed.#aired.seq + 1, last)) feed.#queue(commit);
      feed.#heard = latest;
    }
    const { entries, more } = await feed.archive.page(filter, feed.#aired.at + 1);
    feed.#recent = { entries: [...entries], more };
    return feed;
  }

  /** Of the latest commit that it has heard. */
  get seq(): number {
    return this.#heard.seq;
  }

  filter(isReplay = false): HistoryFilter {
    return historyFilterOf(this.controls, SPECTATOR, { isDelayed: this.#isDelayed, isReplay });
  }

  /** Returns false if an earlier commit is missing, and `catchUp` must fetch it. */
  hear(commit: Commit): boolean {
    if (commit.seq !== this.#heard.seq + 1) return commit.seq <= this.#heard.seq;
    this.#queue(commit);
    const isSteered = commit.changes.some(({ collection }) => collection in this.controls);
    if (isSteered) this.controls = controlsOf(this.#heard.game);
    return true;
  }

  /** One dark moment looks like another, so a table that plays on unwatched leaves nothing waiting. */
  #queue(commit: Commit): void {
    const wasDark = isDark(this.#heard.game);
    const version = versionAfter(this.#heard, [commit]);
    this.#heard = version;
    const news = commit.news.filter(({ to }) => to.includes("watchers"));
    if (news.length > 0 || !wasDark || !isDark(version.game)) this.#unaired.push({ version, news });
  }

  async catchUp(): Promise<void> {
    const commits = this.#store.journal.follow(this.#table.id, this.#heard.seq + 1, Number.MAX_SAFE_INTEGER);
    for await (const commit of commits) this.hear(commit);
  }

  /** Milliseconds until the next commit may air, or null if none waits or the table is dark. */
  dueIn(): number | null {
    const [first] = this.#unaired;
    return first && !isDark(this.controls) ? Math.max(0, first.version.at - this.filter().until) : null;
  }

  /** Airs what is due, and returns its entries. */
  advance(): Entry[] {
    const filter = this.filter();
    const news: Entry[] = [];
    for (let next = this.#unaired[0]; next && next.version.at <= filter.until; next = this.#unaired[0]) {
      this.#unaired.shift();
      this.#aired = next.version;
      for (const entry of entriesThrough(filter, next.news)) news.push(entry);
    }
    this.view = isDark(this.controls) ? BLANK : this.#projector.project(filter, this.#aired);
    for (const entry of news) if (!entry.quiet) this.#recent.entries.push(entry);
    if (this.#recent.entries.length > 1.5 * CHRONICLE_PAGE) this.latestPage();
    return news;
  }

  /** Of what has aired, for those who join. All that is older is forgotten. */
  latestPage(): ChroniclePage {
    const { entries: all, more } = this.#recent;
    // Paging goes by time, so the entries of one command stay together.
    const oldest = all.at(-CHRONICLE_PAGE)?.at ?? 0;
    const latest = all.filter((entry) => entry.at >= oldest);
    // An overlay has no delay, and so has aired what the GM dropped afterwards.
    const entries = latest.filter(
      ({ kind, at }) => kind === "struck" || !isDropped(this.controls.broadcast.the.drops, at),
    );
    this.#recent = { entries, more: more || latest.length < all.length };
    return { ...this.#recent, entries: [...entries] };
  }
}
