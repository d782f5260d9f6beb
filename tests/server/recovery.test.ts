import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { eventually, named, ownLink, saidTo, useHall } from "../support/hall.ts";
import { caughtUp, must, TOO_MUCH } from "../support/orders.ts";

const { server, sit, relay, demo, stored } = useHall();

const saidAt = (table: string): string[] =>
  stored("select news from journal where table_id = ? and type = 'say' order by seq", table).map(
    (row) => JSON.parse(row.news as string)[0].entry.text,
  );

test("after kill -9 in mid-turn everyone carries on, with nothing lost and nothing doubled", async () => {
  const { id, links, gm } = await demo();
  const [player, watcher] = [await sit(links.player, "Mira"), await sit(links.spectator)];
  await must(gm, { type: "startFight", scene: gm.view.spotlight.the.scene!, initiative: "set" });
  const { turns, creatures } = gm.view;
  const { undo } = gm.desk;

  const texts = Array.from({ length: 60 }, (_, index) => `Line ${index}`);
  const sent = texts.map((text) => player.send({ type: "say", text }));
  await sent[5];
  await server.kill("SIGKILL");
  const whileDown = gm.send({ type: "say", text: "Anyone there?" });
  await server.start();

  expect(await Promise.all([...sent, whileDown])).toEqual(Array(61).fill({ ok: true }));
  const said = saidAt(id);
  expect(said.filter((text) => text.startsWith("Line"))).toEqual(texts);
  expect(said).toHaveLength(61);
  expect([gm.view.turns, gm.view.creatures, gm.desk.undo]).toEqual([turns, creatures, undo]);
  await must(gm, { type: "undo", step: undo!.seq });
  await eventually(() => [player.view.turns, watcher.view.turns]).toEqual([{}, {}]);
});

test("a command whose answer was lost is applied once", async () => {
  const { links, gm } = await demo();
  const link = await relay();
  const far = await sit(link.via(links.gm));
  const feral = named(gm, /Feral 1/);
  link.deafen();
  const sent = [
    far.send({ type: "hurtCreatures", creatures: [feral.id], damage: 1 }),
    far.send({ type: "endSession" }),
  ];
  await eventually(() => gm.view.gameSession.the.open).toBe(false);
  link.cut();
  expect(await Promise.all(sent)).toEqual([{ ok: true }, { ok: true }]);
  expect(far.view.creatures[feral.id]!.endurance).toBe(feral.endurance - 1);
});

test("a command that was stored is never refused when it comes again, even in a flood", async () => {
  const { gm } = await demo();
  const again = (n: number) => gm.send({ type: "say", text: `Line ${n}` }, "the-same-id");
  await again(0);
  const results = await Promise.all(
    Array.from({ length: 900 }, (_, n) => (n % 2 ? again(n) : gm.send({ type: "say", text: "" }))),
  );
  expect(results.filter((_, n) => n % 2)).toEqual(Array(450).fill({ ok: true }));
  expect(results).toContainEqual({ ok: false, reason: TOO_MUCH });
});

test("each of a very long outbox is told truly whether it was stored", async () => {
  const { id, gm } = await demo();
  const texts = Array.from({ length: 1500 }, (_, n) => `Line ${n}`);
  const results = await Promise.all(texts.map((text) => gm.send({ type: "say", text })));
  expect(saidAt(id)).toEqual(texts.filter((_, n) => results[n]!.ok));
});

test("a command that gets no answer over a live link is sent again on a new one", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { links, gm } = await demo();
  const other = await sit(links.gm);
  const send = vi.spyOn((globalThis.WebSocket ?? WebSocket).prototype, "send").mockImplementationOnce(() => {});
  const sent = gm.send({ type: "say", text: "Swallowed" });
  send.mockRestore();
  for (let beat = 0; beat < 11; beat++) {
    await must(other, { type: "say", text: "The link is up" });
    await caughtUp(gm);
    expect(gm.status.state).toBe("live");
    vi.advanceTimersByTime(3000);
  }
  expect(await sent).toEqual({ ok: true });
});

