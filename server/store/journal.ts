import { CompiledQuery, type DatabaseConnection } from "kysely";
import { type Change, eachDifference } from "../../shared/engine/changes.ts";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import type { Move } from "../../shared/engine/history.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { DAMAGED } from "../../shared/protocol/http.ts";
import { nextSlice } from "../pace.ts";
import { Budgets } from "./budgets.ts";
import type { Database } from "./database.ts";
import type { JournalRow } from "./schema.ts";
import { upgraderFrom } from "./upgrader.ts";

/** One command, as it is stored. */
export interface Commit {
  readonly seq: number;
  readonly at: number;
  readonly id: string;
  readonly seat: string | null;
  readonly type: string;
  readonly move: Move;
  readonly label: string;
  readonly changes: readonly Change[];
  readonly news: readonly Addressed[];
}

/** The right to write to one table. */
export interface Lease {
  readonly table: string;
  readonly epoch: number;
}

/** Another room has opened the table since this lease was given. */
export class Fenced extends Error {}

/** A record keeps its fields for life, so of `before` only those that differ from `after` need to be stored. */
function abridged(change: Change): Change {
  const { collection, key, before, after } = change;
  if (!before || !after) return change;
  const was: Record<string, unknown> = {};
  eachDifference(before as typeof was, after as typeof was, (field, value) => {
    was[field] = value;
  });
  return { collection, key, before: was, after };
}

const unabridged = (change: Change): Change =>
  change.before && change.after ? { ...change, before: { ...change.after, ...change.before } } : change;

function readersIn(news: readonly Addressed[]): string {
  let readers = " ";
  for (const { to, entry } of news) {
    if (!entry.quiet) for (const reader of to) if (!readers.includes(` ${reader} `)) readers += `${reader} `;
  }
  return readers;
}

export function rowOf(table: string, commit: Commit): JournalRow {
  return {
    table_id: table,
    seq: commit.seq,
    at: commit.at,
    format: FORMAT,
    command_id: commit.id,
    seat: commit.seat,
    type: commit.type,
    move: commit.move,
    label: commit.label,
    readers: readersIn(commit.news),
    news: JSON.stringify(commit.news),
    changes: JSON.stringify(commit.changes.map(abridged)),
  };
}

/** A row's short columns and its places in the indexes take about this much. */
const ROW_BYTES = 250;

/** In bytes as they are stored, of which a letter may take four. */
export const sizeOf = ({ changes, news }: JournalRow): number =>
  Buffer.byteLength(changes) + Buffer.byteLength(news) + ROW_BYTES;

function commitOf({ seq, at, command_id: id, seat, type, move, label, ...row }: JournalRow): Commit {
  const upgrader = upgraderFrom(row.format);
  const stored = (JSON.parse(row.changes) as Change[]).map(unabridged);
  const changes = seq === 1 ? upgrader.firstChanges(stored) : upgrader.changes(stored);
  return { seq, at, id, seat, type, move, label, changes, news: upgrader.news(JSON.parse(row.news)) };
}

/** The store answered, but what it holds of one table makes no game. */
export class Damaged extends Error {
  constructor(cause: unknown) {
    super(DAMAGED, { cause });
  }
}

/** Runs some work on what was read from the store, whose failure says nothing against the store itself. */
export function orDamaged<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Damaged(error);
  }
}

/** Each may lay a map of 100 kB. */
const COMMITS_A_SLICE = 10;

class Repeated extends Error {}

const [BEGIN, COMMIT, ROLLBACK] = [
  CompiledQuery.raw("begin"),
  CompiledQuery.raw("commit"),
  CompiledQuery.raw("rollback"),
];

const given = ({ sql, query, queryId }: CompiledQuery, parameters: unknown[]): CompiledQuery => ({
  sql,
  query,
  queryId,
  parameters,
});

interface Append {
  readonly lease: Lease;
  readonly row: JournalRow;
  readonly tableName: string;
  resolve(isNew: boolean): void;
  reject(error: unknown): void;
}

export class Journal {
  readonly budgets = new Budgets();
  readonly #db: Database;
  readonly #waiting: Append[] = [];
  // Every command runs these two, so their text is built once.
  readonly #fence: CompiledQuery;
  #insert: CompiledQuery | undefined;

