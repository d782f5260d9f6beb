import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import WebSocket from "ws";
import type { Order } from "../../client/net/library.ts";
import { struckIn } from "../../shared/engine/chronicle.ts";
import { COMMANDS } from "../../shared/game.ts";
import { eventually, named, saidTo, useHall } from "../support/hall.ts";
import { Monkey, seeded } from "../support/monkey.ts";
import { answerTo, must, TOO_MUCH } from "../support/orders.ts";

const { server, sit, demo, reservation, stored } = useHall();

test("every command from every seat that may not is refused, and nothing changes", async () => {
  const { links, gm } = await demo();
  const monkey = new Monkey(10);
  const seats = { gm, player: await sit(links.player, "Mira"), spectator: await sit(links.spectator) };
  await must(gm, { type: "hurtCreatures", creatures: [named(gm, /Monarch/).id], damage: 1 });
  const { seq, undo } = gm.desk;
  const refusals = { gm: "Only the GM can do that.", server: "Only the server can do that." };
  const tries: [keyof typeof seats, Order, string][] = [
    ["player", { type: "undo", step: undo!.seq }, refusals.gm],
    ["player", { type: "redo", step: undo!.seq }, refusals.gm],
  ];
  for (const [type, { by }] of Object.entries(COMMANDS)) {
    const intent = monkey.intent(gm.view as never, type);
    tries.push(["spectator", intent, "Spectators can only watch."]);
    if (by !== "seated") tries.push(["player", intent, refusals[by]]);
    if (by === "server") tries.push(["gm", intent, refusals.server]);
  }
  for (const [index, [role, order, reason]] of tries.entries()) {
    // A fresh socket has a fresh allowance of requests.
    if (index % 80 === 79) seats.spectator = await sit(links.spectator);
    expect([order.type, await answerTo(seats[role], order)]).toEqual([order.type, { ok: false, reason }]);
  }
  await must(gm, { type: "say", text: "Done" });
  expect(gm.desk.seq).toBe(seq! + 1);
});

test("a malformed or oversized command is refused with its cause", async () => {
  const { links, gm } = await demo();
  const room = await new Client(server.origin).consumeSeatReservation(await reservation(links.gm));
  room.onMessage("update", () => undefined);
  const reasonFor = async (message: unknown) => (await room.request("command", message)).reason;
  const command = (fields: object) => ({ id: "abcdefgh", ...fields });
  const { seq } = gm.desk;

  expect(await reasonFor(command({ type: 7 }))).toContain("the type must be");
  expect(await reasonFor("{say")).toContain("must be a group of fields");
  expect(await reasonFor({ type: "say", id: "short" })).toContain("the id must be");
  expect(await reasonFor(command({ type: "say", text: 7n ** 20n }))).toContain("plain data");
  expect(await reasonFor(command({ type: "constructor" }))).toBe('There is no command called "constructor".');
  expect(await reasonFor(command({ type: "say", text: "Psst", too: "s_gm" }))).toContain('"too"');
  expect(await reasonFor(command({ type: "say", text: 7 }))).toContain("text");
  expect(await reasonFor(command({ type: "say", text: "x".repeat(2001) }))).toContain("longer than 2000 characters");
  expect(await reasonFor(command({ type: "say", text: "x", as: "__proto__" }))).toContain("as is not an id");
  expect(await reasonFor(command({ type: "say", text: "x".repeat(70_000) }))).toContain("at most 64 kB");
  expect(await gm.send({ type: "say", text: "x".repeat(900_000) })).toMatchObject({
    reason: expect.stringContaining("64 kB"),
  });
  expect([gm.status.state, gm.desk.seq]).toEqual(["live", seq]);
  await room.leave();
});

