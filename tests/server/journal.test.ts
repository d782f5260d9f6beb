import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { Fenced, rowOf } from "../../server/store/journal.ts";
import { Store } from "../../server/store/store.ts";
import { LocalTable } from "../support/local-table.ts";
import { scratchFolder } from "../support/process.ts";

test("commands that share a transaction each get their own outcome", async () => {
  const folder = scratchFolder();
  const store = new Store(await openDatabase({ kind: "sqlite", folder }));
  onTestFinished(() => store.db.destroy().then(() => rmSync(folder, { recursive: true })));
  const { game } = new LocalTable();
  const [good, stale, repeating, other] = await Promise.all(
    [1, 2, 3, 4].map(async () => (await store.create(game)).id),
  );
  const append = (table: string, seq: number, epoch = 0) => {
    const commit = { seq, at: seq, id: "the-same-id", seat: null, type: "say", move: "aside", label: "" } as const;
    return store.journal.append({ table, epoch }, rowOf(table, { ...commit, changes: [], news: [] }), "Test");
  };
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
