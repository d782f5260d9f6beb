import { expect, test } from "vitest";
import { takeSeat } from "../../client/net/api.ts";
import { join, Table } from "../../client/net/library.ts";
import { linkTo } from "../../shared/protocol/links.ts";
import { eventually, ownLink, saidTo, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { HOST_KEY } from "../support/process.ts";

const { server, sit, demo, relay } = useHall();
const DEAD = "This link is wrong or has been replaced. Ask your GM for a new one.";

const asHost = (path: string, method = "GET", body?: string, key = HOST_KEY) =>
  fetch(`${server.origin}/api/tables${path}`, { method, body, headers: { authorization: `Bearer ${key}` } });

test("the server says when it is ready", async () => {
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);
});

test("a new table has three links, each with its secret in the fragment", async () => {
  const { id, links } = await server.createTable();
  expect(Object.keys(links)).toEqual(["gm", "player", "spectator"]);
  for (const link of Object.values(links)) expect(link).toMatch(new RegExp(`^${server.origin}/table#${id}\\.`));
  expect((await sit(links.gm)).desk.viewer.role).toBe("gm");
  expect((await sit(links.player, "Mira")).desk.viewer.role).toBe("player");
  expect((await sit(links.spectator)).desk.viewer.role).toBe("spectator");
});

test("only the host key makes or lists tables, and bad input is named", async () => {
  expect((await asHost("", "POST", '{"name":"x"}', "guess")).status).toBe(401);
  expect((await fetch(`${server.origin}/api/tables`)).status).toBe(401);
  const errorFor = async (body: string) => (await (await asHost("", "POST", body)).json()).error;
  expect(await errorFor('{"name":"  "}')).toContain("name is empty");
  expect(await errorFor('{"name":"x","template":"castle"}')).toContain("template");
  expect(await errorFor("{name")).toContain("not valid JSON");
  expect(await errorFor(JSON.stringify({ name: "x".repeat(9000) }))).toContain("over the limit");
});

test("a name is kept as it was meant, and a link works as it was pasted", async () => {
  const { links, gm } = await demo();
  const player = await sit(`  ${links.player}.\r\n`, "  Zoe\u0308 \t 王 ");
  await eventually(() => gm.view.seats[player.desk.viewer.seat!]?.name).toBe("Zoë 王");
  await expect(join(links.player)).rejects.toThrow("Give your name");
  await expect(join(links.gm.split("#")[0]!)).rejects.toThrow("not a whole Ossuary link");
});

test("a link with any part changed is refused", async () => {
  const { links } = await server.createTable();
  const other = await server.createTable();
  const swapped = links.gm.replace(/#\w+/, `#${other.id}`);
  const promoted = links.spectator.replace(".spectator.", ".s_gm.");
  const guessed = links.gm.replace(/\w{8}$/, "00000000");
  for (const link of [swapped, promoted, guessed]) await expect(join(link)).rejects.toThrow(DEAD);
});

test("a seat is the same on a second device, and the GM sees who is connected", async () => {
  const { links, gm } = await demo();
  const laptop = await sit(links.player, "Mira");
  const phone = await sit(ownLink(laptop));
  const { seat } = laptop.desk.viewer;
  expect(phone.desk.viewer.seat).toBe(seat);
  await must(gm, { type: "say", text: "Psst", to: seat! });
  await eventually(() => [saidTo(laptop), saidTo(phone)]).toEqual([["Psst"], ["Psst"]]);
  laptop.leave();
  expect(gm.desk.online).toContain(seat);
  phone.leave();
  await eventually(() => gm.desk.online).toEqual(["s_gm"]);
});

test("a removed player is put out and cannot come back", async () => {
  const { links, gm } = await demo();
  const player = await sit(links.player, "Mira");
  await must(gm, { type: "removeSeat", seat: player.desk.viewer.seat! });
  await must(gm, { type: "say", text: "Now that she is gone" });
  await eventually(() => player.status).toEqual({
    state: "ended",
    reason: "The GM has removed your seat from this table.",
  });
  expect(saidTo(player)).toEqual([]);
});

test("replacing a link puts out those who hold the old one", async () => {
  const { links, gm } = await demo();
  const [player, watcher, stolen] = [await sit(links.player, "Mira"), await sit(links.spectator), await sit(links.gm)];
  for (const holder of ["invite", "spectator", "s_gm"]) await must(gm, { type: "replaceLink", holder });
  await eventually(() => [watcher.status.state, stolen.status.state]).toEqual(["ended", "ended"]);
  await expect(join(links.player, { name: "Late" })).rejects.toThrow(DEAD);
  expect([gm.status.state, player.status.state]).toEqual(["live", "live"]);
  expect((await sit(ownLink(gm))).desk.viewer.role).toBe("gm");
  expect((await sit(linkTo(server.origin, gm.desk.invites!.tokens.spectator!))).status.state).toBe("live");
  expect(player.desk.invites).toBeNull();
});

test("a player who is put out is no longer shown as connected", async () => {
  const { links, gm } = await demo();
  const holder = (await sit(links.player, "Mira")).desk.viewer.seat!;
  await eventually(() => gm.desk.online).toContain(holder);
  await must(gm, { type: "replaceLink", holder });
  expect(gm.desk.online).toEqual(["s_gm"]);
});

test("the host can replace the GM's link", async () => {
  const { id, gm } = await demo();
  const { links } = await (await asHost(`/${id}/gm-link`, "POST")).json();
  await eventually(() => gm.status.state).toBe("ended");
  expect((await sit(links.gm)).desk.viewer.role).toBe("gm");
});

test("at a locked table a newcomer knocks, and gets nothing until let in", async () => {
  const { links, gm } = await demo();
  const player = await sit(links.player, "Mira");
  await must(gm, { type: "editTable", locked: true });
  const late = new Table(server.origin, await takeSeat(server.origin, links.player.split("#")[1]!, "Late"));
  await eventually(() => late.status.state).toBe("knocking");
  expect(late.view).toBeUndefined();
  expect(JSON.stringify(player.view.seats)).not.toContain("Late");
  await must(gm, { type: "admitSeat", seat: Object.values(gm.view.seats).find((seat) => seat.knocking)!.id });
  expect((await late.ready).desk.viewer.role).toBe("player");
  late.leave();
});

test("a deleted table shuts, and can be brought back whole", async () => {
  const { id, links, gm } = await demo();
  const watcher = await sit(links.spectator);
  await must(gm, { type: "editTable", name: "Kept" });
  expect((await asHost(`/${id}`, "DELETE")).status).toBe(204);
  await eventually(() => [gm.status.state, watcher.status.state]).toEqual(["ended", "ended"]);
  await asHost(`/${id}/restore`, "POST");
  expect((await sit(links.gm)).view).toEqual(gm.view);
});

test("a seat keeps only its latest twelve sockets, even if the older ones never answer", async () => {
  const { links, gm } = await demo();
  const link = await relay();
  const seat = linkTo(gm.origin, (await sit(link.via(links.player), "Mira")).token);
  const open = () => Promise.all(Array.from({ length: 6 }, () => sit(seat)));
  const older = await open();
  link.stall();
  await open();
  await open();
  await eventually(() => older.map(({ status }) => status.state)).toEqual(Array(6).fill("ended"));
});
