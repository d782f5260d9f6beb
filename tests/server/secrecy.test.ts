import { expect, test, vi } from "vitest";
import { signerOf } from "../../server/table/links.ts";
import { sentOf } from "../../server/views/one-map.ts";
import { project } from "../../server/views/project.ts";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { emptyGame } from "../../shared/game.ts";
import { eventually, named, type Seated, useHall } from "../support/hall.ts";
import { Monkey } from "../support/monkey.ts";
import { must } from "../support/orders.ts";

const { sit, relay, demo, stored } = useHall();

const storedGame = (id: string): Game =>
  applyChanges(
    emptyGame(),
    stored("select changes from journal where table_id = ? order by seq", id).flatMap((row) =>
      JSON.parse(row.changes as string),
    ),
  );
const secretOf = (id: string) => stored("select secret from tables where id = ?", id)[0]!.secret as string;

/** Puts the marker in every field that someone can type in and that is not for everybody. */
async function plantSecrets(gm: Seated, player: Seated) {
  const text = "MARKER";
  const scene = gm.view.spotlight.the.scene!;
  const { id: creature, x, y } = named(gm, /Isaut/);
  await must(gm, { type: "giveNecromancer", creature, seat: player.desk.viewer.seat });
  const fields = { agenda: text, age: text, wealth: text, dwelling: text, equipment: text };
  await must(gm, { type: "editNecromancer", creature, ...fields, relationships: [{ name: text, member: null }] });
  await must(player, { type: "chooseBond", creature, bond: "rival", member: named(gm, /Odo/).id, reason: text });
  await must(player, { type: "readGrimoire", creature, title: text });
  await must(player, { type: "writeNote", title: text, text, shared: false, over: null });
  await must(player, { type: "say", text, to: "s_gm" });
  await must(gm, { type: "writeNote", title: text, text, shared: false, over: null });
  await must(gm, { type: "writeCard", card: null, sort: "person", name: text, icon: "gi:spectre", text, secret: text });
  await must(gm, { type: "writeMark", scene, kind: "note", x, y, text });
  await must(gm, { type: "createScene", name: text });
  await must(gm, { type: "addClock", name: text, threshold: 4, open: false });
  await must(gm, { type: "callRoll", creatures: [named(gm, /Monarch/).id], task: text, stakes: text, secret: true });
}

test("no secret is in any byte sent to those who may not know it, live, on rejoining or in a replay", async () => {
  const { id, links, gm } = await demo();
  const link = await relay();
  const other = await sit(links.player, "Jon");
  const overlay = links.gm.replace(/#.*/, `#${gm.desk.invites!.tokens.overlay}`);
  const outsiders = [
    await sit(link.via(links.player), "Mira"),
    await sit(link.via(links.spectator)),
    await sit(link.via(overlay)),
  ];
  const scene = gm.view.spotlight.the.scene!;
  const lurker = Object.values(gm.view.creatures).find(({ hidden }) => hidden)!;
  const feral = named(gm, /Feral 1/);

  await plantSecrets(gm, other);
  await must(gm, { type: "hideCreatures", creatures: [feral.id], hidden: true });
  await must(gm, { type: "editCreatures", creatures: [lurker.id, feral.id], fields: { name: "MARKER ghoul" } });
  await must(gm, { type: "moveCreatures", moves: [{ creature: lurker.id, to: { x: feral.x + 1, y: feral.y + 1 } }] });
  await must(gm, { type: "startFight", scene, creatures: Object.keys(gm.view.creatures), initiative: "set" });
  gm.signal({ type: "ruler", scene, points: [{ x: 777.25, y: 777.25 }] });
  await must(gm, { type: "say", text: "Who is there?", as: lurker.id });
  for (let turn = 0; turn < 14; turn++) await must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });

  const speakAs = (as: string) => outsiders[0]!.send({ type: "say", text: "Boo", as });
  expect(await speakAs(lurker.id)).toEqual(await speakAs("c_nobody"));
  link.cut();
  await must(gm, { type: "say", text: "Done" });
  for (const outsider of outsiders) {
    await eventually(() => outsider.older(Number.MAX_SAFE_INTEGER).then(JSON.stringify, () => "")).toContain("Done");
    for (let at: number | null = 0; at !== null; ) at = (await outsider.footage(at)).next;
  }

  const ruler = Buffer.alloc(8);
  ruler.writeDoubleBE(777.25);
  const { open, secret } = storedGame(id).seeds.the;
  expect(link.received.includes("Who is there?")).toBe(true);
  for (const hidden of ["MARKER", lurker.id, open, secret, secretOf(id), gm.token, other.token, ruler]) {
    const at = link.received.indexOf(hidden);
    expect(at < 0 ? "" : link.received.toString("latin1", at - 200, at + 100)).toBe("");
  }
});

test.for([1, 2, 3])("every socket holds exactly its projection after random play (seed %i)", async (seed) => {
  const { id, links, gm } = await demo();
  const seats = [gm, await sit(links.gm), await sit(links.player, "Mira"), await sit(links.player, "Jon")];
  const watcher = await sit(links.spectator);
  await must(gm, { type: "giveNecromancer", creature: named(gm, /Isaut/).id, seat: seats[2]!.desk.viewer.seat });
  const monkey = new Monkey(seed);
  const barred = ["removeSeat", "replaceLink", "setBroadcast", "setPaused"];
  const sign = signerOf({ id, secret: secretOf(id) });
  for (let round = 0; round < 6; round++) {
    for (let step = 0; step < 100; step++) {
      const sender = seats[step % 4]!;
      const intent = monkey.intent(sender.view as Game);
      const result = barred.includes(intent.type) ? null : await sender.send(intent);
      expect(JSON.stringify([intent, result])).not.toContain("a fault in Ossuary");
      if (step % 25 === 0 && gm.desk.undo) await gm.send({ type: "undo", step: gm.desk.undo.seq });
    }
    for (const table of [...seats, watcher]) {
      // Autopilot may still be moving, so the stored game is read again each time.
      await vi.waitFor(() => {
        const view = project(storedGame(id), table.desk.viewer, sign);
        // The GM may know every map, and is sent the one in the spotlight.
        expect(table.view).toEqual(table.desk.viewer.role === "gm" ? sentOf(view, view.spotlight.the.scene) : view);
      }, 15_000);
    }
  }
});
