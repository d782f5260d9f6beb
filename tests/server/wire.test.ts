import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { takeSeat } from "../../client/net/api.ts";
import { join, type Order, Table } from "../../client/net/library.ts";
import type { RoomState } from "../../shared/protocol/state-type.ts";
import { MAX_NOTE, MAX_NOTES_PER_SEAT } from "../../shared/rules/memory/records.ts";
import { eventually, named, ownLink, type Seated, saidTo, useHall } from "../support/hall.ts";
import { seeded } from "../support/monkey.ts";
import { must } from "../support/orders.ts";
import { asHost } from "../support/process.ts";

const { server, sit, relay, demo, reservation } = useHall();

/** A socket that keeps every message that it gets. It has not yet confirmed its join. */
async function tap(link: string) {
  const { processId, roomId, sessionId } = await reservation(link);
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/${processId}/${roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  await once(socket, "message");
  const messages: Buffer[] = [];
  socket.on("message", (bytes: Buffer) => {
    messages.push(bytes);
    socket.emit("heard");
  });
  async function upTo(text: string) {
    while (!messages.some((it) => it.includes(text))) await once(socket, "heard");
    return messages.splice(0);
  }
  return { confirm: () => socket.send(Buffer.from([10])), upTo };
}

test.for([1, 2])("a secret deed sends no byte to any other viewer (seed %i)", async (seed) => {
  const { links, gm } = await demo();
  const seats = [gm, await sit(links.player, "Mira"), await sit(links.player, "Jon"), await sit(links.player, "Ada")];
  const taps = await Promise.all([...seats.map(ownLink), links.spectator].map(tap));
  for (const { confirm } of taps) confirm();
  // The count of spectators is the last thing to change by itself.
  const watcher = await sit(links.spectator);
  await eventually(() => [gm, watcher].map(({ desk }) => desk.crowd.watching)).toEqual([2, 2]);
  const random = seeded(seed);
  const anyone = () => seats[Math.floor(random() * seats.length)]!;
  const lurker = Object.values(gm.view.creatures).find(({ hidden }) => hidden)!;
  const deeds: ((text: string, from: Seated) => [order: Order, knowing: Seated[]])[] = [
    (text, from) => {
      const to = seats[(seats.indexOf(from) + 1 + Math.floor(random() * 3)) % seats.length]!;
      return [{ type: "say", text, to: to.desk.viewer.seat! }, [from, to]];
    },
    (text, from) => {
      const [old] = random() < 0.5 ? Object.values(from.view.privateNotes) : [];
      const over = old ? { note: old.id, revision: old.revision } : null;
      return [{ type: "writeNote", title: text, text, shared: false, over }, [from]];
    },
    (_, from) => [{ type: "rollFree", count: 2, sides: 6, secret: true }, [from, gm]],
    (name) => [{ type: "editCreatures", creatures: [lurker.id], fields: { name } }, [gm]],
    (name) => [{ type: "addClock", name, threshold: 4, open: false }, [gm]],
  ];
  /** All that each has got since the last call. */
  async function roundOff(text: string) {
    await must(gm, { type: "say", text });
    return Promise.all(taps.map(async ({ upTo }) => (await upTo(text)).filter((it) => !it.includes(text))));
  }
  await roundOff("Begin");
  for (let step = 0; step < 40; step++) {
    const [order, knowing] = deeds[Math.floor(random() * deeds.length)]!(`Secret ${step}`, anyone());
    await must(knowing[0]!, order);
    const got = (await roundOff(`Aloud ${step}.`)).map((messages) => messages.length > 0);
    expect([order, got]).toEqual([order, [...seats, watcher].map((it) => knowing.includes(it))]);
  }
});

test("a whisper does not show in the GM's desk when someone next comes or goes", async () => {
  const { links, gm } = await demo();
  const [mira, jon] = [await sit(links.player, "Mira"), await sit(links.player, "Jon")];
  await eventually(() => gm.desk.online).toHaveLength(3);
  const { seq } = gm.desk;
  await must(mira, { type: "say", text: "Psst", to: jon.desk.viewer.seat! });
  jon.leave();
  await eventually(() => gm.desk.online).toHaveLength(2);
  expect(gm.desk.seq).toBe(seq);
});

test("one who is slow to confirm their join gets the state as it was, and then each change in order", async () => {
  const { links, gm } = await demo();
  const watcher = await sit(links.spectator);
  const taps = [await tap(links.gm), await tap(links.spectator)];
  await must(gm, { type: "editCreatures", creatures: [named(gm, /Feral 1/).id], fields: { name: "Renamed" } });
  await must(gm, { type: "say", text: "Done" });
  await eventually(() => saidTo(watcher)).toEqual(["Done"]);
  for (const { confirm, upTo } of taps) {
    confirm();
    const [state, first, ...rest] = await upTo("Done");
    expect([state![0], state!.includes("Renamed"), first!.includes("history")]).toEqual([14, false, true]);
    expect(rest.filter((it) => it[0] === 15 && it.includes("Renamed"))).toHaveLength(1);
  }
});

test("a request is answered after its patch and its entries, and one of no known kind is rejected", async () => {
  const { links, gm } = await demo();
  const room = await new Client(server.origin).consumeSeatReservation(await reservation(links.gm));
  const { id, endurance } = named(gm, /Odo/);
  const kinds: string[] = [];
  room.onMessage("update", ({ news }: { news: { kind: string }[] }) => kinds.push(...news.map(({ kind }) => kind)));
  const hurt = { type: "hurtCreatures", creatures: [id], damage: 1, id: "only-once" };
  for (const _ of [1, 2]) {
    expect(await room.request("command", hurt)).toEqual({ ok: true });
    const { creatures } = room.state as RoomState;
    expect([creatures.creatures.get(id)!.endurance, kinds]).toEqual([endurance - 1, ["harmed"]]);
  }
  await expect(room.request("x".repeat(200))).rejects.toThrow("handler");
  await room.leave();
});

test("a state of over 8 MB is no slow socket: the table opens for each viewer while play goes on", async () => {
  const { links, gm } = await demo();
  const text = "骨".repeat(MAX_NOTE);
  const writers = [];
  for (let seat = 0; seat < 12; seat++)
    writers.push(await takeSeat(gm.origin, links.player.split("#")[1]!, `W${seat}`));
  for (const token of writers) {
    const writer = await new Table(gm.origin, token).ready;
    const note: Order = { type: "writeNote", title: "", text, shared: true, over: null };
    await Promise.all(Array.from({ length: MAX_NOTES_PER_SEAT }, () => must(writer, note)));
    writer.leave();
  }
  const link = await relay();
  for (const door of [links.gm, `${gm.origin}/table#${writers[0]}`]) {
    const before = link.received.length;
    const late = await sit(link.via(door));
    expect(link.received.length - before).toBeGreaterThan(11e6);
    expect(Object.keys(late.view.sharedNotes)).toHaveLength(12 * MAX_NOTES_PER_SEAT);
    await must(late, { type: "say", text: "Here" });
  }
  expect(server.output).not.toContain("buffer overflow");
}, 120_000);

test("the first release's library is told to upgrade, and its page is let in to find the new build", async () => {
  const { links } = await server.createTable();
  const authorization = `Bearer ${links.gm.split("#")[1]}`;
  const ask = (headers: object) =>
    fetch(`${server.origin}/api/join`, { method: "POST", headers: { authorization, ...headers } });
  const refused = await ask({});
  // At the code "link" that library stops, and gives the sentence as its error.
  expect([refused.status, await refused.json()]).toEqual([
    426,
    { code: "link", error: expect.stringContaining("Upgrade its ossuary package") },
  ]);
  const { reservation, build } = await (await ask({ origin: server.origin })).json();
  expect(build).toMatch(/^\w{12}$/);
  const room = await new Client(server.origin).consumeSeatReservation(reservation);
  await new Promise((resolve) => room.onMessage("update", resolve));
  await room.leave();
});

test("one who is turned away, removed or at a deleted table is told which", async () => {
  const { id, links, gm } = await demo();
  const [mira, jon] = [await sit(links.player, "Mira"), await sit(links.player, "Jon")];
  await must(gm, { type: "replaceLink", holder: mira.desk.viewer.seat! });
  const renewed = await sit(`${gm.origin}/table#${gm.desk.invites!.tokens[mira.desk.viewer.seat!]}`);
  await must(gm, { type: "removeSeat", seat: mira.desk.viewer.seat! });
  await eventually(() => renewed.status).toEqual({ state: "ended", reason: expect.stringContaining("removed") });

  const token = await takeSeat(gm.origin, links.player.split("#")[1]!, "Stranger");
  const stranger = new Table(gm.origin, token);
  const turnedAway = expect(stranger.ready).rejects.toThrow("turned you away");
  await eventually(() => stranger.status.state).toBe("knocking");
  await must(gm, { type: "removeSeat", seat: Object.values(gm.view.seats).find(({ knocking }) => knocking)!.id });
  await turnedAway;

  await asHost(server.origin, `/${id}`, "DELETE");
  await eventually(() => jon.status).toEqual({ state: "ended", reason: expect.stringContaining("has been deleted") });
  await expect(join(links.spectator)).rejects.toThrow("has been deleted");
  await expect(join(links.gm.replace(/\w{8}$/, "00000000"))).rejects.toThrow("This link is wrong");
});