test("a link cut with no close comes back to the same seat and its waiting roll", async () => {
  const { links, gm } = await demo();
  const link = await relay();
  const player = await sit(link.via(links.player), "Mira");
  const { seat } = player.desk.viewer;
  const creature = named(gm, /Isaut/).id;
  await must(gm, { type: "giveNecromancer", creature, seat });
  link.silence();
  await must(gm, { type: "callRoll", creatures: [creature], task: "pick the lock" });

  const again = await sit(ownLink(player));
  expect(again.desk.viewer.seat).toBe(seat);
  expect(Object.values(again.view.rolls)).toMatchObject([{ actor: creature }]);
  await eventually(() => player.view.rolls).toEqual(again.view.rolls);
  await must(player, { type: "throwCalledRoll", roll: Object.keys(player.view.rolls)[0]! });
});

test("a client that is still loading while play goes on ends up right", async () => {
  const { links, gm } = await demo();
  const player = await sit(links.player, "Mira");
  const link = await relay();
  link.latency = 60;
  let isLoading = true;
  const arrivals = Promise.all([sit(link.via(ownLink(player))), sit(link.via(links.spectator))]).finally(() => {
    isLoading = false;
  });
  const feral = named(gm, /Feral 1/).id;
  for (let turn = 0; isLoading; turn++) {
    await must(gm, { type: "hideCreatures", creatures: [feral], hidden: turn % 2 === 0 });
    await must(gm, { type: "editCreatures", creatures: [feral], fields: { name: `Feral ${turn}` } });
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  const [slow, slowWatcher] = await arrivals;
  await must(gm, { type: "say", text: "Done" });
  await eventually(() => [saidTo(slow), saidTo(slowWatcher)]).toEqual([["Done"], ["Done"]]);
  expect(slow.view).toEqual((await sit(ownLink(player))).view);
  expect(slowWatcher.view).toEqual((await sit(links.spectator)).view);
});

test("a table reopens from its snapshot as it was, and from the journal if the snapshot is damaged", async () => {
  const { id, links, gm } = await demo();
  const second = await sit(links.gm);
  const creatures = [named(gm, /Monarch/).id];
  await Promise.all(
    Array.from({ length: 270 }, (_, index) =>
      must(index % 2 ? gm : second, { type: "editCreatures", creatures, fields: { name: `Monarch ${index}` } }),
    ),
  );
  await must(gm, { type: "say", text: "Done" });
  const [view, { undo }] = [gm.view, gm.desk];
  expect(stored("select seq from snapshots where table_id = ?", id)).toHaveLength(1);
  for (const damage of ["body", "replace(body, 'Monarch', 'Pretend')"]) {
    await server.kill("SIGKILL");
    stored(`update snapshots set body = ${damage} returning seq`);
    await server.start();
    const again = await sit(links.gm);
    expect([again.view, again.desk.undo]).toEqual([view, undo]);
  }
  await eventually(() => server.output).toContain("rebuilding a damaged snapshot");
});

test("records and states far larger than Schema's own buffer reach a late joiner whole", async () => {
  const { links, gm } = await demo();
  const scene = gm.view.spotlight.the.scene!;
  await must(gm, { type: "layMap", scene, source: { from: "generated", kind: "catacombs", size: "vast", seed: "a" } });
  await must(gm, { type: "setMap", scene, fog: false });
  const at = gm.view.maps[scene]!.entrance;
  for (let batch = 0; batch < 20; batch++)
    await must(gm, { type: "placeCreatures", kind: "feral", scene, at, count: 20 });
  for (const title of "abcdef")
    await must(gm, { type: "writeNote", title, text: "骨".repeat(8000), shared: true, over: null });

  expect((await sit(links.gm)).view).toEqual(gm.view);
  const [player, watcher] = [await sit(links.player, "Mira"), await sit(links.spectator)];
  expect(player.view.sharedNotes).toEqual(gm.view.sharedNotes);
  for (const { view } of [player, watcher]) expect(Object.keys(view.creatures).length).toBeGreaterThan(400);
  expect(server.output).not.toContain("buffer overflow");
});
