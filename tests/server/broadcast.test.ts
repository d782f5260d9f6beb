import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import type { Table } from "../../client/net/library.ts";
import { applyChanges } from "../../shared/engine/changes.ts";
import { REACTIONS } from "../../shared/protocol/desk.ts";
import { eventually, named, ownLink, type Seated, saidTo, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { CLI } from "../support/process.ts";

const { server, sit, relay, demo, reservation } = useHall();

const overlayOf = (gm: Seated) => `${server.origin}/table#${gm.desk.invites!.tokens.overlay}`;

/** Everything that a viewer can get of the past, and the last frame of it. */
async function past(table: Table) {
  let footage = await table.footage(0);
  const all: unknown[] = [await table.older(Number.MAX_SAFE_INTEGER), await table.footage(Date.now() + 1e9), footage];
  while (footage.next !== null) {
    footage = await table.footage(footage.next);
    all.push(footage);
  }
  return {
    text: JSON.stringify(all),
    last: applyChanges(
      footage.view,
      footage.frames.flatMap((frame) => frame.changes),
    ),
  };
}

test("a delay holds back state, history and replay alike, but not an overlay", async () => {
  const { links, gm } = await demo();
  await must(gm, { type: "setBroadcast", delay: 600 });
  const link = await relay();
  const [early, overlay] = [await sit(link.via(links.spectator)), await sit(overlayOf(gm))];
  await must(gm, { type: "editCreatures", creatures: [named(gm, /Monarch/).id], fields: { name: "MARKER" } });
  await must(gm, { type: "say", text: "MARKER" });
  await eventually(() => saidTo(overlay)).toEqual(["MARKER"]);
  await past(early);
  await past(await sit(link.via(links.spectator)));
  expect(link.received.includes("MARKER")).toBe(false);

  await must(gm, { type: "setBroadcast", delay: 1 });
  await must(gm, { type: "say", text: "A second late" });
  await eventually(() => saidTo(early)).toEqual(["MARKER", "A second late"]);
  expect(Date.now() - early.heard.at(-1)!.at).toBeGreaterThanOrEqual(1000);
  expect(named(early, /MARKER/)).toBeDefined();
});

test("whoever joins a gallery gets its own state, not that of the gallery that was joined last", async () => {
  const [one, other] = [await demo(), await demo()];
  await must(other.gm, {
    type: "editCreatures",
    creatures: [named(other.gm, /Monarch/).id],
    fields: { name: "MARKER" },
  });
  const link = await relay();
  // An overlay is not counted, so nothing changes in its gallery between one join and the next.
  const first = await sit(link.via(overlayOf(one.gm)));
  await sit(overlayOf(other.gm));
  expect((await sit(link.via(overlayOf(one.gm)))).view).toEqual(first.view);
  expect(link.received.includes("MARKER")).toBe(false);
});

test("the curtain falls at once, and neither what was dropped nor what it hid ever airs", async () => {
  const { links, gm } = await demo();
  await must(gm, { type: "setBroadcast", delay: 600 });
  const link = await relay();
  const watcher = await sit(link.via(links.spectator));
  const creatures = [named(gm, /Monarch/).id];
  await must(gm, { type: "say", text: "MARKER dropped" });
  await must(gm, { type: "editCreatures", creatures, fields: { name: "MARKER" } });
  await must(gm, { type: "setBroadcast", curtain: true });
  await eventually(() => [watcher.desk.curtain, watcher.view.creatures]).toEqual([true, {}]);
  await must(gm, { type: "dropUnaired" });
  await must(gm, { type: "say", text: "MARKER behind the curtain" });
  await must(gm, { type: "editCreatures", creatures, fields: { name: "The Monarch" } });
  await must(gm, { type: "setBroadcast", curtain: false, delay: 0 });
  await must(gm, { type: "say", text: "Back" });

  await eventually(() => saidTo(watcher).at(-1)).toBe("Back");
  expect(watcher.desk.curtain).toBe(false);
  expect((await past(watcher)).last).toEqual(watcher.view);
  expect(link.received.includes("MARKER")).toBe(false);
});

test("the GM's pings reach live spectators, but not a delayed one, and rulers reach none", async () => {
  const { links, gm } = await demo();
  await must(gm, { type: "setBroadcast", delay: 600 });
  const heard = [await sit(links.spectator), await sit(overlayOf(gm))].map((table) => {
    const types: string[] = [];
    table.on("signal", ({ type }) => types.push(type));
    return types;
  });
  const [scene, at] = [gm.view.spotlight.the.scene!, { x: 1, y: 1 }];
  gm.signal({ type: "ruler", scene, points: [at] });
  gm.signal({ type: "ping", scene, at });
  await must(gm, { type: "setBroadcast", delay: 0 });
  gm.signal({ type: "pull", scene, at });
  await eventually(() => heard).toEqual([["pull"], ["ping", "pull"]]);
});

test("S1 a pause draws the curtain, on overlays too", async () => {
  const { links, gm } = await demo();
  const [player, overlay] = [await sit(links.player, "Mira"), await sit(overlayOf(gm))];
  await must(player, { type: "setPaused", paused: true });
  await must(player, { type: "say", text: "MARKER" });
  await eventually(() => overlay.desk.curtain).toBe(true);
  await must(gm, { type: "setPaused", paused: false });
  await eventually(() => overlay.desk.curtain).toBe(false);
  expect(JSON.stringify(overlay.heard) + (await past(overlay)).text).not.toContain("MARKER");
});

test("a closed table puts its spectators out, and they come back by themselves when it opens", async () => {
  const { links, gm } = await demo();
  const watcher = await sit(links.spectator);
  await must(gm, { type: "setBroadcast", open: false });
  await eventually(() => watcher.status.state).toBe("closed");
  await must(gm, { type: "setBroadcast", open: true });
  await eventually(() => watcher.status.state).toBe("live");
});

test("a split party is off the air until the GM chooses a scene", async () => {
  const { links, gm } = await demo();
  const [player, watcher] = [await sit(links.player, "Mira"), await sit(links.spectator)];
  const crypt = gm.view.spotlight.the.scene!;
  await must(gm, { type: "giveNecromancer", creature: named(gm, /Isaut/).id, seat: player.desk.viewer.seat });
  await must(gm, { type: "createScene", name: "MARKER" });
  const scene = Object.values(gm.view.scenes).find(({ name }) => name === "MARKER")!.id;
  await must(gm, { type: "sendToScene", scene, creatures: [named(gm, /Odo/).id], cut: true });
  await eventually(() => watcher.view.scenes).toEqual({});
  await must(gm, { type: "setBroadcast", air: crypt });
  await eventually(() => Object.keys(watcher.view.scenes)).toEqual([crypt]);
  expect((await past(watcher)).text).not.toContain("MARKER");
});

test("a gallery that opens long after the table went dark comes back to the present, with what was undone", async () => {
  const { gm } = await demo();
  await must(gm, { type: "hurtCreatures", creatures: [named(gm, /Odo/).id], damage: 1 });
  await must(gm, { type: "setBroadcast", curtain: true });
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  const talkers = await Promise.all([1, 2, 3, 4].map(() => sit(ownLink(gm))));
  await Promise.all(
    talkers.flatMap((it) => Array.from({ length: 140 }, () => must(it, { type: "say", text: "MARKER" }))),
  );
  await must(gm, { type: "editCreatures", creatures: [named(gm, /Monarch/).id], fields: { name: "The Late" } });
  const overlay = await sit(overlayOf(gm));
  expect(overlay.desk.curtain).toBe(true);
  await must(gm, { type: "setBroadcast", curtain: false });
  await eventually(() => named(overlay, /The Late/)).toBeDefined();
  expect([saidTo(overlay), overlay.heard.some(({ kind }) => kind === "struck")]).toEqual([[], true]);
});

test("the crowd is counted, reacts within a limit and votes once each", async () => {
  const { links, gm } = await demo();
  const crowd = await Promise.all([1, 2, 3].map(() => sit(links.spectator)));
  await sit(overlayOf(gm));
  await must(gm, { type: "openPoll", question: "Whom does the Monarch hunt?", options: ["Isaut", "Odo"] });
  const poll = gm.view.broadcast.the.poll!.id;
  await eventually(() => crowd[0]!.view.broadcast.the.poll?.id).toBe(poll);
  await Promise.all([crowd[0]!.vote(poll, 0), crowd[0]!.vote(poll, 1), crowd[1]!.vote(poll, 1)]);
  expect(await crowd[2]!.vote(poll, 2)).toEqual({ ok: false, reason: "That poll has no such answer." });
  // Each reaction is counted once, and a count may fall between two of them.
  const tallies = [gm, crowd[2]!].map((table) => {
    const counts = new Map<number, readonly number[]>();
    table.on("update", ({ desk: { crowd } }) => crowd.cheers && counts.set(crowd.cheers.at, crowd.cheers.counts));
    const cheers = () => REACTIONS.map((_, index) => [...counts.values()].reduce((sum, it) => sum + it[index]!, 0));
    return () => ({ ...table.desk.crowd, cheers: cheers() });
  });
  const cheers = await Promise.all(Array.from({ length: 10 }, () => crowd[0]!.react("candle")));
  expect(cheers.filter(({ ok }) => ok)).toHaveLength(3);
  const counted = { watching: 3, votes: [0, 2], cheers: [0, 3, 0, 0, 0] };
  await eventually(() => tallies.map((tally) => tally())).toMatchObject([counted, counted]);
});

test("a replay's last frame is what a live spectator saw", async () => {
  const { links, gm } = await demo();
  const watcher = await sit(links.spectator);
  const scene = gm.view.spotlight.the.scene!;
  await must(gm, { type: "startFight", scene, initiative: "set" });
  for (let turn = 0; turn < 70; turn++) {
    await gm.send({ type: "attack", creature: named(gm, /Feral 1/).id, target: named(gm, /Odo/).id });
    await must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  }
  await must(gm, { type: "say", text: "Done" });
  await eventually(() => saidTo(watcher)).toEqual(["Done"]);
  expect((await past(watcher)).last).toEqual(watcher.view);
});

test("a campaign laid bare shows its plots in replays, but no whisper and no private note", async () => {
  const { links, gm } = await demo();
  const [player, watcher] = [await sit(links.player, "Mira"), await sit(links.spectator)];
  await must(gm, { type: "editNecromancer", creature: named(gm, /Odo/).id, agenda: "HIS PLOT" });
  await must(gm, { type: "say", text: "MARKER", to: player.desk.viewer.seat! });
  await must(gm, { type: "writeNote", title: "MARKER", text: "MARKER", shared: false, over: null });
  expect((await gm.send({ type: "setBroadcast", laidBare: true })).ok).toBe(false);
  expect((await past(watcher)).text).not.toContain("HIS PLOT");
  await must(gm, { type: "endSession" });
  await must(gm, { type: "setBroadcast", laidBare: true });
  await eventually(() => watcher.view.broadcast.the.laidBare).toBe(true);
  const { text } = await past(watcher);
  expect([
    text.includes("HIS PLOT"),
    text.includes("MARKER"),
    JSON.stringify(watcher.view).includes("HIS PLOT"),
  ]).toEqual([true, false, false]);
});

test("a spectator who stops reading is dropped, and the others are not held up", async () => {
  const { links, gm } = await demo();
  const watcher = await sit(links.spectator);
  const link = await relay();
  // A `Table` would notice the silence and rejoin by itself, perhaps before the server had dropped it.
  const stalled = await new Client(link.via(server.origin)).consumeSeatReservation(await reservation(links.spectator));
  stalled.reconnection.enabled = false;
  stalled.onMessage("*", () => undefined);
  await eventually(() => gm.desk.crowd.watching).toBe(2);
  link.stall();
  const talkers = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(() => sit(links.gm)));
  for (let batch = 0; batch < 40 && gm.desk.crowd.watching === 2; batch++) {
    await Promise.all(
      talkers.flatMap((talker) =>
        Array.from({ length: 15 }, () => must(talker, { type: "say", text: "骨".repeat(2000) })),
      ),
    );
  }
  await eventually(() => gm.desk.crowd.watching).toBe(1);
  expect(watcher.status.state).toBe("live");
});

