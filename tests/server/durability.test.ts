import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { scrubbed } from "../../server/log.ts";
import { Blobs } from "../../server/store/blobs.ts";
import { openDatabase } from "../../server/store/database.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { linkTo } from "../../shared/protocol/links.ts";
import { type Notes, summaryOf } from "../fixtures/summary.ts";
import { eventually, sit, started, uploadPortrait } from "../support/hall.ts";
import { base64Png, painted, uvtt } from "../support/maps.ts";
import { must } from "../support/orders.ts";
import { CLI, HOST_KEY, ossuary, ServerProcess } from "../support/process.ts";

const fixture = (name: string) => readFileSync(join(import.meta.dirname, "../fixtures/format-1", name));
const fileOf = ({ data }: ServerProcess, name = "ossuary.db") => join(data, name);

function unstarted() {
  const server = new ServerProcess();
  onTestFinished(() => server.stop());
  return server;
}

function released() {
  const server = unstarted();
  writeFileSync(fileOf(server), gunzipSync(fixture("ossuary.db.gz")));
  return server;
}

function rowsIn(path: string, query: string) {
  const file = new Sqlite(path, { timeout: 5000 });
  try {
    return file.prepare(query).all() as Record<string, unknown>[];
  } finally {
    file.close();
  }
}
const formatOf = (path: string) => Number(rowsIn(path, "select value from meta where name = 'format'")[0]!.value);
const journalOf = (path: string) => rowsIn(path, "select * from journal order by seq");

test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
  "after %s, sent twice, ossuary.db alone is whole",
  async (signal) => {
    const server = await started();
    const gm = await sit((await server.createTable()).links.gm);
    await must(gm, { type: "editTable", name: "The last thing done" });
    server.child.kill(signal);
    await server.kill(signal);
    expect(server.child.exitCode).toBe(0);
    copyFileSync(fileOf(server), fileOf(server, "alone.db"));
    expect(rowsIn(fileOf(server, "alone.db"), "select name from tables")).toEqual([{ name: "The last thing done" }]);
  },
);

test("SQLite syncs through the drive's cache, and empties its log after each piece of a picture", async () => {
  const server = released();
  const db = await openDatabase({ kind: "sqlite", folder: server.data });
  onTestFinished(() => db.destroy());
  expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
  const { id } = await db.selectFrom("tables").select("id").executeTakeFirstOrThrow();
  for (let piece = 0; piece < 12; piece++) await new Blobs(db).put(id, `piece-${piece}`, new Uint8Array(256 * 1024));
  expect(statSync(fileOf(server, "ossuary.db-wal")).size).toBeLessThan(512 * 1024);
});

test("the log keeps a setting's long name, and still drops a token", () => {
  const refusal = "unsupported startup parameter: idle_in_transaction_session_timeout";
  expect(scrubbed(`${refusal} ${"aB3".repeat(11)} ${"a".repeat(32)} pic_${"Zz9".repeat(11)}`)).toBe(`${refusal} … … …`);
});

test("a backup leaves an earlier release's store as it is, and the upgrade keeps one copy and says where", async () => {
  const server = released();
  const [before, copy] = [journalOf(fileOf(server)), fileOf(server, "ossuary-format-1.db")];
  expect((await ossuary(["backup", fileOf(server, "a.backup"), "--data", server.data])).status).toBe(0);
  expect([formatOf(fileOf(server)), existsSync(copy)]).toEqual([1, false]);

  await server.start();
  await server.kill("SIGTERM");
  await server.start();
  expect(server.output.split(`is kept in ${copy}`)).toHaveLength(2);
  expect([formatOf(copy), journalOf(copy)]).toEqual([1, before]);
  expect([formatOf(fileOf(server)), journalOf(fileOf(server))]).toEqual([FORMAT, before]);
});

test("an upgrade that is killed while it copies, and again while it migrates, loses nothing", async () => {
  const server = released();
  const [path, copy] = [fileOf(server), fileOf(server, "ossuary-format-1.db")];
  const before = journalOf(path);
  const other = new Sqlite(path);
  // Enough that the copy is still being written when the kill arrives.
  other.exec("pragma journal_mode = wal; insert into blobs select id, 'ballast', zeroblob(80000000) from tables");
  async function killed(moment: (child: ReturnType<typeof spawn>) => Promise<unknown>) {
    const child = spawn(process.execPath, [CLI, "serve", "--port", "0", "--data", server.data], {
      env: {},
      timeout: 30_000,
    });
    await moment(child);
    child.kill("SIGKILL");
    await once(child, "exit");
    expect([formatOf(path), journalOf(path)]).toEqual([1, before]);
  }

  // While this holds the write lock, the migration cannot end.
  other.exec("begin immediate");
  await killed(async () => {
    const watcher = watch(server.data);
    while (!existsSync(`${copy}.partial`) && !existsSync(copy)) await once(watcher, "change");
    watcher.close();
  });
  await killed((child) => once(child.stdout!, "data"));
  other.exec("rollback");
  expect([journalOf(copy), existsSync(`${copy}.partial`)]).toEqual([before, false]);

  const { token, steps }: Notes = JSON.parse(fixture("notes.json").toString());
  const gm = await sit(linkTo((await server.start()).origin, token));
  expect([summaryOf(gm.view), formatOf(path)]).toEqual([steps.at(-1), FORMAT]);
});

test("the pieces of a map's import that kill -9 cut short are swept, and pictures that undo needs are kept", async () => {
  const server = await started();
  const gm = await sit((await server.createTable()).links.gm);
  await uploadPortrait(gm);
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  const stored = () => rowsIn(fileOf(server), "select name from blobs order by name");
  const kept = stored();

  const body = new Uint8Array(uvtt({ image: await base64Png(painted(400, 400, (x, y) => [x, y, 0])) }, [200, 200]));
  const upload = callApi(`${server.origin}/api/maps?file=vast.uvtt`, gm.token, { method: "POST", body }).catch(
    () => null,
  );
  await expect.poll(() => stored().length, { timeout: 40_000, interval: 5 }).toBeGreaterThan(kept.length);
  await server.kill();
  await upload;
  expect(rowsIn(fileOf(server), "select seq from journal where type = 'placeImportedMap'")).toEqual([]);

  await server.start();
  await eventually(stored).toEqual(kept);
});

test("a table's import that kill -9 cut short is swept", async () => {
  const server = await started();
  const body = new ReadableStream({ start: (stream) => stream.enqueue(fixture("table.ossuary").subarray(0, -20)) });
  const request = { method: "POST", body, duplex: "half", headers: { authorization: `Bearer ${HOST_KEY}` } };
  const upload = fetch(`${server.origin}/api/tables/import`, request).catch(() => null);
  const left = () => rowsIn(fileOf(server), "select id from tables union select table_id from journal");
  await eventually(left).toHaveLength(1);
  await server.kill();
  await upload;
  await server.start();
  await eventually(left).toEqual([]);
});
