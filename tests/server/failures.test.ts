import { existsSync } from "node:fs";
import { join as pathOf } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Table } from "../../client/net/library.ts";
import { DAMAGED, UNSAVED } from "../../shared/protocol/http.ts";
import { chaos, oneServer } from "../chaos/chaos.ts";
import { eventually, fillStore, saidTo, sit, started, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { asHost, ossuary, ServerProcess } from "../support/process.ts";

const { server, demo, stored, relay } = useHall();

test("a full store is told to the table, shows no move, and play goes on when there is room", async () => {
  const capped = await started({ args: ["--max-store-mb", "2"] });
  const { links } = await capped.createTable("blank");
  const ballast = await Promise.all(Array.from({ length: 12 }, () => capped.createTable()));
  const [gm, player] = [await sit(links.gm), await sit(links.player, "Mira")];
  const { held, text } = await fillStore(gm);
  await eventually(() => player.status).toEqual({ state: "unsaved", reason: UNSAVED });
  expect([...saidTo(gm), ...saidTo(player)]).not.toContain(text);

  expect(capped.output).toContain("SQLITE_FULL");
  await expect(capped.createTable()).rejects.toThrow("store is full");

  for (const { id } of ballast) {
    await asHost(capped.origin, `/${id}`, "DELETE");
    await asHost(capped.origin, `/${id}/erase`, "POST");
  }
  expect(await held).toEqual({ ok: true });
  await eventually(() => player.status.state).toBe("live");
  expect((await player.older(Date.now() + 1000)).entries.at(-1)).toMatchObject({ text });
});

test.each([
  ["a hole in its journal", "delete from journal where table_id = ? and seq = 1"],
  ["a commit that is not JSON", "update journal set changes = 'psst' || changes where table_id = ?"],
  [
    "records that make no game",
    `update journal set changes = replace(changes, '"key":"the"', '"key":"teh"') where table_id = ?`,
  ],
])("a table with %s says so, and the others play on", async (_, damage) => {
  const sound = await demo();
  const { id, links } = await server.createTable();
  stored(`${damage} returning seq`, id);
  for (const link of [links.gm, links.spectator]) {
    const table = new Table(server.origin, link.split("#")[1]!);
    table.ready.catch(() => undefined);
    onTestFinished(() => table.leave());
    await eventually(() => table.status).toEqual({ state: "damaged", reason: DAMAGED });
  }
  await must(sound.gm, { type: "say", text: "Still here" });
  expect(server.output).toContain(`"table":"${id}"`);
  expect(server.output).not.toContain("psst");
});

test("a command whose refusal was lost is not carried out later, behind one that followed it", async () => {
  const { links, gm } = await demo();
  const link = await relay();
  const far = await sit(link.via(links.gm));
  link.deafen();
  const sent = [far.send({ type: "startSession" }), far.send({ type: "endSession" })];
  await eventually(() => gm.view.gameSession.the.open).toBe(false);
  link.cut();
  expect((await Promise.all(sent)).map(({ ok }) => ok)).toEqual([false, true]);
  expect(far.view.gameSession.the.open).toBe(false);
});

test("SIGTERM drains and exits, even with a silent socket, and nothing is lost", async () => {
  const { id, links, gm } = await demo();
  const link = await relay();
  await sit(link.via(links.spectator));
  link.silence();
  const sent = Array.from({ length: 40 }, (_, index) => gm.send({ type: "say", text: `Line ${index}` }));
  await sent[3];
  await server.kill("SIGTERM");
  expect(server.child.exitCode).toBe(0);
  await server.start();
  expect(await Promise.all(sent)).toEqual(Array(40).fill({ ok: true }));
  expect(stored("select seq from journal where table_id = ? and type = 'say'", id)).toHaveLength(40);
});

test("SIGTERM at a quiet server closes the store", async () => {
  const quiet = await started();
  await quiet.kill("SIGTERM");
  await eventually(() => quiet.output).toContain('"msg":"stopped"');
});

test("the server empties its bin of what was deleted over 30 days ago", async () => {
  const { id } = await server.createTable("blank");
  await server.kill();
  stored("update tables set deleted_at = ? where id = ? returning id", Date.now() - 31 * 86_400_000, id);
  await server.start();
  await eventually(() => stored("select seq from journal where table_id = ?", id)).toEqual([]);
});

test("a backup made during play restores on another server, with the same links", async () => {
  const { links, gm } = await demo();
  await must(gm, { type: "editTable", name: "Backed up" });
  const other = new ServerProcess();
  onTestFinished(() => other.stop());
  const file = pathOf(other.data, "all.backup");
  let isBackingUp = true;
  const backup = ossuary(["backup", file, "--data", server.data]).finally(() => (isBackingUp = false));
  while (isBackingUp)
    await Promise.all([must(gm, { type: "say", text: "Meanwhile" }), new Promise((go) => setTimeout(go, 20))]);
  expect(await backup).toMatchObject({ status: 0, output: expect.stringMatching(/^Saved \d+ tables? in/) });
  expect((await ossuary(["backup", file, "--data", server.data])).output).toContain("is there already");

  const restore = (data: string) => ossuary(["restore", file, "--data", data]);
  expect((await restore(server.data)).output).toContain("Another Ossuary is using");
  expect((await restore(other.data)).output).toMatch(/^Restored/);
  expect((await restore(other.data)).output).toContain("has tables already");
  await other.start();
  expect((await sit(links.gm.replace(server.origin, other.origin))).view).toEqual(gm.view);
  expect(existsSync(`${file}.partial`)).toBe(false);
});

test.each([
  ["hasty", "lost"],
  ["forgetful", "duplicated"],
  ["mute", "diverged"],
] as const)(
  "the chaos test catches a %s server",
  async (sabotage, figure) => {
    const target = await oneServer(sabotage);
    onTestFinished(() => target.stop());
    const tally = await chaos(target, {
      seed: 1,
      tables: 1,
      kills: figure === "lost" ? 1 : 0,
      commands: 200,
      patienceMs: 2000,
    });
    expect(tally[figure]).toBeGreaterThan(0);
  },
  120_000,
);