test("a session's dice can be checked, and the first roll that was tampered with is named", async () => {
  const { links, gm } = await demo();
  const [player, watcher] = [await sit(links.player, "Mira"), await sit(links.spectator)];
  const { id: reel, commitment } = Object.values(watcher.view.reels)[0]!;
  await must(player, { type: "stirDice", reel, salt: "from-miras-browser" });
  for (let roll = 0; roll < 6; roll++) await must(gm, { type: "rollFree", count: 3, sides: 20, secret: roll === 2 });
  await must(gm, { type: "hurtCreatures", creatures: [named(gm, /Odo/).id], damage: 99 });
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  await expect(watcher.ledger(reel)).rejects.toThrow("once that session has ended");
  await must(gm, { type: "endSession" });
  await eventually(() => watcher.view.reels[reel]!.end).not.toBeNull();
  const ledger = await watcher.ledger(reel);
  expect(ledger.events.flatMap((event) => ("faces" in event ? event.faces : []))).toEqual(
    watcher.heard.flatMap((entry) => entry.dice?.map(({ face }) => face) ?? []),
  );

  const verify = (content: unknown, ...flags: string[]) => {
    const file = pathOf(server.data, "dice.json");
    writeFileSync(file, `\ufeff${JSON.stringify(content, null, 2).replaceAll("\n", "\r\n")}`);
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "verify", file, ...flags], {
      encoding: "utf8",
    });
    return `${status} ${stdout}${stderr}`;
  };
  expect(verify(ledger, "--commitment", commitment.toUpperCase())).toMatch(/^0 All \d+ rolls/);
  expect(verify({ ...ledger, events: ledger.events.toSpliced(2, 1) })).toBe("1 Roll 3 was dropped.\n");
  expect(verify({})).toMatch(/^1 This is not a whole dice record/);
});
