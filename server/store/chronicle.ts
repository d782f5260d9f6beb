import type { Entry } from "../../shared/engine/chronicle.ts";
import type { ChroniclePage } from "../../shared/protocol/messages.ts";
import { nextSlice } from "../pace.ts";
import { entriesThrough, type HistoryFilter } from "../views/history.ts";
import type { Database } from "./database.ts";
import type { JournalRow } from "./schema.ts";
import { upgraderFrom } from "./upgrader.ts";

/** Other tables get their turn between two reads of this many rows. */
const BATCH = 200;

/** The entries of a viewer's last `limit` commands before a time. */
export async function chroniclePage(
  db: Database,
  table: string,
  filter: HistoryFilter,
  before: number,
  limit: number,
): Promise<ChroniclePage> {
  const rowsBefore = db
    .selectFrom("journal")
    .select(["at", "news", "format"])
    .where("table_id", "=", table)
    .where((row) => row.or(filter.readers.map((reader) => row("readers", "like", `% ${reader} %`))))
    .$if(filter.viewer.role === "spectator", (rows) => rows.where("readers", "not like", "% offAir %"))
    .orderBy("at", "desc");
  const commands: Entry[][] = [];
  // The query only narrows the rows down. The filter decides, and may pass nothing of a whole batch.
  let next: number | undefined = Math.min(before, filter.until + 1);
  for (let batch = Math.min(limit + 1, BATCH); next !== undefined && commands.length <= limit; batch = BATCH) {
    if (batch === BATCH) await nextSlice();
    const rows: Pick<JournalRow, "at" | "news" | "format">[] = await rowsBefore
      .where("at", "<", next)
      .limit(batch)
      .execute();
    for (const { format, news } of rows) {
      const entries = entriesThrough(filter, upgraderFrom(format).news(JSON.parse(news))).filter((it) => !it.quiet);
      if (entries.length > 0) commands.push(entries);
    }
    next = rows[batch - 1]?.at;
  }
  return { entries: commands.slice(0, limit).reverse().flat(), more: commands.length > limit };
}
