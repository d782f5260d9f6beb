import { type Kysely, sql } from "kysely";
import type { Move } from "../../shared/engine/history.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { PlainError } from "../problem.ts";

export interface TableRow {
  id: string;
  name: string;
  /** Signs this table's links and picture addresses. */
  secret: string;
  /** Raised each time that a room opens the table. Only the room with the latest epoch can write. */
  epoch: number;
  room: string | null;
  /** Of the last commit. It is 0 while an import is still arriving. */
  seq: number;
  bytes: number;
  played_at: number;
  deleted_at: number | null;
  /** For a copy that a GM made: the table that the host made, however many copies lie between. */
  copy_of: string | null;
}

/** JSON is stored as text, because PostgreSQL's jsonb refuses some of what people can type. */
export interface JournalRow {
  table_id: string;
  seq: number;
  at: number;
  format: number;
  command_id: string;
  seat: string | null;
  type: string;
  move: Move;
  label: string;
  changes: string;
  news: string;
  /** Everyone who may read a line of `news`, each with a space on both sides. */
  readers: string;
}

export interface Tables {
  meta: { name: string; value: string };
  tables: TableRow;
  journal: JournalRow;
  snapshots: { table_id: string; seq: number; at: number; digest: string; body: string };
  blobs: { table_id: string; name: string; bytes: Uint8Array };
}

export async function prepareSchema(db: Kysely<Tables>, kind: "sqlite" | "postgres"): Promise<void> {
  const binary = kind === "sqlite" ? "blob" : "bytea";
  const definitions = [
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
    `table if not exists blobs (table_id text not null, name text not null, bytes ${binary} not null,
      primary key (table_id, name))`,
  ];
  await db.transaction().execute(async (tx) => {
    // Processes that start together would otherwise race to create the same tables.
    if (kind === "postgres") await sql`select pg_advisory_xact_lock(1349)`.execute(tx);
    await sql`create table if not exists meta (name text primary key, value text not null)`.execute(tx);
    const stored = await tx.selectFrom("meta").select("value").where("name", "=", "format").executeTakeFirst();
    if (stored && Number(stored.value) > FORMAT) {
      throw new PlainError("store", "This data was written by a newer release of Ossuary: upgrade to open it.");
    }
    if (stored?.value === String(FORMAT)) return;
    for (const definition of definitions) await sql.raw(`create ${definition}`).execute(tx);
    await tx
      .insertInto("meta")
      .values({ name: "format", value: String(FORMAT) })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value: String(FORMAT) }))
      .execute();
  });
}
