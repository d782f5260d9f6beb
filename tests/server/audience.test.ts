import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import type { Table } from "../../client/net/library.ts";
import { entriesOf } from "../../client/net/replay.ts";
import { verifyLedger } from "../../shared/protocol/ledger.ts";
import { eventually, named, ownLink, type Seated, saidTo, useHall } from "../support/hall.ts";
import { painted } from "../support/maps.ts";
import { must } from "../support/orders.ts";
import { asHost } from "../support/process.ts";

const { server, sit, relay, demo, stored } = useHall();
const LATEST = Number.MAX_SAFE_INTEGER;

const overlayOf = (gm: Seated) => `${server.origin}/table#${gm.desk.invites!.tokens.overlay}`;
const say = (table: Table, text: string) => must(table, { type: "say", text });
const undo = (gm: Table) => must(gm, { type: "undo", step: gm.desk.undo!.seq });
const roll = (gm: Table) => must(gm, { type: "rollFree", count: 1, sides: 20 });
const linesIn = (entries: Seated["heard"]) => entries.flatMap((it) => (it.kind === "said" ? it.text : []));

/** All that a viewer can get of the past, by every route. */
async function past(table: Table) {
  const all: unknown[] = [await table.older(LATEST, 1000), await table.older(LATEST, 1000, true)];
  for (let at: number | null = 0; at !== null; ) {
    const footage = await table.footage(at);
    all.push(footage);
    at = footage.next;
  }
  return JSON.stringify([all, await table.footage(Date.now() + 1000), table.view]);
}

/** It leaves a line in the chronicle and nothing in the case file, which is on show once the campaign is bare. */
async function deed(gm: Parameters<typeof must>[0], what: string) {
  await must(gm, { type: "recordCrime", what });
  await must(gm, { type: "strikeCrime" });
}

test("a handout that was given in a dropped stretch is withheld, by every route, until the GM gives it again", async () => {
  const { links, gm } = await demo();
  await must(gm, { type: "setBroadcast", delay: 600 });
  const link = await relay();
  const watcher = await sit(link.via(links.spectator));
  const body = new Uint8Array(
    await painted(8, 8, () => [9, 9, 9])
      .png()
      .toBuffer(),
  );
  await callApi(`${gm.origin}/api/pictures?use=handout&title=MARKER`, gm.token, { method: "POST", body });
  await eventually(() => Object.keys(gm.view.handouts)).toHaveLength(1);
  const give = {
    type: "shareHandout",
    handout: Object.keys(gm.view.handouts)[0]!,
    seats: [] as [],
    open: true,
  } as const;
  await must(gm, give);
  await must(gm, { type: "setBroadcast", curtain: true });
  await must(gm, { type: "dropUnaired" });
  await must(gm, { type: "setBroadcast", curtain: false, delay: 0 });
  await say(gm, "Back");
  await eventually(() => saidTo(watcher)).toEqual(["Back"]);
  await past(watcher);
  await past(await sit(link.via(overlayOf(gm))));
  expect(link.received.includes("MARKER")).toBe(false);
  await must(gm, give);
  await eventually(() => Object.values(watcher.view.handouts)).toMatchObject([{ title: "MARKER" }]);
});

