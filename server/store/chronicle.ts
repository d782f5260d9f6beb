import type { ChroniclePage } from "../../shared/protocol/messages.ts";
import { entriesThrough, type HistoryFilter } from "../views/history.ts";
import type { Database } from "./database.ts";
import { upgraderFrom } from "./upgrader.ts";

/** The entries of a viewer's last `limit` commands before a time. */
export async function chroniclePage(
  db: Database,
  table: string,
  filter: HistoryFilter,
  before: number,
  limit: number,
): Promise<ChroniclePage> {
  const rows = await db
    .selectFrom("journal")
    .select(["news", "format"])
    .where("table_id", "=", table)
    .where("at", "<", Math.min(before, filter.until + 1))
    .where((row) => row.or(filter.readers.map((reader) => row("readers", "like", `% ${reader} %`))))
    .where((row) => row.and(filter.drops.map(({ from, to }) => row.not(row.between("at", from, to)))))
    .orderBy("at", "desc")
    .limit(limit + 1)
    .execute();
  const news = rows
    .slice(0, limit)
    .reverse()
    .flatMap((row) => upgraderFrom(row.format).news(JSON.parse(row.news)));
  return { entries: entriesThrough(filter, news).filter((entry) => !entry.quiet), more: rows.length > limit };
}
