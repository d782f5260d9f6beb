import { expect, test } from "vitest";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { creaturesIn } from "../../shared/rules/creatures/condition.ts";
import { homeOfCreature } from "../../shared/rules/creatures/records.ts";
import { eventually, sit, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { server, demo, stored } = useHall();

test("packs in other scenes stay out of the GM's view, and are whole in replays, after undo and after a restart", async () => {
  const { id, links, gm } = await demo();
  const scenes: SceneId[] = [];
  for (const seed of "abcdefg") {
    const known = gm.view.scenes;
    const source = { from: "generated", kind: "catacombs", size: "vast", seed } as const;
    await must(gm, { type: "layMap", source, pack: true });
    scenes.push(Object.values(gm.view.scenes).find((it) => !known[it.id])!.id);
  }
  const [lair, other] = scenes as [SceneId, SceneId];
  const packIn = (scene: SceneId) => creaturesIn(gm.view, scene).filter((it) => homeOfCreature(it) !== null);
  expect(packIn(lair)).toEqual([]);
  await gm.openScene(lair);
  const pack = packIn(lair);
  const [ghoul, stray] = [pack[0]!, pack[1]!];
  expect(pack.length).toBeGreaterThan(50);
  await must(gm, { type: "sendToScene", scene: other, creatures: [stray.id] });
  expect(gm.view.creatures[stray.id]).toBeUndefined();
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  expect(gm.view.creatures[stray.id]).toEqual(stray);
  await gm.openScene(null);

  // A player whose only creature is one of a pack is in its scene, which a replay has to find.
  const snapshots = () => stored("select seq from snapshots where table_id = ? and body like ?", id, `%${ghoul.id},%`);
  await eventually(() => snapshots().length).toBeGreaterThan(0);
  const player = await sit(links.player, "Ann");
  const at = Date.now();
  await must(gm, { type: "lendCharacter", creature: ghoul.id, seat: player.desk.viewer.seat! });
  await eventually(() => player.view.spotlight.the.scene).toBe(lair);
  expect(gm.view.creatures[ghoul.id]?.scene).toBe(lair);

  await server.kill("SIGKILL");
  await server.start();
  await must(player, { type: "say", text: "Back" });
  for (const time of [at, Date.now()]) {
    const { view, frames } = await player.footage(time);
    const changes = frames.flatMap((frame) => frame.changes);
    expect(applyChanges(view, changes)).toEqual(player.view);
  }
  await must(gm, { type: "say", text: "So am I" });
  await gm.openScene(lair);
  expect(new Set(packIn(lair).map((it) => it.id))).toEqual(new Set(pack.map((it) => it.id)));
});