test("no bytes from one socket disturb the others", async () => {
  const { links, gm } = await demo();
  const random = seeded(7);
  const typed = (code: number, type: string) =>
    Buffer.from([code, ...(code === 21 ? [1] : []), 0xd9, type.length, ...Buffer.from(type)]);
  const messages = [13, 17, 21].flatMap((code) =>
    ["x".repeat(100), "constructor", "__proto__", "*"].map((type) => typed(code, type)),
  );
  for (let code = 0; code < 32; code++) {
    messages.push(Buffer.from([code]), Buffer.from([code, 0xdb, 255, 255, 255, 127]));
    messages.push(Buffer.from([code, ...Array.from({ length: 12 }, () => random() * 256)]));
  }
  const sender = await sit(links.player, "Mira");
  for (const [index, message] of [...messages, Buffer.alloc(0), Buffer.alloc(300_000)].entries()) {
    const { processId, roomId, sessionId } = await reservation(index % 2 ? `#${sender.token}` : links.spectator);
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/${processId}/${roomId}?sessionId=${sessionId}`);
    await once(socket, "message");
    if (index % 3) socket.send(Buffer.from([10]));
    socket.on("error", () => {}).send(message, () => socket.close());
    await once(socket, "close");
  }
  await must(gm, { type: "say", text: "Still here" });
  expect(server.child.exitCode).toBeNull();
});

test("a flood is refused in words", async () => {
  const { gm } = await demo();
  const results = await Promise.all(Array.from({ length: 900 }, () => gm.send({ type: "say", text: "" })));
  expect(results).toContainEqual({ ok: false, reason: TOO_MUCH });
});

test("each of many commands sent at once gets its own answer, whoever refuses it", async () => {
  const { gm } = await demo();
  const kinds = Array.from({ length: 60 }, (_, n) => (n * 7) % 3);
  const results = await Promise.all(
    kinds.map((kind, n) =>
      gm.send({ type: "say", text: kind === 1 ? "" : `Line ${n}` }, kind === 2 ? `!${n}` : undefined),
    ),
  );
  const expected = [
    { ok: true },
    ...["text", "the id must"].map((it) => ({ ok: false, reason: expect.stringContaining(it) })),
  ];
  expect(results).toEqual(kinds.map((kind) => expected[kind]));
});

test("a socket that goes on flooding is dropped", async () => {
  const { links, gm } = await demo();
  for (const link of [links.gm, links.spectator]) {
    const { processId, roomId, sessionId } = await reservation(link);
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/${processId}/${roomId}?sessionId=${sessionId}`);
    await once(socket, "message");
    socket.on("error", () => {}).send(Buffer.from([10]));
    for (let sent = 0; sent < 20_000; sent++) socket.send(Buffer.from([13, 0xa1, 0x78]));
    await new Promise((resolve) => socket.on("close", resolve));
  }
  await must(gm, { type: "say", text: "Still here" });
});

test("a secret roll reaches the GM alone, and a whisper only its hearer", async () => {
  const { links, gm } = await demo();
  const [mira, jon, watcher] = [
    await sit(links.player, "Mira"),
    await sit(links.player, "Jon"),
    await sit(links.spectator),
  ];
  await must(gm, { type: "rollFree", count: 2, sides: 6, secret: true });
  await must(mira, { type: "rollFree", count: 1, sides: 20, secret: true });
  await must(mira, { type: "say", text: "Psst", to: jon.desk.viewer.seat! });
  await must(gm, { type: "say", text: "After" });
  await eventually(() => [gm, mira, jon, watcher].map(saidTo)).toEqual([
    ["After"],
    ["Psst", "After"],
    ["Psst", "After"],
    ["After"],
  ]);
  const diceOf = async (table: typeof gm) => {
    const { entries } = await table.older(Number.MAX_SAFE_INTEGER);
    return [table.heard, entries].map((list) =>
      list.flatMap((entry) => (entry.kind === "freeRoll" ? entry.dice.length : [])).join(),
    );
  };
  expect(await Promise.all([gm, mira, jon, watcher].map(diceOf))).toEqual([
    ["2,1", "2,1"],
    ["1", "1"],
    ["", ""],
    ["", ""],
  ]);
  expect([jon.desk.seq, watcher.desk.seq]).toEqual([null, null]);
});