test("talk in a pause, behind the curtain or in a dropped stretch is only ever for those who were seated then", async () => {
  const { links, gm } = await demo();
  const [mira, overlay] = [await sit(links.player, "Mira"), await sit(overlayOf(gm))];
  await must(gm, { type: "setBroadcast", delay: 600 });
  await say(mira, "MARKER dropped");
  await eventually(() => saidTo(overlay)).toEqual(["MARKER dropped"]);
  await must(gm, { type: "setBroadcast", curtain: true });
  await must(gm, { type: "dropUnaired" });
  await say(mira, "MARKER curtained");
  await deed(gm, "UNAIRED deed");
  await must(gm, { type: "setBroadcast", curtain: false, delay: 0 });
  await say(mira, "On air");
  await must(mira, { type: "setPaused", paused: true });
  await say(mira, "MARKER paused");
  await must(gm, { type: "say", text: "MARKER in character", as: named(gm, /Odo/).id });
  await must(gm, { type: "setPaused", paused: false });
  await must(gm, { type: "endSession" });
  await must(gm, { type: "setBroadcast", laidBare: true });

  const link = await relay();
  const [watcher, hud] = [await sit(link.via(links.spectator)), await sit(link.via(overlayOf(gm)))];
  await eventually(() => hud.view.broadcast.the.laidBare).toBe(true);
  await Promise.all([past(watcher), past(hud)]);
  expect(link.received.includes("UNAIRED")).toBe(false);
  const late = await sit(link.via(links.player), "Late");
  expect(await past(late)).toContain("UNAIRED");
  expect(link.received.includes("MARKER")).toBe(false);
  const reel = Object.values(gm.view.reels)[0]!;
  expect(linesIn(await entriesOf(late, reel))).toEqual(["On air"]);
  expect(linesIn(await entriesOf(mira, reel))).toHaveLength(5);
  // A page is never empty while there is more, however many lines are passed over.
  const [first] = (await late.older(LATEST, 1000)).entries.filter(({ kind }) => kind === "said");
  expect((await late.older(first!.at, 1)).entries).not.toEqual([]);
});

test("deeds that format 1 stored behind the curtain or in a pause are not laid bare to spectators", async () => {
  const { id, links, gm } = await demo();
  await must(gm, { type: "setBroadcast", curtain: true });
  await deed(gm, "UNAIRED deed");
  await must(gm, { type: "setBroadcast", curtain: false });
  await must(gm, { type: "recordCrime", what: "BARED deed", secret: true });
  await must(gm, { type: "setPaused", paused: true });
  await deed(gm, "UNAIRED pause");
  await must(gm, { type: "setPaused", paused: false });
  await must(gm, { type: "endSession" });
  await must(gm, { type: "setBroadcast", laidBare: true });
  const unmarked = stored(
    `update journal set news = replace(news, ',"offAir"', ''), readers = replace(readers, 'offAir ', '')
     where table_id = ? and news like '%UNAIRED%' returning seq`,
    id,
  );
  expect(unmarked).toHaveLength(4);

  const watcher = await sit(links.spectator);
  await eventually(() => watcher.view.broadcast.the.laidBare).toBe(true);
  const seen = await past(watcher);
  expect([seen.includes("BARED"), seen.includes("UNAIRED")]).toEqual([true, false]);
  expect(await past(await sit(links.player, "Late"))).toContain("UNAIRED");
});

test("nothing airs while the curtain is drawn, even if the delay is lowered, and it can still be dropped", async () => {
  const { links, gm } = await demo();
  await must(gm, { type: "setBroadcast", delay: 600 });
  const link = await relay();
  const watcher = await sit(link.via(links.spectator));
  await say(gm, "MARKER");
  await must(gm, { type: "setBroadcast", curtain: true });
  await must(gm, { type: "setBroadcast", delay: 0 });
  await past(await sit(link.via(links.spectator)));
  await must(gm, { type: "dropUnaired" });
  await must(gm, { type: "setBroadcast", curtain: false });
  await say(gm, "Back");
  await eventually(() => saidTo(watcher)).toEqual(["Back"]);
  expect(link.received.includes("MARKER")).toBe(false);
});

test("only sessions that have ended are laid bare, up to their end", async () => {
  const { links, gm } = await demo();
  const viewers = [await sit(links.player, "Mira"), await sit(links.spectator)];
  const plot = (agenda: string) => must(gm, { type: "editNecromancer", creature: named(gm, /Odo/).id, agenda });
  const known = async () =>
    (await Promise.all(viewers.map(past))).map((text) => ["OLD", "NEXT"].filter((it) => text.includes(`${it} PLOT`)));
  await plot("OLD PLOT");
  await must(gm, { type: "endSession" });
  await must(gm, { type: "setBroadcast", laidBare: true });
  await plot("NEXT PLOT");
  await must(gm, { type: "recordCrime", what: "NEXT PLOT", secret: true });
  await say(gm, "Prepared");
  await eventually(() => viewers.map(saidTo)).toEqual([["Prepared"], ["Prepared"]]);
  expect(await known()).toEqual([["OLD"], ["OLD"]]);
  for (let step = 0; step < 3; step++) await undo(gm);
  await eventually(() => viewers.map(({ view }) => view.gameSession.the.open)).toEqual([true, true]);
  expect(await known()).toEqual([[], []]);
});

