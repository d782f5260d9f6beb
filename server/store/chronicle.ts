import { type Addressed, entriesFor, readersOf } from "../../shared/engine/chronicle.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import type { ChroniclePage } from "../../shared/protocol/contract.ts";
import type { Database } from "./database.ts";

/** The entries of a viewer's last `limit` commands before a time. */
export async function chroniclePage(
  db: Database,
  table: string,
  viewer: Viewer,
  before: number,
  limit: number,
): Promise<ChroniclePage> {
  const rows = await db
    .selectFrom("journal")
    .select("news")
    .where("table_id", "=", table)
    .where("at", "<", before)
    .where((row) => row.or(readersOf(viewer).map((reader) => row("readers", "like", `% ${reader} %`))))
    .orderBy("at", "desc")
    .limit(limit + 1)
    .execute();
  const news = rows
    .slice(0, limit)
    .reverse()
    .flatMap((row): Addressed[] => JSON.parse(row.news));
  return { entries: entriesFor(news, viewer).filter((entry) => !entry.quiet), more: rows.length > limit };
}
