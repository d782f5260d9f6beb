import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import type { Table } from "../../client/net/library.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { named, sit, uploadPortrait, useHall } from "../support/hall.ts";
import { base64Png, painted, twoRooms } from "../support/maps.ts";
import { must } from "../support/orders.ts";
import { asHost, ossuary } from "../support/process.ts";
import { fileOf, linesOf, SAMPLE } from "../support/sample-adventure.ts";

const { server, demo, stored } = useHall();
const SOUND = Buffer.concat([Buffer.from("OggS"), Buffer.alloc(300_000, 7)]);

const post = (gm: Table, path: string, call: Parameters<typeof callApi>[2]) =>
  callApi(`${gm.origin}/api/${path}`, gm.token, { method: "POST", ...call });
const imported = async (gm: Table, body: Uint8Array<ArrayBuffer>) =>
  (await post(gm, "adventures/import", { body })).json();
const bytesOf = async (answer: Promise<Response>) => new Uint8Array(await (await answer).arrayBuffer());

test("scenes travel as prepared, with their pictures and sounds, unseen, twice, and each time as one step", async () => {
  const { id, links, gm } = await demo();
  const mira = await sit(links.player, "Mira");
  const crypt = gm.view.spotlight.the.scene!;
  const portrait = await uploadPortrait(gm);
  const map = twoRooms(await base64Png(painted(256, 128, (x, y) => [x, y, 0])));
  const { scene: rooms } = await (await post(gm, "maps?name=Rooms", { body: map })).json();
  await post(gm, `loops?scene=${crypt}&name=Drips`, { body: SOUND });
  await must(mira, { type: "say", text: "My own words" });
  const victim = named(gm, /Monarch/);
  await must(gm, { type: "hurtCreatures", creatures: [victim.id], damage: 999 });

  const order = { title: "Below", author: "Me", licence: "CC0", scenes: [crypt, rooms] };
  await expect(post(mira, "adventures/export", { json: order })).rejects.toThrow("Only the GM");
  const file = await bytesOf(post(gm, "adventures/export", { json: order }));
  const text = gunzipSync(file).toString();
  for (const secret of [
    id,
    portrait.split("/").at(-1),
    mira.desk.viewer.seat,
    "Mira",
    "own words",
    "Mahaut",
    '"sight"',
  ])
    expect(text).not.toContain(secret);

  const there = await demo();
  const odo = await sit(there.links.player, "Odo");
  const [before, seen] = [JSON.stringify(there.gm.view), JSON.stringify(odo.view)];
  const report = await imported(there.gm, file);
  expect(report).toMatchObject({
    title: "Below",
    scenes: 2,
    problems: [
      // The crypt leads on to scenes of the demo that were left behind.
      ...Array(3).fill(expect.stringContaining("a scene that is not in the adventure")),
      expect.stringContaining("“Rooms” cannot be reached"),
    ],
  });
  expect(await (await post(gm, "adventures/check", { json: order })).json()).toMatchObject({
    problems: report.problems,
  });
  await imported(there.gm, file);
  await must(odo, { type: "say", text: "Anything new?" });
  await must(there.gm, { type: "say", text: "No." });
  expect(JSON.stringify(odo.view)).toBe(seen);
  expect(Object.keys(there.gm.view.scenes)).toHaveLength(Object.keys(JSON.parse(before).scenes).length + 4);
  const monarch = Object.values(there.gm.view.creatures).find((it) => it.portrait && it.scene === report.scene)!;
  expect(monarch).toMatchObject({ state: "up", endurance: victim.endurance });
  expect(await bytesOf(fetch(server.origin + monarch.portrait))).toEqual(
    await bytesOf(fetch(server.origin + portrait)),
  );
  const { batch } = there.gm.view.scenes[report.scene]!.loop!;
  expect(SOUND.equals(await bytesOf(callApi(`${server.origin}/api/loops/${batch}`, odo.token)))).toBe(true);
  for (const _ of [1, 2]) await must(there.gm, { type: "undo", step: there.gm.desk.undo!.seq });
  expect(there.gm.view).toEqual(JSON.parse(before));

  const made = await (await asHost(server.origin, "/adventure", "POST", file)).json();
  const host = await sit(made.links.gm);
  expect(host.view.table.the.name).toBe("Below");
  expect((await fetch(server.origin + named(host, /Monarch/).portrait)).status).toBe(200);
});

test("a large adventure, which is sent in slices, arrives whole and is undone whole", async () => {
  const { links, gm } = await demo();
  const { records, ...head } = SAMPLE.make();
  const scenes = Array.from({ length: 20 }, (_, n) => ({ ...records.scenes![0]!, id: `n_${n}` as SceneId }));
  const triggers = scenes.flatMap(({ id: scene }) =>
    Array.from({ length: 30 }, (_, n) => ({ ...records.triggers![0]!, id: `trig_${scene}_${n}`, scene })),
  );
  const [before, counts] = [gm.view, new Set<number>()];
  gm.on("update", () => counts.add(Object.keys(gm.view.triggers).length - Object.keys(before.triggers).length));
  await imported(gm, fileOf(linesOf({ ...head, first: scenes[0]!.id, records: { scenes, triggers } })));
  expect((await sit(links.gm)).view).toEqual(gm.view);
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  expect([gm.view, [...counts].sort()]).toEqual([before, [0, 600]]);
});

test("a refusal names its cause and leaves nothing behind", async () => {
  const { gm } = await demo();
  for (let count = Object.keys(gm.view.gmClocks).length; count < 20; count++)
    await must(gm, { type: "addClock", name: "Full", threshold: 2, open: false });
  const rows = () => ["tables", "blobs", "journal"].map((table) => stored(`select count(*) from ${table}`));
  const before = rows();
  await expect(imported(gm, fileOf(linesOf(SAMPLE.make())))).rejects.toThrow("A table holds at most 20 clocks.");
  await expect(post(gm, "adventures/import?ready=nothing", {})).rejects.toThrow("There is no such ready adventure.");
  const cut = await asHost(server.origin, "/adventure", "POST", fileOf(linesOf(SAMPLE.make()).slice(0, -1)));
  expect(await cut.json()).toEqual({ code: "input", error: "That file cannot be used (it is cut short)." });
  const alone = await asHost(server.origin, "/adventure?gm=false", "POST", fileOf(linesOf(SAMPLE.make())));
  expect(await alone.json()).toMatchObject({ error: "Low Water is written for a GM, and cannot run by itself." });
  expect((await fetch(`${server.origin}/api/tables/adventure`, { method: "POST", body: "x" })).status).toBe(401);
  expect(rows()).toEqual(before);
});

test("check-adventure prints one object, and names what is wrong with a bad file", async () => {
  const path = join(server.data, "low.adventure");
  writeFileSync(path, fileOf(linesOf(SAMPLE.make())));
  expect(JSON.parse((await ossuary(["check-adventure", path])).output)).toEqual({
    title: "Low Water",
    scenes: 2,
    people: 1,
    problems: [],
  });
  writeFileSync(path, fileOf(linesOf({ ...SAMPLE.make(), format: 99 })));
  expect(await ossuary(["check-adventure", path])).toMatchObject({
    status: 1,
    output: expect.stringContaining("newer release"),
  });
});