test("a session whose start and end are undone has one recording, with every line and open roll in it once", async () => {
  const { gm } = await demo();
  await must(gm, { type: "endSession" });
  await must(gm, { type: "startSession" });
  const play = async (line: string) => {
    await say(gm, line);
    await roll(gm);
  };
  await play("First");
  await undo(gm);
  await play("While unstarted");
  await must(gm, { type: "startSession" });
  await play("Second");
  await must(gm, { type: "endSession" });
  await undo(gm);
  await must(gm, { type: "redo", step: gm.desk.redo!.seq });
  await undo(gm);
  await play("Third");
  await must(gm, { type: "endSession" });

  const reels = Object.values(gm.view.reels).sort((a, b) => a.from - b.from);
  expect(reels.map(({ session }) => session)).toEqual([1, 2]);
  expect(linesIn(await entriesOf(gm, reels[1]!))).toEqual(["First", "While unstarted", "Second", "Third"]);
  const ledger = await gm.ledger(reels[1]!.id);
  expect(
    [...ledger.earlier, ledger].flatMap(({ events }) => events.flatMap((it) => ("faces" in it ? it.faces : []))),
  ).toEqual(gm.heard.flatMap((entry) => entry.dice?.map(({ face }) => face) ?? []));
  expect(verifyLedger(ledger)).toMatchObject({ ok: true, value: { rolls: 3, unchecked: 1 } });
  const [first, ...rest] = ledger.earlier;
  for (const earlier of [rest, [{ ...first, seed: null }, ...rest], [{ ...first, events: [] }, ...rest]])
    expect(verifyLedger({ ...ledger, earlier }).ok).toBe(false);
});

test("undoing a start and then the end before it goes on with the earlier session's recording", async () => {
  const { gm } = await demo();
  await roll(gm);
  await must(gm, { type: "endSession" });
  await must(gm, { type: "startSession" });
  await roll(gm);
  await undo(gm);
  await undo(gm);
  await roll(gm);
  await must(gm, { type: "endSession" });
  const reels = Object.values(gm.view.reels);
  expect(reels).toMatchObject([{ session: 1 }]);
  expect(verifyLedger(await gm.ledger(reels[0]!.id))).toMatchObject({ value: { rolls: 3, unchecked: 0 } });
});

test("a session that is exported half way brings its replay and its dice, marked where their seed stayed behind", async () => {
  const { gm } = await demo();
  await say(gm, "Before");
  await roll(gm);
  await roll(gm);
  const file = await (await callApi(`${gm.origin}/api/export`, gm.token)).arrayBuffer();
  const there = await sit(
    (await (await asHost(server.origin, "/import", "POST", new Uint8Array(file))).json()).links.gm,
  );
  await say(there, "After");
  await roll(there);
  await must(there, { type: "endSession" });
  const [reel, ...others] = Object.values(there.view.reels);
  expect([linesIn(await entriesOf(there, reel!)), others]).toEqual([["Before", "After"], []]);
  const ledger = await there.ledger(reel!.id);
  expect(ledger.earlier).toMatchObject([{ seed: null, count: 2 }]);
  expect(verifyLedger(ledger)).toMatchObject({ ok: true, value: { rolls: 1, unchecked: 2 } });
});

