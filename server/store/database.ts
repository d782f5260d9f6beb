import { mkdirSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Kysely, PostgresDialect, type PostgresPoolClient, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import { log, scrubbed } from "../log.ts";
import { PlainError } from "../problem.ts";
import { loadSqlite } from "./libsql.ts";
import { migrate, standingOf } from "./migrations.ts";
import type { Tables } from "./schema.ts";

export type Database = Kysely<Tables>;

export type Location =
  | { readonly kind: "sqlite"; readonly folder: string; readonly maxBytes?: number }
  | { readonly kind: "postgres"; readonly url: string };

export const DATABASE_FILE = "ossuary.db";
const PAGE_BYTES = 4096;
/** Few enough that they seldom fill the 1,000 pages at which SQLite empties its log inside a commit. */
const COMMITS_PER_CHECKPOINT = 100;
/**
 * A process that freezes in mid-transaction must not keep its table's row locked against the next owner. The limit is
 * set in each transaction, since PgBouncer refuses it at the start of a session and shares sessions out.
 */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = 3000";
const NOTHING_DONE = { changes: 0, lastInsertRowid: 0 };

export function unwritable(folder: string, cause: unknown): PlainError {
  const { code = "unknown" } = cause as { code?: string };
  return new PlainError("store", `The data folder ${folder} cannot be written (${code}): choose another with --data.`);
}

/** SQLite's code and PostgreSQL's. */
export const isFull = (error: unknown): boolean => ["SQLITE_FULL", "53100"].includes((error as { code: string }).code);

/** Keeps other servers out of a SQLite folder. The system lets go of the lock however this process ends. */
export function lock(location: Location): () => void {
  if (location.kind === "postgres") return () => undefined;
  const { folder } = location;
  const Sqlite = loadSqlite();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = new Sqlite(join(folder, "lock"), { timeout: 1000 });
    file.exec("begin exclusive");
    return () => {
      file.exec("rollback");
      file.close();
    };
  } catch (error) {
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw unwritable(folder, error);
    throw new PlainError("store", `Another Ossuary is using ${folder}: stop it, or choose another folder with --data.`);
  }
}

function sqlite(folder: string, maxBytes: number | undefined, isOwner: boolean): SqliteDatabase {
  const Sqlite = loadSqlite();
  const file = new Sqlite(join(folder, DATABASE_FILE), { timeout: 5000 });
  file.exec(`pragma page_size = ${PAGE_BYTES}; pragma journal_mode = wal; pragma synchronous = full`);
  // On macOS a plain sync stops at the drive's cache.
  file.exec("pragma fullfsync = on");
  if (maxBytes) file.exec(`pragma max_page_count = ${Math.floor(maxBytes / PAGE_BYTES)}`);
  let isOpen = true;
  let commits = 0;
  let checkpointing: NodeJS.Immediate | undefined;
  const checkpoint = (mode: "passive" | "truncate"): void => {
    checkpointing = undefined;
    try {
      if (!file.inTransaction) file.exec(`pragma wal_checkpoint(${mode})`);
    } catch (error) {
      log.warn({ err: error }, "could not empty the database's log");
    }
  };
  /** Leaves everything in the one file, which libsql's `close` does not while a prepared statement lives. */
  const settle = (): void => {
    if (file.inTransaction) file.exec("rollback");
    if (isOwner) checkpoint("truncate");
  };
  // A stop that runs out of patience ends the process without closing anything.
  process.once("exit", settle);
  // Kysely prepares a statement each time that it runs one, which costs more than running it.
  const statements = new Map<string, ReturnType<SqliteDatabase["prepare"]>>();
  return {
    close() {
      // libsql ends the process if a closed database is used.
      isOpen = false;
      clearImmediate(checkpointing);
      process.off("exit", settle);
      settle();
      file.close();
    },
    prepare(sql) {
      if (!isOpen) throw new Error("The database is closed.");
      // A piece of a picture fills as much of the log as a hundred moves.
      if (sql.startsWith('insert into "blobs"')) commits = COMMITS_PER_CHECKPOINT;
      if (sql === "commit" && ++commits >= COMMITS_PER_CHECKPOINT) {
        commits = 0;
        // It runs once this commit has been answered, so that no move waits for it.
        checkpointing ??= setImmediate(checkpoint, "passive");
      }
      let statement = statements.get(sql);
      if (!statement) {
        const prepared = file.prepare(sql);
        statement = {
          reader: prepared.reader,
          all: (values) => prepared.all(values),
          // SQLite rolls back by itself when it is full, and a second rollback's error would hide that one.
          run: (values) => (sql === "rollback" && !file.inTransaction ? NOTHING_DONE : prepared.run(values)),
          iterate: (values) => prepared.iterate(values),
        };
        statements.set(sql, statement);
      }
      return statement;
    },
  };
}

async function postgres(url: string): Promise<PostgresDialect> {
  const { DatabaseError, Pool, TypeOverrides, types: builtIn } = await import("pg");
  const types = new TypeOverrides();
  types.setTypeParser(builtIn.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: 3000,
    query_timeout: 20_000,
  });
  // A dropped connection also fails the query that was using it, and is dealt with there.
  pool.on("error", () => log.warn("lost an idle database connection"));
  pool.on("connect", (client) => client.on("error", () => log.warn("lost a database connection")));
  // A query that timed out may still be inside its transaction, which the connection's next user would then commit.
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    let isSpoilt = false;
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query(text === "begin" ? BEGIN : text, values).catch((error: unknown) => {
        isSpoilt ||= !(error instanceof DatabaseError);
        throw error;
      });
    return { query, release: () => client.release(isSpoilt) } as PostgresPoolClient;
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

/** The copy gets its name only once it is whole and on disk. */
async function keepCopy(db: Database, folder: string, format: number): Promise<void> {
  const copy = resolve(folder, `ossuary-format-${format}.db`);
  const partial = `${copy}.partial`;
  try {
    for (const left of [partial, `${partial}-journal`]) await rm(left, { force: true });
    await sql`vacuum into ${partial}`.execute(db);
    const file = await open(partial, "r+");
    await file.sync().finally(() => file.close());
    await rename(partial, copy);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { code = "unknown" } = error as { code?: string };
    const why = `its copy ${copy} cannot be written (${code})`;
    throw new PlainError("store", `The store was not upgraded, since ${why}: make room there, and start again.`);
  }
  console.log(`Upgrading the store. A copy of it as it was is kept in ${copy}.`);
}

/** One that is opened only to "read" is not upgraded, since a server of an earlier release may be using it. */
export async function openDatabase(location: Location, use: "write" | "read" = "write"): Promise<Database> {
  const dialect =
    location.kind === "postgres"
      ? await postgres(location.url)
      : new SqliteDialect({ database: async () => sqlite(location.folder, location.maxBytes, use === "write") });
  const db = new Kysely<Tables>({ dialect, log: [] });
  try {
    const { format, isCurrent } = await standingOf(db, location.kind);
    if (use === "read" && format === null) throw new PlainError("input", "There are no tables in that store.");
    if (use === "read" || isCurrent) return db;
    if (format !== null && location.kind === "sqlite") await keepCopy(db, location.folder, format);
    await migrate(db, location.kind);
    return db;
  } catch (error) {
    await db.destroy();
    if (error instanceof PlainError) throw error;
    if (location.kind === "sqlite") throw unwritable(location.folder, error);
    throw new PlainError(
      "store",
      `PostgreSQL cannot be used (${scrubbed((error as Error).message)}): check DATABASE_URL.`,
    );
  }
}