test("S1 a pause and a left-out theme name nobody, in the GM's view or the journal", async () => {
  const { id, links, gm } = await demo();
  const player = await sit(links.player, "Mirabel");
  expect(await player.send({ type: "setPaused", paused: true }, "mira-chose-this")).toEqual({ ok: true });
  await must(player, { type: "leaveOutTheme", theme: " Spiders " });
  await must(player, { type: "leaveOutTheme", theme: "spiders" });
  await eventually(() => gm.view.care.the).toEqual({ paused: true, themes: ["Spiders"] });
  expect(await player.send({ type: "rollFree", count: 2, sides: 6 })).toEqual({ ok: false, reason: "Play is paused." });

  const rows = stored("select * from journal where table_id = ? and type in ('setPaused', 'leaveOutTheme')", id);
  expect(rows.map((row) => row.seat)).toEqual([null, null, null]);
  const told = JSON.stringify([rows, gm.heard.filter((entry) => entry.kind !== "seated"), server.output]);
  for (const trace of ["Mirabel", "mira-chose-this", player.desk.viewer.seat!]) expect(told).not.toContain(trace);
});

test("S1 a resumption that is sent again does not lift a later pause", async () => {
  const { links, gm } = await demo();
  const player = await sit(links.player, "Mira");
  await must(gm, { type: "setPaused", paused: true });
  expect(await gm.send({ type: "setPaused", paused: false }, "its-answer-was-lost")).toEqual({ ok: true });
  await must(player, { type: "setPaused", paused: true });
  expect(await gm.send({ type: "setPaused", paused: false }, "its-answer-was-lost")).toEqual({ ok: true });
  expect(gm.view.care.the.paused).toBe(true);
});

test("talk does not put off what the server is about to do by itself", async () => {
  const { gm } = await demo();
  const scene = gm.view.spotlight.the.scene!;
  const creatures = Object.values(gm.view.creatures).map(({ id }) => id);
  await must(gm, { type: "setAutopilot", creatures, on: true });
  await must(gm, { type: "startFight", scene, initiative: "roll" });
  await eventually(async () => {
    await must(gm, { type: "say", text: "And another thing" });
    return gm.view.flights.the!.count;
  }).toBeGreaterThan(0);
});

test("undo and redo are a strict stack that leaves talk and dice alone", async () => {
  const { links, gm } = await demo();
  const player = await sit(links.player, "Mira");
  const before = gm.view;
  await must(gm, { type: "hurtCreatures", creatures: [named(gm, /Feral 1/).id], damage: 2 });
  const [hurt, step] = [gm.view, gm.desk.undo!.seq];
  await must(player, { type: "say", text: "Ouch" });

  await must(gm, { type: "undo", step });
  expect(gm.view.creatures).toEqual(before.creatures);
  expect(await gm.send({ type: "undo", step })).toEqual({ ok: false, reason: "There is nothing to undo." });
  await eventually(() =>
    player.heard.filter((entry) => struckIn(player.heard).has(entry.id)).map(({ kind }) => kind),
  ).toEqual(["harmed"]);

  await must(gm, { type: "redo", step });
  expect(gm.view).toEqual(hurt);
  await eventually(() => struckIn(player.heard).size).toBe(0);
});

test("the chronicle pages back to its start with nothing missed or repeated", async () => {
  const { links, gm } = await demo();
  const texts = Array.from({ length: 130 }, (_, index) => `Line ${index}`);
  await Promise.all(texts.map((text) => must(gm, { type: "say", text })));
  const late = await sit(links.player, "Late");
  let page = await late.older(Number.MAX_SAFE_INTEGER, 50);
  const entries = [...page.entries];
  while (page.more) {
    page = await late.older(entries[0]!.at, 50);
    entries.unshift(...page.entries);
  }
  expect(entries.flatMap((entry) => (entry.kind === "said" ? entry.text : []))).toEqual(texts);
});
