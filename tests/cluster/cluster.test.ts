import { afterAll, expect, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { Store } from "../../server/store/store.ts";
import { UNSAVED } from "../../shared/protocol/http.ts";
import { chaos } from "../chaos/chaos.ts";
import { eventually, saidTo, sit, uploadPortrait } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { createTable, metricsOf, type ServerProcess } from "../support/process.ts";
import { startCluster } from "./cluster.ts";

const cluster = await startCluster();
const store = new Store(await openDatabase(cluster.location));
afterAll(async () => {
  await store.db.destroy();
  await cluster.stop();
});

const logged = () => cluster.servers.map((server) => server.output).join("");
const at = (server: ServerProcess, link: string) => link.replace(cluster.origin, server.origin);

/** A table that is open in a known process, with everyone seated through the proxy. */
async function tableIn(server: ServerProcess) {
  const { id, links } = await createTable(cluster.origin);
  const first = await sit(at(server, links.gm));
  const seated = {
    gm: await sit(links.gm),
    player: await sit(links.player, "Mira"),
    watcher: await sit(links.spectator),
  };
  first.leave();
  return { id, links, ...seated };
}

async function storedLines(id: string) {
  const commits = await store.journal.read(id, 1, 1000);
  return commits.flatMap(({ news }) => news.flatMap(({ entry }) => (entry.kind === "said" ? entry.text : [])));
}

test("galleries spread over the processes, and every process serves a picture", async () => {
  const { links, gm } = await tableIn(cluster.servers[0]!);
  const watchers = [];
  for (let count = 0; count < 6; count++) watchers.push(await sit(links.spectator));
  await must(gm, { type: "say", text: "To all" });
  for (const watcher of watchers) await eventually(() => saidTo(watcher)).toEqual(["To all"]);
  await eventually(() => gm.desk.crowd.watching).toBe(7);
  const url = await uploadPortrait(gm);
  for (const { origin } of cluster.servers) {
    expect(await metricsOf(origin)).toMatch(/^ossuary_sockets [1-9]/m);
    expect((await fetch(origin + url)).headers.get("content-type")).toBe("image/webp");
  }
});

test("a killed process's table resumes on another within 10 s", async () => {
  const victim = cluster.servers[1]!;
  const { id, gm, player, watcher } = await tableIn(victim);
  await must(gm, { type: "say", text: "Before" });
  await victim.kill("SIGKILL");
  const since = Date.now();
  await must(player, { type: "say", text: "After" });
  await must(gm, { type: "editTable", name: "Resumed" });
  await eventually(() => watcher.view.table.the.name).toBe("Resumed");
  expect(Date.now() - since).toBeLessThan(10_000);
  expect(await storedLines(id)).toEqual(["Before", "After"]);
  await victim.start();
});

test("a process that was frozen and wakes can write nothing", async () => {
  const victim = cluster.servers[2]!;
  const { id, links, gm } = await tableIn(victim);
  const stranded = await sit(links.gm);
  const unsaved = async () => Number(/_count{outcome="unsaved"} (\d+)/.exec(await metricsOf(victim.origin))?.[1] ?? 0);
  const before = await unsaved();
  victim.child.kill("SIGSTOP");
  // It lies unread in the frozen process's socket, and its sender never sends it again.
  void stranded.send({ type: "say", text: "Stale" });
  stranded.leave();
  await must(gm, { type: "say", text: "Moved on" });
  // Redis goes too, so the old room gets no help in shutting, and the new one must play on without it.
  await cluster.redis.halt();
  victim.child.kill("SIGCONT");
  await eventually(
    async () => (await unsaved()) > before || /^ossuary_rooms 0/m.test(await metricsOf(victim.origin)),
  ).toBe(true);
  await must(gm, { type: "say", text: "Without Redis" });
  await cluster.redis.start();
  expect(await storedLines(id)).toEqual(["Moved on", "Without Redis"]);
  expect((await sit(links.gm)).view).toEqual(gm.view);
});

test("with the database lost the table is told so, is shown nothing, and plays on when it is back", async () => {
  const { id, gm, player } = await tableIn(cluster.servers[0]!);
  const refusals = () => logged().split("could not open a table").length;
  const before = refusals();
  await cluster.postgres.halt();
  const sent = player.send({ type: "say", text: "Held" });
  for (const table of [gm, player]) await eventually(() => table.status).toEqual({ state: "unsaved", reason: UNSAVED });
  await eventually(refusals).toBeGreaterThan(before);
  expect([saidTo(gm), saidTo(player)]).toEqual([[], []]);
  await cluster.postgres.start();
  expect(await sent).toEqual({ ok: true });
  expect(await storedLines(id)).toEqual(["Held"]);
});

test("chaos on the cluster loses nothing", async () => {
  const tally = await chaos(cluster, { seed: 2, tables: 4, kills: 4, commands: 1200, report: console.error });
  expect(tally).toMatchObject({ kills: 4, lost: 0, duplicated: 0, diverged: 0 });
});

test("through all of that, no process logged a secret or a seat", () => {
  const output = logged();
  expect(output).toContain("could not open a table");
  expect(output).not.toMatch(/hush-hush|test-host-key|\bs_\w+|\w{32}|\b(Mira|Held)\b/);
});
