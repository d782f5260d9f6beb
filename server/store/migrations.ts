import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { PlainError } from "../problem.ts";
import type { Tables } from "./schema.ts";

export type Dialect = "sqlite" | "postgres";
type Step = (db: Kysely<unknown>, dialect: Dialect) => Promise<void>;

/** They run in the order of their names. One that has been released is never changed. */
const MIGRATIONS: Readonly<Record<string, Step>> = {
  // A store of format 1 has these tables already, and no record of any migration.
  async "001 tables"(db, dialect) {
    const definitions = [
      "table if not exists meta (name text primary key, value text not null)",
      `table if not exists tables (id text primary key, name text not null, secret text not null, epoch bigint not null,
        room text, seq bigint not null, bytes bigint not null, played_at bigint not null, deleted_at bigint,
        copy_of text)`,
      `table if not exists journal (table_id text not null, seq bigint not null, at bigint not null,
        format integer not null, command_id text not null, seat text, type text not null, move text not null,
        label text not null, readers text not null, news text not null, changes text not null,
        primary key (table_id, seq), unique (table_id, command_id))`,
      "index if not exists journal_by_time on journal (table_id, at)",
      `table if not exists snapshots (table_id text not null, seq bigint not null, at bigint not null,
        digest text not null, body text not null, primary key (table_id, seq))`,
      `table if not exists blobs (table_id text not null, name text not null,
        bytes ${dialect === "sqlite" ? "blob" : "bytea"} not null, primary key (table_id, name))`,
    ];
    for (const definition of definitions) await sql.raw(`create ${definition}`).execute(db);
  },
  async "002 snapshot maps"(db) {
    await sql`create table snapshot_maps (table_id text not null, digest text not null, body text not null,
      primary key (table_id, digest))`.execute(db);
  },
};

const NEWER_STORE = "This data was written by a newer release of Ossuary: upgrade to open it.";

async function schemaOf(db: Kysely<Tables>, dialect: Dialect): Promise<string | undefined> {
  if (dialect === "sqlite") return undefined;
  return (await sql<{ name: string }>`select current_schema() as name`.execute(db)).rows[0]?.name;
}

export interface Standing {
  /** Null for a store that holds nothing yet. */
  readonly format: number | null;
  readonly isCurrent: boolean;
}

/** Writes nothing. Refuses a store that a newer release has used. */
export async function standingOf(db: Kysely<Tables>, dialect: Dialect): Promise<Standing> {
  const schema = await schemaOf(db, dialect);
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const has = (name: string): boolean => tables.some((it) => it.name === name && it.schema === schema);
  if (!has("meta")) return { format: null, isCurrent: false };
  const stored = await db.selectFrom("meta").select("value").where("name", "=", "format").executeTakeFirst();
  const format = Number(stored?.value ?? 1);
  const reading = sql<{ name: string }>`select name from kysely_migration`;
  const done = has("kysely_migration") ? (await reading.execute(db)).rows : [];
  if (format > FORMAT || done.some(({ name }) => !(name in MIGRATIONS))) throw new PlainError("store", NEWER_STORE);
  return { format, isCurrent: format === FORMAT && done.length === Object.keys(MIGRATIONS).length };
}

/** From now on rows of today's format may be written, so earlier releases must keep out. */
export async function markFormat(db: Kysely<Tables>): Promise<void> {
  const value = String(FORMAT);
  const insert = db.insertInto("meta").values({ name: "format", value });
  await insert.onConflict((conflict) => conflict.column("name").doUpdateSet({ value })).execute();
}

/** PostgreSQL answers nothing more in a failed transaction, which would keep the migrator from releasing its lock. */
const migrationOf = (step: Step, dialect: Dialect): Migration => ({
  async up(db) {
    await sql`savepoint migration`.execute(db);
    await step(db, dialect).catch(async (error: unknown) => {
      await sql`rollback to migration`.execute(db);
      throw error;
    });
  },
});

/**
 * All or nothing. The transaction is ours, since the migrator opens none on SQLite, and on PostgreSQL takes its lock
 * outside its own, where PgBouncer may hand each statement to another session.
 */
export function migrate(pool: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, step]) => [name, migrationOf(step, dialect)]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  return pool.connection().execute(async (db) => {
    await sql`begin`.execute(db);
    try {
      // Processes that start together would otherwise race to create the migrator's own tables.
      if (dialect === "postgres") await sql`select pg_advisory_xact_lock(1349)`.execute(db);
      const migrationTableSchema = await schemaOf(db, dialect);
      const migrator = new Migrator({ db, provider, migrationTableSchema, disableTransactions: true });
      const { error } = await migrator.migrateToLatest();
      if (error) throw error;
      await markFormat(db);
      await sql`commit`.execute(db);
    } catch (error) {
      await sql`rollback`.execute(db);
      throw error;
    }
  });
}
