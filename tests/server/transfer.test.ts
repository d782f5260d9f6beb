import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import type { Table } from "../../client/net/library.ts";
import { verifyLedger } from "../../shared/protocol/ledger.ts";
import { linkTo } from "../../shared/protocol/links.ts";
import { eventually, named, sit, started, uploadPortrait, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { asHost } from "../support/process.ts";

const { server, demo, stored } = useHall();
const MARKUP = "<img src=x onerror=alert(1)>";

const exported = async (gm: Table) =>
  Buffer.from(await (await callApi(`${gm.origin}/api/export`, gm.token)).arrayBuffer());
const imported = (origin: string, file: Uint8Array) => asHost(origin, "/import", "POST", new Uint8Array(file));
const linesOf = async (table: Table) =>
  (await table.older(Date.now() + 1000)).entries.flatMap((entry) => (entry.kind === "said" ? entry.text : []));

test("going back to a save point is one step that can be undone, and only the GM knows of save points", async () => {
  const { links, gm } = await demo();
  const player = await sit(links.player, "Mira");
  await must(gm, { type: "makeSavePoint", name: " Before the  traitor " });
  const [{ id: point, name }] = gm.view.table.the.savePoints as [{ id: string; name: string; at: number }];
  const before = gm.view.creatures;
  expect(await gm.send({ type: "restoreSavePoint", point })).toMatchObject({
    reason: expect.stringContaining("just as it was"),
  });
  await must(gm, { type: "removeCreatures", creatures: [named(gm, /Feral 1/).id] });
  await must(gm, { type: "startFight", scene: gm.view.spotlight.the.scene!, initiative: "set" });
  await must(player, { type: "writeNote", title: "Kept", text: "", shared: true, over: null });
  const after = gm.view.creatures;

  expect(await player.send({ type: "restoreSavePoint", point })).toEqual({
    ok: false,
    reason: "Only the GM can do that.",
  });
  await must(gm, { type: "restoreSavePoint", point });
  expect([name, gm.view.creatures, gm.view.turns]).toEqual(["Before the traitor", before, {}]);
  expect(Object.values(gm.view.sharedNotes)).toMatchObject([{ title: "Kept" }]);
  await eventually(() => player.heard.at(-1)?.kind).toBe("wentBack");
  expect(JSON.stringify([player.view, player.heard])).not.toContain("traitor");
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  expect(gm.view.creatures).toEqual(after);
  await must(gm, { type: "dropSavePoint", point });
  expect(await gm.send({ type: "restoreSavePoint", point })).toEqual({
    ok: false,
    reason: "There is no such save point.",
  });
});

test("a table moves to another server with its pictures and its past, and without its secrets", async () => {
  const { id, links, gm } = await demo();
  const [mira, odo] = [await sit(links.player, "Mira"), await sit(links.player, "Odo")];
  const url = await uploadPortrait(gm);
  await must(mira, { type: "say", text: "Just between us", to: odo.desk.viewer.seat! });
  await must(mira, { type: "say", text: MARKUP, to: gm.desk.viewer.seat! });
  await must(mira, { type: "writeNote", title: "Diary", text: "Only mine", shared: false, over: null });
  await must(gm, { type: "writeNote", title: "Plot", text: "The GM's own", shared: false, over: null });
  await must(odo, { type: "rollFree", count: 2, sides: 6 });
  await must(gm, { type: "endSession" });
  await must(gm, { type: "startSession" });
  await must(gm, { type: "makeSavePoint", name: "Unhurt" });
  const feral = named(gm, /Feral 1/);
  await must(gm, { type: "hurtCreatures", creatures: [feral.id], damage: 1 });

  const file = await exported(gm);
  const text = gunzipSync(file).toString();
  const changes = stored("select changes from journal where table_id = ? order by seq", id).flatMap((row) =>
    JSON.parse(row.changes as string),
  );
  const seeds = changes.findLast(({ collection }) => collection === "seeds").after;
  const [{ secret }] = stored("select secret from tables where id = ?", id) as [{ secret: string }];
  for (const hidden of [seeds.open, seeds.secret, secret, gm.token.slice(-32), "between us", "Only mine"])
    expect(text).not.toContain(hidden);
  await expect(exported(mira)).rejects.toThrow("Only the GM");

  const other = await started();
  expect((await fetch(`${other.origin}/api/tables/import`, { method: "POST", body: "x" })).status).toBe(401);
  const arrived = await (await imported(other.origin, file)).json();
  const there = await sit(arrived.links.gm);
  const { reels, ...view } = JSON.parse(JSON.stringify(gm.view).replaceAll(id, arrived.id));
  expect({ ...there.view, reels }).toEqual({ ...view, reels });
  const bytesAt = async (address: string) => (await fetch(address)).arrayBuffer();
  expect(await bytesAt(other.origin + url.replace(id, arrived.id))).toEqual(await bytesAt(server.origin + url));
  expect(await linesOf(await sit(linkTo(other.origin, there.desk.invites!.tokens[mira.desk.viewer.seat!]!)))).toEqual([
    MARKUP,
  ]);

  await must(there, { type: "undo", step: there.desk.undo!.seq });
  expect(there.view.creatures[feral.id]!.endurance).toBe(feral.endurance);
  await must(there, { type: "redo", step: there.desk.redo!.seq });
  await must(there, { type: "restoreSavePoint", point: there.view.table.the.savePoints[0]!.id });
  expect(there.view.creatures[feral.id]!.endurance).toBe(feral.endurance);
  await must(there, { type: "rollFree", count: 1, sides: 20 });
  await must(there, { type: "endSession" });
  const verdicts = await Promise.all(
    Object.keys(there.view.reels).map(async (reel) => verifyLedger(await there.ledger(reel)).ok),
  );
  expect(verdicts).toEqual([true, true]);
});

test("a copy to rehearse on has links of its own, leaves the table alone, and cannot be made without end", async () => {
  const { id, gm } = await demo();
  const url = await uploadPortrait(gm);
  const copyOf = async ({ token }: Table) =>
    (await callApi(`${server.origin}/api/copy`, token, { method: "POST" })).json();
  const made = await copyOf(gm);
  const copy = await sit(made.links.gm);
  expect(copy.view.table.the.name).toBe("The Drowned Crypt (copy)");
  expect((await fetch(server.origin + url.replace(id, made.id))).status).toBe(200);
  await must(copy, { type: "removeCreatures", creatures: [named(copy, /Monarch/).id] });
  expect(named(gm, /Monarch/)).toBeDefined();
  for (let count = 1; count < 10; count++) await copyOf(copy);
  await expect(copyOf(gm)).rejects.toThrow("its 10 copies");
});

test("a bad file is refused with its fault named, and leaves nothing behind", async () => {
  const { gm } = await demo();
  await must(gm, { type: "say", text: "Hello" });
  await must(gm, { type: "rollFree", count: 1, sides: 20 });
  const file = await exported(gm);
  const text = gunzipSync(file).toString();
  const count = () => stored("select (select count(*) from tables) as tables, (select count(*) from journal) as rows");
  const before = count();
  const cases: [Uint8Array, string][] = [
    [Buffer.from("hello"), "not an exported table"],
    [Buffer.alloc(0), "not an exported table"],
    [file.subarray(0, -9), "cut short"],
    [gzipSync(text.replace('{"line":"end"}\n', "")), "cut short"],
    [gzipSync(text.replace(/"format":\d+/, '"format":99')), "newer release"],
    [gzipSync(text.replace(/"endurance":\d+/, '"endurance":"lots"')), "endurance"],
    [gzipSync(text.replace('"key":"s_gm"', '"key":"__proto__"')), "is not a key"],
    [gzipSync(text.replace('"role":"gm"', '"role":"player"')), "no seat for the GM"],
    [gzipSync(text.replace('"kind":"said"', '"kind":"sung"')), "is not a kind of chronicle entry"],
    [gzipSync(text.replace('"kind":"said"', '"kind":"actionRoll"')), "the actor of news 1 is missing"],
    [gzipSync(text.replace('"text":"Hello"', '"text":{"type":"img"}')), "the text of news 1 must be text"],
    [gzipSync(text.replaceAll('"sides":20,"face":', '"sides":20,"face":9')), "is not a face of a die"],
    [gzipSync(Buffer.alloc(200 * 1024 * 1024, " "), { level: 1 }), "over the limit of 32 MB"],
  ];
  for (const [bad, fault] of cases) {
    const response = await imported(server.origin, bad);
    expect([response.status, (await response.json()).error]).toEqual([400, expect.stringContaining(fault)]);
  }
  expect(count()).toEqual(before);
});

test("an export holds every picture that the table ever used, and nothing that a crash left of an import", async () => {
  const { id, gm } = await demo();
  await uploadPortrait(gm);
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  const used = stored("select name from blobs where table_id = ?", id).map(({ name }) => name);
  const piece = `pic${Date.now().toString(36).padStart(9, "0")}orphan-0`;
  stored("insert into blobs (table_id, name, bytes) values (?, ?, x'00') returning name", id, piece);
  const lines = gunzipSync(await exported(gm))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(used).not.toEqual([]);
  expect(lines.flatMap(({ line, name }) => (line === "blob" ? name : [])).sort()).toEqual(used.sort());
});
