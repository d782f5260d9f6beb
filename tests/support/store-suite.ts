import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { MAX_TABLE_BYTES } from "../../server/store/blobs.ts";
import { type Location, openDatabase } from "../../server/store/database.ts";
import { Damaged, Fenced } from "../../server/store/journal.ts";
import type { TableRow } from "../../server/store/schema.ts";
import { Store } from "../../server/store/store.ts";
import { Archive } from "../../server/table/archive.ts";
import { LiveTable } from "../../server/table/live-table.ts";
import { readBackup, writeBackup } from "../../server/transfer/backup.ts";
import { exportTable } from "../../server/transfer/export.ts";
import { importTable } from "../../server/transfer/import.ts";
import { unpack } from "../../server/transfer/lines.ts";
import { historyFilterOf } from "../../server/views/history.ts";
import { random, worldNow } from "../../server/world.ts";
import { newTable } from "../../shared/content/templates.ts";
import { narrowedTo } from "../../shared/engine/per-scene.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";

const DAY_MS = 86_400_000;

/** What the store must do on any database. */
export function storeSuite(locate: () => Location) {
  let store: Store;
  beforeAll(async () => {
    store = new Store(await openDatabase(locate()));
  });
  afterAll(() => store.db.destroy());

  const create = () => store.create(newTable("Test", "demo", worldNow()).game);
  const open = async ({ id, epoch }: TableRow) => (await LiveTable.open(store, { table: id, epoch }, random(8)))!;
  const send = (table: LiveTable, order: { type: string } & Record<string, unknown>, id = random(16)) =>
    table.submit({ id, intent: order }, GM, table.version.game);
  const stored = async ({ id }: TableRow) => store.snapshots.load(id, (await store.find(id))!.seq);

  test("a table reopens as it was left, and a command's id counts once", async () => {
    const table = await open(await create());
    for (const _ of [1, 2]) await send(table, { type: "rollFree", count: 1, sides: 6 }, "the-same-id");
    expect(table.version.seq).toBe(2);
    expect(await stored(table.row)).toMatchObject(table.version);
  });

  test("a commit is read back whole, though a changed record's unchanged fields are stored once", async () => {
    const table = await open(await create());
    const { id, name } = Object.values(table.version.game.creatures)[0]!;
    const { commit } = await send(table, { type: "editCreatures", creatures: [id], fields: { endurance: 1 } });
    expect(await store.journal.read(table.row.id, 2, 2)).toEqual([commit]);
    const rows = store.db.selectFrom("journal").select("changes").where("table_id", "=", table.row.id);
    const { changes } = await rows.where("seq", "=", 2).executeTakeFirstOrThrow();
    expect(changes.split(`"name":"${name}"`)).toHaveLength(2);
  });

  test("other work gets a turn after each command, stored or refused", async () => {
    const table = await open(await create());
    for (const text of ["Stored", "Stored too", "", ""]) {
      let hasRun = false;
      setImmediate(() => {
        hasRun = true;
      });
      const { result } = await send(table, { type: "say", text });
      expect([result.ok, hasRun]).toEqual([text !== "", true]);
    }
  });

  test("of rooms that race for a table one wins, and the one before it can write nothing", async () => {
    const stale = await open(await create());
    const rivals = await Promise.all([1, 2, 3, 4].map(() => open(stale.row)));
    expect(rivals.filter(Boolean)).toHaveLength(1);
    await expect(send(stale, { type: "say", text: "Too late" })).rejects.toThrow(Fenced);
    expect((await stored(stale.row)).seq).toBe(1);
  });

  test("the chronicle is paged for each reader, and keeps what people type", async () => {
    const table = await open(await create());
    for (const text of ["one\u0000\ud83d", "two 🕯️ '%_\\", "three"]) await send(table, { type: "say", text });
    await send(table, { type: "rollFree", count: 1, sides: 6, secret: true });
    const page = (limit: number) =>
      new Archive(store, table.row).page(historyFilterOf(table.version.game, SPECTATOR), undefined, limit);
    expect(await page(2)).toMatchObject({ entries: [{ text: "two 🕯️ '%_\\" }, { text: "three" }], more: true });
    expect(await page(9)).toMatchObject({ entries: [{ text: "one\ufffd" }, {}, {}], more: false });
  });

  test("a damaged snapshot is rebuilt, and a hole in the journal is never papered over", async () => {
    const table = await open(await create());
    await send(table, { type: "editTable", name: "Kept" });
    await store.snapshots.save(table.row.id, table.version);
    await store.db.updateTable("snapshots").set({ body: "{" }).where("table_id", "=", table.row.id).execute();
    expect((await stored(table.row)).game).toEqual(table.version.game);
    await store.db.deleteFrom("journal").where("table_id", "=", table.row.id).where("seq", "=", 1).execute();
    await expect(stored(table.row)).rejects.toThrow(Damaged);
    await send(table, { type: "endSession" });
    await store.db.deleteFrom("journal").where("table_id", "=", table.row.id).execute();
    await expect(send(table, { type: "undo", step: table.version.seq })).rejects.toThrow(Damaged);
  });

  test("a snapshot writes only the maps that changed, a load reads only those asked for, and a damaged one is rebuilt", async () => {
    const table = await open(await create());
    const { id } = table.row;
    const maps = () => store.db.selectFrom("snapshot_maps").select("digest").where("table_id", "=", id).execute();
    for (const name of ["One", "Two", "Three"]) await send(table, { type: "blankMap", name });
    const [one, two] = Object.keys(table.version.game.maps) as [SceneId, SceneId];
    await send(table, { type: "writeMark", scene: one, kind: "note", x: 1, y: 1, text: "Moves" });
    await store.snapshots.save(id, table.version);
    const count = (await maps()).length;
    await send(table, { type: "buildWall", scene: one, from: { x: 1, y: 1 }, to: { x: 4, y: 1 } });
    await store.snapshots.save(id, table.version);
    expect(await maps()).toHaveLength(count + 1);

    const mark = Object.values(table.version.game.marks).find(({ text }) => text === "Moves")!.id;
    await send(table, { type: "writeMark", mark, scene: two, kind: "note", x: 1, y: 1, text: "Moved" });
    const { game, seq } = table.version;
    for (const scene of [one, two])
      expect((await store.snapshots.load(id, seq, [scene])).game).toEqual(narrowedTo(game, scene));
    expect((await stored(table.row)).game).toEqual(game);
    await store.db.updateTable("snapshot_maps").set({ body: "{}" }).where("table_id", "=", id).execute();
    expect((await stored(table.row)).game).toEqual(game);
  });

  test("pictures come back byte for byte, and count against their table's limit", async () => {
    const { id, bytes } = await create();
    const picture = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    await store.blobs.put(id, "a-1", picture);
    expect([await store.blobs.get(id, "a-1"), (await store.find(id))!.bytes]).toEqual([picture, bytes + 256]);
    await store.blobs.removeAll(id, "a-");
    expect([await store.blobs.get(id, "a-1"), (await store.find(id))!.bytes]).toEqual([null, bytes]);
    await store.db
      .updateTable("tables")
      .set({ bytes: MAX_TABLE_BYTES - 255 })
      .where("id", "=", id)
      .execute();
    await expect(store.blobs.put(id, "a-2", picture)).rejects.toThrow("limit of 2 GB");
  });

  test("a table whose journal is full refuses moves in words", async () => {
    const row = await create();
    await store.db
      .updateTable("tables")
      .set({ bytes: 3 * 1024 ** 3 - 1 })
      .where("id", "=", row.id)
      .execute();
    const table = await open(row);
    expect((await send(table, { type: "say", text: "The last" })).result).toEqual({ ok: true });
    expect((await send(table, { type: "say", text: "One more" })).result).toMatchObject({
      reason: expect.stringContaining("3 GB"),
    });
    expect(table.version.seq).toBe(2);
  });

  test("a deleted table is kept for 30 days and then erased", async () => {
    const row = await create();
    await store.setDeleted(row.id, true);
    await store.emptyBin(Date.now() + 29.9 * DAY_MS);
    expect(await store.setDeleted(row.id, false)).toBe(true);
    await store.setDeleted(row.id, true);
    await store.emptyBin(Date.now() + 30.1 * DAY_MS);
    expect([await store.setDeleted(row.id, false), await store.journal.read(row.id, 1, 9)]).toEqual([false, []]);
  });

  test("an exported table comes back with its game", async () => {
    const row = await create();
    const [was, is] = [await stored(row), await stored(await importTable(store, exportTable(store, row)))];
    expect(is.game.creatures).toEqual(was.game.creatures);
  });

  test("a backup brings everything back, and shuts out a room that was left open", async () => {
    const table = await open(await create());
    await store.blobs.put(table.row.id, "b", Buffer.from([0, 255]));
    const [file, before, { kind }] = [new PassThrough(), await store.list(), locate()];
    const [bytes] = await Promise.all([buffer(file), writeBackup(store.db, kind, file)]);
    await send(table, { type: "editTable", name: "After the backup" });
    const restore = (part: Buffer) => readBackup(store.db, kind, unpack(new PassThrough().end(part), "a backup"), true);

    await expect(restore(bytes.subarray(0, -20))).rejects.toThrow("cut short");
    expect((await store.find(table.row.id))!.name).toBe("After the backup");
    await restore(bytes);
    // Tables that were played in the same millisecond come in any order.
    expect(new Set(await store.list())).toEqual(new Set(before));
    expect(await store.blobs.get(table.row.id, "b")).toEqual(Buffer.from([0, 255]));
    await expect(send(table, { type: "say", text: "Stale" })).rejects.toThrow(Fenced);
  });

  test("data from a newer release is refused", async () => {
    await store.db
      .updateTable("meta")
      .set({ value: String(FORMAT + 1) })
      .where("name", "=", "format")
      .execute();
    await expect(openDatabase(locate())).rejects.toThrow("written by a newer release");
  });
}
