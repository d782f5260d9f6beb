import { setImmediate as breathe } from "node:timers/promises";
import { type Change, changesBetween } from "../../shared/engine/changes.ts";
import { type Addressed, reaches } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { tableName } from "../../shared/rules/table/records.ts";
import { BATCH, batchesIn } from "../picture-address.ts";
import type { Commit } from "../store/journal.ts";
import type { TableRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { isOpenToGm } from "../views/policies.ts";
import { base64Of } from "./lines.ts";

export const TABLE_FILE = "ossuary-table";
const COMMITS_AT_ONCE = 100;

/** All that the GM may see or has prepared, and the open dice's chain, which past sessions' proofs need and which holds no seed. */
function isExported({ collection, before, after }: Change): boolean {
  if (collection === "privateNotes") return ((after ?? before) as { author: string }).author === GM.seat;
  return collection === "draws" || collection === "asPrepared" || isOpenToGm(collection);
}

/** What players were told of something that the GM was told of too is no secret from the GM. A whisper is. */
const exportedNews = (news: readonly Addressed[]): readonly Addressed[] =>
  news.some(({ to }) => reaches(to, GM)) ? news : [];

function* commitLine({ at, type, move, label, ...commit }: Omit<Commit, "seq" | "id" | "seat">): Iterable<object> {
  const changes = commit.changes.filter(isExported).map(({ collection, key, after }) => ({ collection, key, after }));
  const news = exportedNews(commit.news);
  // A whisper leaves no line at all, which would tell when it was made.
  if (move !== "aside" || changes.length + news.length > 0)
    yield { line: "commit", at, type, move, label, changes, news };
}

/** The pictures of some uploads. What a crash left of any other is in the store until it is swept. */
async function* blobLines(store: Store, table: string, batches: ReadonlySet<string>): AsyncIterable<object> {
  for (const name of await store.blobs.names(table)) {
    const [batch] = BATCH.exec(name) ?? [];
    if (batch && !batches.has(batch)) continue;
    const bytes = await store.blobs.get(table, name);
    if (bytes) yield { line: "blob", name, bytes: base64Of(bytes) };
    await breathe();
  }
}

const headOf = ({ id }: TableRow): object => ({ file: TABLE_FILE, format: FORMAT, table: id });

/** A table with its whole past, so that replays, undo and save points come along. */
export async function* exportTable(store: Store, table: TableRow): AsyncIterable<object> {
  yield headOf(table);
  const named = new Set<string>();
  for (let seq = 1; seq <= table.seq; seq += COMMITS_AT_ONCE) {
    const last = Math.min(table.seq, seq + COMMITS_AT_ONCE - 1);
    for (const commit of await store.journal.read(table.id, seq, last)) {
      for (const batch of batchesIn(commit.changes)) named.add(batch);
      yield* commitLine(commit);
    }
    await breathe();
  }
  yield* blobLines(store, table.id, named);
  yield { line: "end" };
}

const COPY_MARK = " (copy)";

/** A table as it stands, with no past, and only the pictures that it uses. */
export async function* exportPresent(store: Store, table: TableRow, now: Game): AsyncIterable<object> {
  yield headOf(table);
  const name = tableName.parse(table.name.slice(0, 60 - COPY_MARK.length) + COPY_MARK);
  const game: Game = { ...now, reels: {}, table: { the: { ...now.table.the, name, savePoints: [] } } };
  const changes = changesBetween(NO_RECORDS, game);
  yield* commitLine({ at: Date.now(), type: "create", move: "aside", label: "", changes, news: [] });
  yield* blobLines(store, table.id, new Set(batchesIn(game)));
  yield { line: "end" };
}
