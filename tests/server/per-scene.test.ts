import { Client } from "@colyseus/sdk";
import { describe, expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import type { Table } from "../../client/net/library.ts";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { View } from "../../shared/engine/game.ts";
import { scenesHeldBy } from "../../shared/engine/per-scene.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { blueprintOf } from "../../shared/rules/lair/blueprints.ts";
import { eventually, sit, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { server, demo, reservation, stored } = useHall();

const held = ({ view }: { view: View }) => [...scenesHeldBy(view)];
const sizeOf = (value: unknown) => JSON.stringify(value).length;

async function lay(gm: Table, seed: string): Promise<SceneId> {
  const known = gm.view.scenes;
  await must(gm, { type: "layMap", source: { from: "generated", kind: "catacombs", size: "vast", seed } });
  return Object.values(gm.view.scenes).find(({ id }) => !known[id])!.id;
}

describe("a viewer gets the map of one scene", () => {
  test("the GM opens another, edits any, and keeps it through a restart", async () => {
    const { links, gm } = await demo();
    const live = gm.view.spotlight.the.scene!;
    const [other, second] = [await lay(gm, "a"), await sit(links.gm)];
    expect([held(gm), gm.desk.scene, gm.view.maps[other]?.id]).toEqual([[live], null, other]);
    const prop = { kind: "urn", x: 0.25, y: 0.25, turn: 0 } as const;
    await must(gm, { type: "placeProp", scene: other, prop });
    expect(await gm.send({ type: "placeProp", scene: other, prop })).toMatchObject({ reason: /one there already/ });

    const seen: unknown[] = [];
    gm.on("update", ({ view, desk }) => seen.push([desk.scene, ...held({ view })].join()));
    expect(await gm.openScene(other)).toMatchObject({ ok: true });
    expect(blueprintOf(gm.view, other)!.props).toContainEqual(prop);
    expect(held(second)).toEqual([live]);
    await server.kill("SIGKILL");
    await server.start();
    await must(gm, { type: "say", text: "Back" });
    expect(new Set(seen)).toEqual(new Set([`${other},${other}`]));

    await gm.lookThrough("spectator");
    expect([held(gm), gm.desk.scene]).toEqual([[live], null]);
    await gm.lookThrough(null);
    await must(gm, { type: "deleteScene", scene: other });
    expect([held(gm), gm.desk.scene]).toEqual([[live], null]);
    expect(await gm.openScene(other)).toMatchObject({ reason: "There is no such scene." });
  });

  test("the stock SDK asks for another with a request", async () => {
    const { links, gm } = await demo();
    const other = await lay(gm, "a");
    const room = await new Client(server.origin).consumeSeatReservation(await reservation(links.gm));
    room.onMessage("update", () => undefined);
    expect(await room.request("openScene", other)).toMatchObject({ ok: true });
    const chunks: { scene: string }[] = [...room.state.lair.terrain.values()];
    expect(new Set(chunks.map(({ scene }) => scene))).toEqual(new Set([other]));
    await room.leave();
  });

  test("nobody else can ask for another, by socket or by route", async () => {
    const { links, gm } = await demo();
    const [other, player] = [await lay(gm, "a"), await sit(links.player, "Ann")];
    expect(await player.openScene(other)).toMatchObject({ reason: "Only the GM can do that." });
    expect(held(player)).toEqual([gm.view.spotlight.the.scene]);
    await must(gm, { type: "writeMark", scene: other, kind: "note", x: 1, y: 1, text: "Far away" });
    for (const path of [`maps/${other}/plan`, "marks"]) {
      const ask = async ({ token }: Table) => (await callApi(`${server.origin}/api/${path}`, token)).text();
      expect(await ask(gm)).toContain("Far away");
      await expect(ask(player)).rejects.toThrow("Only the GM can do that.");
    }
  });

  test("a join and a seek grow by under a kilobyte for each vast map, and a replay follows a cut", async () => {
    const { id, links, gm } = await demo();
    const alone = { view: sizeOf(gm.view), seek: sizeOf((await gm.footage(Date.now())).view) };
    const scenes: SceneId[] = [];
    for (const seed of "abcdefgh") scenes.push(await lay(gm, seed));
    const at = Date.now();
    expect(sizeOf((await sit(links.gm)).view) - alone.view).toBeLessThan(8000);
    expect(sizeOf((await gm.footage(at)).view) - alone.seek).toBeLessThan(8000);
    // Laying maps brings snapshots on, and no map is in two rows.
    await eventually(() => stored("select digest from snapshot_maps where table_id = ?", id).length).toBeGreaterThan(3);
    expect(stored("select digest from snapshot_maps where table_id = ?", id).length).toBeLessThan(held(gm).length + 11);
    for (const { size } of stored("select length(body) as size from snapshots where table_id = ?", id))
      expect(size).toBeLessThan(alone.view);

    await must(gm, { type: "sendToScene", scene: scenes[0]!, cut: true });
    const watcher = await sit(links.spectator);
    for (const viewer of [gm, watcher]) {
      const { view, frames } = await viewer.footage(at);
      const changes = frames.flatMap((frame) => frame.changes);
      expect(applyChanges(view, changes).terrain).toEqual(viewer.view.terrain);
      expect(held(viewer)).toEqual([scenes[0]]);
    }
    await gm.openScene(scenes[1]!);
    expect(held(await gm.footage(at))).toEqual([scenes[1]]);
  });
});