test("a poll keeps its count behind the curtain, and a vote on one that has closed is refused", async () => {
  const { links, gm } = await demo();
  const [one, other] = [await sit(links.spectator), await sit(links.spectator)];
  await must(gm, { type: "openPoll", question: "Who?", options: ["Isaut", "Odo"] });
  const poll = gm.view.broadcast.the.poll!.id;
  await eventually(() => one.view.broadcast.the.poll?.id).toBe(poll);
  expect((await one.vote(poll, 1)).ok).toBe(true);
  await must(gm, { type: "setBroadcast", curtain: true });
  await sit(links.spectator);
  await eventually(() => gm.desk.crowd).toMatchObject({ watching: 3, votes: [0, 1] });

  await must(gm, { type: "setBroadcast", curtain: false });
  await eventually(() => other.view.broadcast.the.poll?.id).toBe(poll);
  await must(gm, { type: "setBroadcast", delay: 600 });
  await must(gm, { type: "stopPoll", poll });
  await eventually(() => other.vote(poll, 0)).toEqual({ ok: false, reason: "That poll is closed." });
  await must(gm, { type: "closePoll", poll, votes: [0, 1] });
  expect([other.view.broadcast.the.poll?.id, (await other.vote(poll, 0)).ok]).toEqual([poll, false]);
});

test("undo names and takes back a secret roll that changed nothing, and leaves the step before it", async () => {
  const { gm } = await demo();
  const odo = named(gm, /Odo/);
  const callRoll = () =>
    must(gm, {
      type: "callRoll",
      creatures: [named(gm, /Monarch/).id],
      secret: true,
      modifier: 12,
      prefer: { triumph: "twist" },
    });
  await must(gm, { type: "hurtCreatures", creatures: [odo.id], damage: 1 });
  const hurt = gm.desk.undo;
  await callRoll();
  expect(gm.desk.undo?.label).toBe("the call for a roll");
  await undo(gm);
  expect([gm.desk.undo, gm.heard.at(-1)?.kind]).toEqual([hurt, "struck"]);
  expect(gm.view.creatures[odo.id]!.endurance).toBe(odo.endurance - 1);
});

test("a player is sent no number that counts unseen creatures, and no census that counts an unseen death", async () => {
  const { links, gm } = await demo();
  const link = await relay();
  const mira = await sit(link.via(links.player), "Mira");
  const { census } = mira.view.cult.the;
  const ferals = () => Object.values(mira.view.creatures).flatMap(({ kind, name }) => (kind === "feral" ? name : []));
  const met = ferals().length;
  const { scene, x, y } = named(gm, /Odo/);
  await must(gm, {
    type: "hurtCreatures",
    creatures: [Object.values(gm.view.creatures).find((it) => it.hidden)!.id],
    damage: 99,
  });
  await must(gm, { type: "placeCreatures", kind: "feral", scene: scene!, count: 30, hidden: true });
  await must(gm, { type: "placeCreatures", kind: "feral", scene: scene!, at: { x, y } });
  await eventually(ferals).toContain(`Feral ${met + 1}`);
  expect(gm.view.cult.the.census).not.toEqual(census);
  expect((await sit(ownLink(mira))).view.cult.the.census).toEqual(census);
});

test("through a player's eyes the GM gets their chronicle, but no whisper between players", async () => {
  const { links, gm } = await demo();
  const [mira, noor] = [await sit(links.player, "Mira"), await sit(links.player, "Noor")];
  const play = async () => {
    await must(gm, { type: "recordCrime", what: "GM's alone", secret: true });
    await must(gm, { type: "say", text: "For Noor", to: noor.desk.viewer.seat! });
    await must(noor, { type: "say", text: "Between us", to: mira.desk.viewer.seat! });
    await must(gm, { type: "say", text: "For Mira", to: mira.desk.viewer.seat! });
    await say(gm, "For all");
  };
  const shown = (entries: readonly Seated["heard"][number][]) =>
    entries.filter((it) => it.kind !== "said" || it.text !== "Between us");
  await play();
  await gm.lookThrough(mira.desk.viewer.seat);
  await eventually(() => saidTo(mira)).toHaveLength(3);
  for (const table of [gm, mira]) table.heard.length = 0;
  await play();
  await eventually(() => saidTo(mira)).toHaveLength(3);
  expect(gm.heard).toEqual(shown(mira.heard));
  expect((await gm.older(LATEST)).entries).toEqual(shown((await mira.older(LATEST)).entries));
  await gm.lookThrough(null);
  expect(JSON.stringify(await gm.older(LATEST))).toContain("GM's alone");
});
