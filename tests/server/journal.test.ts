import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DATABASE_FILE, openDatabase } from "../../server/store/database.ts";
import { Fenced, rowOf } from "../../server/store/journal.ts";
import { Store } from "../../server/store/store.ts";
import { LocalTable } from "../support/local-table.ts";
import { scratchFolder } from "../support/process.ts";

async function scratchStore() {
  const folder = scratchFolder();
  const store = new Store(await openDatabase({ kind: "sqlite", folder }));
  onTestFinished(() => store.db.destroy().then(() => rmSync(folder, { recursive: true })));
  const append = (table: string, seq: number, epoch = 0, id = "the-same-id") => {
    const commit = { seq, at: seq, id, seat: null, type: "say", move: "aside", label: "" } as const;
    return store.journal.append({ table, epoch }, rowOf(table, { ...commit, changes: [], news: [] }), "Test");
  };
  return { folder, store, append };
}

test("SQLite's log is emptied between commits, before it is long enough for a commit to have to", async () => {
  const { folder, store, append } = await scratchStore();
  const { id } = await store.create(new LocalTable().game);
  for (let seq = 2; seq < 300; seq++) await append(id, seq, 0, `command-${seq}`);
  expect(statSync(join(folder, `${DATABASE_FILE}-wal`)).size).toBeLessThan(1000 * 4096);
});

test("a store that closes straight after a run of commits leaves no checkpoint waiting", async () => {
  const { store } = await scratchStore();
  // Counting the process's own would count the test runner's too.
  vi.useFakeTimers({ toFake: ["setImmediate", "clearImmediate"] });
  onTestFinished(() => void vi.useRealTimers());
  for (let commit = 0; commit < 300; commit++) await store.db.transaction().execute(async () => undefined);
  expect(vi.getTimerCount()).toBe(1);
  await store.db.destroy();
  expect(vi.getTimerCount()).toBe(0);
});

test("commands that share a transaction each get their own outcome", async () => {
  const { store, append } = await scratchStore();
  const { game } = new LocalTable();
  const [good, stale, repeating, other] = await Promise.all(
    [1, 2, 3, 4].map(async () => (await store.create(game)).id),
  );
  await append(repeating!, 2);

  const outcomes = await Promise.allSettled([
    append(good!, 2),
    append(stale!, 2, 7),
    append(repeating!, 3),
    append(other!, 2),
  ]);
  expect(outcomes.map((it) => (it.status === "fulfilled" ? it.value : it.reason))).toEqual([
    true,
    expect.any(Fenced),
    false,
    true,
  ]);
  const seqs = await Promise.all([good, stale, repeating, other].map(async (id) => (await store.find(id!))!.seq));
  expect(seqs).toEqual([2, 1, 2, 2]);
});
