import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, PostgresDialect, type PostgresPoolClient, type SqliteDatabase, SqliteDialect } from "kysely";
import { log, scrubbed } from "../log.ts";
import { PlainError } from "../problem.ts";
import { loadSqlite } from "./libsql.ts";
import { prepareSchema, type Tables } from "./schema.ts";

export type Database = Kysely<Tables>;

export type Location =
  | { readonly kind: "sqlite"; readonly folder: string; readonly maxBytes?: number }
  | { readonly kind: "postgres"; readonly url: string };

export const DATABASE_FILE = "ossuary.db";
const PAGE_BYTES = 4096;
/** Few enough that they seldom fill the 1,000 pages at which SQLite empties its log inside a commit. */
const COMMITS_PER_CHECKPOINT = 100;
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

function sqlite(folder: string, maxBytes?: number): SqliteDatabase {
  const Sqlite = loadSqlite();
  const file = new Sqlite(join(folder, DATABASE_FILE), { timeout: 5000 });
  file.exec(`pragma page_size = ${PAGE_BYTES}; pragma journal_mode = wal; pragma synchronous = full`);
  if (maxBytes) file.exec(`pragma max_page_count = ${Math.floor(maxBytes / PAGE_BYTES)}`);
  let commits = 0;
  let checkpointing: NodeJS.Immediate | undefined;
  /** Runs once the commit before it has been answered, so that no move waits for it. */
  const checkpoint = (): void => {
    checkpointing = undefined;
    try {
      if (!file.inTransaction) file.exec("pragma wal_checkpoint(passive)");
    } catch (error) {
      log.warn({ err: error }, "could not empty the database's log");
    }
  };
  // Kysely prepares a statement each time that it runs one, which costs more than running it.
  const statements = new Map<string, ReturnType<SqliteDatabase["prepare"]>>();
  return {
    close() {
      // libsql ends the process if a closed database is used.
      clearImmediate(checkpointing);
      file.close();
    },
    prepare(sql) {
      if (sql === "commit" && ++commits % COMMITS_PER_CHECKPOINT === 0) checkpointing ??= setImmediate(checkpoint);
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
    // A process that freezes in mid-transaction must not keep its table's row locked against the next owner.
    idle_in_transaction_session_timeout: 3000,
  });
  // A dropped connection also fails the query that was using it, and is dealt with there.
  pool.on("error", () => log.warn("lost an idle database connection"));
  pool.on("connect", (client) => client.on("error", () => log.warn("lost a database connection")));
  // A query that timed out may still be inside its transaction, which the connection's next user would then commit.
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    let isSpoilt = false;
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query(text, values).catch((error: unknown) => {
        isSpoilt ||= !(error instanceof DatabaseError);
        throw error;
      });
    return { query, release: () => client.release(isSpoilt) } as PostgresPoolClient;
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

export async function openDatabase(location: Location): Promise<Database> {
  const dialect =
    location.kind === "postgres"
      ? await postgres(location.url)
      : new SqliteDialect({ database: async () => sqlite(location.folder, location.maxBytes) });
  const db = new Kysely<Tables>({ dialect, log: [] });
  try {
    await prepareSchema(db, location.kind);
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
