import { sql, type Transaction } from "kysely";
import * as z from "zod";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { PlainError } from "../problem.ts";
import type { Database, Location } from "../store/database.ts";
import { markFormat } from "../store/migrations.ts";
import type { TableRow, Tables } from "../store/schema.ts";
import { base64Of, checkFormat, flawed, pack, read } from "./lines.ts";

const BACKUP_FILE = "ossuary-backup";
const ROWS_AT_ONCE = 200;
const PARTS = ["meta", "tables", "journal", "snapshots", "snapshot_maps", "blobs"] as const satisfies (keyof Tables)[];

const head = z.object({ file: z.literal(BACKUP_FILE, "must be a backup"), format: z.int() });
const rowLine = z.union([
  z.object({ part: z.enum(PARTS), row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])) }),
  z.object({ part: z.literal("end") }),
]);

async function* rowsOf(tx: Transaction<Tables>, { id, seq }: TableRow, format: number): AsyncIterable<object> {
  for (let after = 0; after < seq; after += ROWS_AT_ONCE) {
    const query = tx.selectFrom("journal").selectAll().where("table_id", "=", id).where("seq", ">", after);
    for (const row of await query.where("seq", "<=", after + ROWS_AT_ONCE).execute()) yield { part: "journal", row };
  }
  const snapshots = tx.selectFrom("snapshots").where("table_id", "=", id);
  for (const { seq } of await snapshots.select("seq").execute()) {
    yield { part: "snapshots", row: await snapshots.selectAll().where("seq", "=", seq).executeTakeFirstOrThrow() };
  }
  const maps = tx.selectFrom("snapshot_maps").where("table_id", "=", id);
  // A backup does not migrate the store, and one of format 1 has no such table.
  for (const { digest } of format > 1 ? await maps.select("digest").execute() : []) {
    yield { part: "snapshot_maps", row: await maps.selectAll().where("digest", "=", digest).executeTakeFirstOrThrow() };
  }
  const blobs = tx.selectFrom("blobs").where("table_id", "=", id);
  for (const { name } of await blobs.select("name").execute()) {
    const row = await blobs.selectAll().where("name", "=", name).executeTakeFirstOrThrow();
    yield { part: "blobs", row: { ...row, bytes: base64Of(row.bytes) } };
  }
}

/** One long transaction, so that a backup is of one instant and a restore is all or nothing. */
function atOnce<T>(db: Database, kind: Location["kind"], work: (tx: Transaction<Tables>) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (tx) => {
    if (kind === "postgres") {
      await sql`set transaction isolation level repeatable read`.execute(tx);
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(tx);
    }
    return work(tx);
  });
}

/** The file is the same from either database, so it also moves a server from one to the other. Counts the tables. */
export function writeBackup(db: Database, kind: Location["kind"], to: Parameters<typeof pack>[1]): Promise<number> {
  return atOnce(db, kind, async (tx) => {
    const tables = await tx.selectFrom("tables").selectAll().where("seq", ">", 0).execute();
    async function* lines(): AsyncIterable<object> {
      const meta = await tx.selectFrom("meta").selectAll().execute();
      // The store's own format, so that the release that wrote it can still restore it.
      const format = Number(meta.find(({ name }) => name === "format")?.value ?? FORMAT);
      yield { file: BACKUP_FILE, format };
      for (const row of meta) yield { part: "meta", row };
      for (const row of tables) {
        yield { part: "tables", row };
        yield* rowsOf(tx, row, format);
      }
      yield { part: "end" };
    }
    await pack(lines(), to);
    return tables.length;
  });
}

/** Counts the tables. */
export function readBackup(
  db: Database,
  kind: Location["kind"],
  lines: AsyncIterable<unknown>,
  mayReplace: boolean,
): Promise<number> {
  return atOnce(db, kind, async (tx) => {
    if (!mayReplace && (await tx.selectFrom("tables").select("id").limit(1).executeTakeFirst())) {
      throw new PlainError(
        "input",
        "This store has tables already: choose an empty one, or erase them with --replace.",
      );
    }
    for (const part of PARTS) await tx.deleteFrom(part).execute();
    let [count, isWhole] = [0, false];
    for await (const given of lines) {
      if (++count === 1) {
        checkFormat(read(head, given, "line 1").format);
        continue;
      }
      const line = read(rowLine, given, `line ${count}`);
      isWhole = line.part === "end";
      if (line.part === "end") continue;
      const row =
        line.part === "blobs" ? { ...line.row, bytes: Buffer.from(String(line.row.bytes), "base64") } : line.row;
      await tx
        .insertInto(line.part)
        .values(row as never)
        .execute();
    }
    if (!isWhole) throw flawed("it is cut short");
    await markFormat(tx);
    // No process that was left running holds an epoch this high, so none can write its present onto this past.
    const { numUpdatedRows } = await tx
      .updateTable("tables")
      .set({ room: null, epoch: Date.now() })
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  });
}
