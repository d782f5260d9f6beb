import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { storeSuite } from "../support/store-suite.ts";
import { startPgBouncer, startPostgres } from "./services.ts";

const postgres = await startPostgres();
const bouncer = await startPgBouncer(postgres.port);
afterAll(async () => {
  await bouncer.stop();
  await postgres.stop();
});

const location = { kind: "postgres", url: bouncer.url } as const;
// Four at once on an empty database, as a cluster's processes start.
const opened = await Promise.all([1, 2, 3, 4].map(() => openDatabase(location)));

test("through PgBouncer, the migrator leaves no lock behind, and a frozen transaction is still cut short", async () => {
  onTestFinished(async () => void (await Promise.all(opened.map((it) => it.destroy()))));
  const db = opened[0]!;
  expect((await sql`select objid from pg_locks where locktype = 'advisory'`.execute(db)).rows).toEqual([]);
  const limit = sql`select current_setting('idle_in_transaction_session_timeout') as limit`;
  expect((await db.transaction().execute((tx) => limit.execute(tx))).rows).toEqual([{ limit: "3s" }]);
  expect((await limit.execute(db)).rows).toEqual([{ limit: "0" }]);
});

storeSuite(() => location);