  constructor(db: Database) {
    this.#db = db;
    this.#fence = db
      .updateTable("tables")
      .set((row) => ({ seq: 0, played_at: 0, name: "", bytes: row("bytes", "+", 0) }))
      .where("id", "=", "")
      .where("epoch", "=", 0)
      .compile();
  }

  /**
   * Resolves once the row is on disk, or with false if its command was stored before. Commands that arrive together,
   * as they do whenever the disk is behind, share one transaction and one sync.
   */
  append(lease: Lease, row: JournalRow, tableName: string): Promise<boolean> {
    if (row.seat) this.budgets.spend(lease.table, row.seat, sizeOf(row));
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ lease, row, tableName, resolve, reject }) > 1) return;
      // In one order, so that two processes never wait for each other's rows.
      setImmediate(() =>
        this.#commit(this.#waiting.splice(0).sort((a, b) => (a.lease.table < b.lease.table ? -1 : 1))),
      );
    });
  }

  async #commit(batch: readonly Append[]): Promise<void> {
    try {
      await this.#db.getExecutor().provideConnection((connection) => this.#write(connection, batch));
      for (const { resolve } of batch) resolve(true);
    } catch (error) {
      // Only after these two is it certain that nothing landed, so that each can be tried by itself.
      const isRolledBack = error instanceof Fenced || error instanceof Repeated;
      for (const append of batch) {
        if (isRolledBack && batch.length > 1) void this.#commit([append]);
        else if (error instanceof Repeated) append.resolve(false);
        else append.reject(error);
      }
    }
  }

  /** Kysely's own transactions build an executor and a driver each time, which costs as much as these statements. */
  async #write(connection: DatabaseConnection, batch: readonly Append[]): Promise<void> {
    await connection.executeQuery(BEGIN);
    try {
      for (const { lease, row, tableName } of batch) {
        this.#insert ??= this.#db
          .insertInto("journal")
          .values(row)
          .onConflict((conflict) => conflict.columns(["table_id", "command_id"]).doNothing())
          .compile();
        const fence = given(this.#fence, [row.seq, row.at, tableName, sizeOf(row), lease.table, lease.epoch]);
        // The update comes first: it locks the table's row, so no new epoch can slip in before the commit.
        if (!(await connection.executeQuery(fence)).numAffectedRows) throw new Fenced();
        if (!(await connection.executeQuery(given(this.#insert, Object.values(row)))).numAffectedRows)
          throw new Repeated();
      }
      await connection.executeQuery(COMMIT);
    } catch (error) {
      await connection.executeQuery(ROLLBACK);
      throw error;
    }
  }

  async hasAny(table: string, commandIds: readonly string[]): Promise<boolean> {
    const query = this.#db.selectFrom("journal").select("seq").where("table_id", "=", table);
    return (await query.where("command_id", "in", commandIds).executeTakeFirst()) !== undefined;
  }

  /** The commits from `first` to `last`, both included. */
  async read(table: string, first: number, last: number): Promise<Commit[]> {
    const query = this.#db.selectFrom("journal").selectAll().where("table_id", "=", table);
    const rows = await query.where("seq", ">=", first).where("seq", "<=", last).orderBy("seq").execute();
    return orDamaged(() => rows.map(commitOf));
  }

  /** The same, read a few at a time, with other work let in between. */
  async *follow(table: string, first: number, last: number): AsyncIterable<Commit> {
    for (let from = first; from <= last; from += COMMITS_A_SLICE) {
      await nextSlice();
      const commits = await this.read(table, from, Math.min(last, from + COMMITS_A_SLICE - 1));
      yield* commits;
      if (commits.length < COMMITS_A_SLICE) return;
    }
  }

  /** The last commit that was made by the given time, or 0. */
  async seqAt(table: string, at: number): Promise<number> {
    const query = this.#db.selectFrom("journal").select("seq").where("table_id", "=", table).where("at", "<=", at);
    return (await query.orderBy("at", "desc").limit(1).executeTakeFirst())?.seq ?? 0;
  }
}
