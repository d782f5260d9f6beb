import { setImmediate as breathe } from "node:timers/promises";
import { BATCH } from "../picture-address.ts";
import type { Store } from "./store.ts";

/** The command that uses an upload comes soon after it, so that is where the search begins. */
async function isInJournal({ db }: Store, table: string, batch: string, at: number): Promise<boolean> {
  const rows = db.selectFrom("journal").select("seq").where("table_id", "=", table).limit(1);
  const naming = rows.where("changes", "like", `%${batch}%`).orderBy("at");
  if (await naming.where("at", ">=", at).executeTakeFirst()) return true;
  return (await naming.where("at", "<", at).executeTakeFirst()) !== undefined;
}

/** A journal with rows missing proves nothing of what was never used. */
async function isJournalWhole({ db }: Store, table: string, seq: number): Promise<boolean> {
  const rows = db.selectFrom("journal").where("table_id", "=", table).where("seq", "<=", seq);
  const { count } = await rows.select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  return count === seq;
}

/** Removes what a crash left of the imports and uploads that began before a time: all that no commit ever named. */
export async function sweepUnfinished(store: Store, before: number): Promise<void> {
  for (const { id, seq, played_at } of await store.db
    .selectFrom("tables")
    .select(["id", "seq", "played_at"])
    .execute()) {
    await breathe();
    if (seq === 0) {
      if (played_at < before) await store.erase(id);
      continue;
    }
    const batches = new Map(
      (await store.blobs.names(id)).map((name) => BATCH.exec(name) ?? []).map(([batch, at]) => [batch, at]),
    );
    for (const [batch, time = ""] of batches) {
      const at = Number.parseInt(time, 36);
      if (!batch || !(at < before)) continue;
      await breathe();
      if (await isInJournal(store, id, batch, at)) continue;
      if (await isJournalWhole(store, id, seq)) await store.blobs.removeAll(id, batch);
    }
  }
}
