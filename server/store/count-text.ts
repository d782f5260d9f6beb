import type { Database } from "./database.ts";

/** Adds some stored text to its table's bytes. */
export async function countText(db: Database, table: string, text: string): Promise<void> {
  const update = db.updateTable("tables").set((row) => ({ bytes: row("bytes", "+", Buffer.byteLength(text)) }));
  await update.where("id", "=", table).execute();
}
