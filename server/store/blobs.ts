import { setImmediate as breathe } from "node:timers/promises";
import { PlainError } from "../problem.ts";
import type { Database } from "./database.ts";

export const MAX_TABLE_BYTES = 2 * 1024 ** 3;
const TABLE_FULL = "This table has reached its limit of 2 GB. Delete some maps or pictures to go on.";

/** A table's pictures. They live in the database, so every process and every backup has them. */
export class Blobs {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** One write blocks the process while SQLite syncs it, so keep each well under a megabyte. */
  async put(table: string, name: string, bytes: Uint8Array): Promise<void> {
    await this.#db.transaction().execute(async (tx) => {
      const counted = await tx
        .updateTable("tables")
        .set((row) => ({ bytes: row("bytes", "+", bytes.length) }))
        .where("id", "=", table)
        .where("bytes", "<=", MAX_TABLE_BYTES - bytes.length)
        .executeTakeFirstOrThrow();
      if (!counted.numUpdatedRows) throw new PlainError("limit", TABLE_FULL, 413);
      const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      await tx.insertInto("blobs").values({ table_id: table, name, bytes: buffer }).execute();
    });
    // SQLite's checkpoint gets its turn here, before the next piece is written.
    await breathe();
  }

  async get(table: string, name: string): Promise<Buffer | null> {
    const query = this.#db.selectFrom("blobs").select("bytes").where("table_id", "=", table).where("name", "=", name);
    const row = await query.executeTakeFirst();
    return row ? Buffer.from(row.bytes) : null;
  }

  async names(table: string, prefix = ""): Promise<string[]> {
    const rows = await this.#db.selectFrom("blobs").select("name").where("table_id", "=", table).execute();
    return rows.map(({ name }) => name).filter((name) => name.startsWith(prefix));
  }

  /** The length of each, by its name. */
  async sizes(table: string): Promise<Map<string, number>> {
    const query = this.#db.selectFrom("blobs").where("table_id", "=", table);
    const rows = await query.select(({ fn }) => ["name", fn<number>("length", ["bytes"]).as("size")]).execute();
    return new Map(rows.map(({ name, size }) => [name, size]));
  }

  async removeAll(table: string, prefix: string): Promise<void> {
    for (const name of await this.names(table, prefix)) {
      await this.#db.transaction().execute(async (tx) => {
        const gone = await tx
          .deleteFrom("blobs")
          .where("table_id", "=", table)
          .where("name", "=", name)
          .returning(({ fn }) => fn<number>("length", ["bytes"]).as("size"))
          .executeTakeFirst();
        const update = tx.updateTable("tables").set((row) => ({ bytes: row("bytes", "-", gone?.size ?? 0) }));
        await update.where("id", "=", table).execute();
      });
    }
  }
}
