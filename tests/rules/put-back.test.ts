import { expect, test } from "vitest";
import { layAdventure } from "../../shared/adventures/lay.ts";
import { ofScene } from "../../shared/engine/collection.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { SERVER } from "../../shared/engine/viewer.ts";
import { nextCue } from "../../shared/game.ts";
import { gather, listsOf } from "../../shared/rules/adventures/gather.ts";
import { LocalTable } from "../support/local-table.ts";
import { SAMPLE } from "../support/sample-adventure.ts";

/** Names and numberings are left out, since they follow whom the party has met. */
const contents = ({ game }: LocalTable, scene: SceneId) =>
  Object.fromEntries(
    listsOf(gather(game, [scene])).flatMap(([collection, pieces]) =>
      collection === "strangers"
        ? []
        : pieces.map((it) => [`${collection} ${it.id}`, collection === "creatures" ? { ...it, name: "" } : it]),
    ),
  );

function rehearsal() {
  const table = new LocalTable("demo");
  table.arrange((play) => layAdventure(play, SAMPLE.make()));
  const zone = Object.values(table.game.zones).find(({ name }) => name === "The sluice")!;
  const foes = ofScene(table.game.creatures, zone.scene).map(({ id }) => id);
  const [clock] = Object.keys(table.game.gmClocks) as [string];
  return { table, zone, scene: zone.scene, foes, clock, prepared: contents(table, zone.scene) };
}

test("a fight that was played out is put back, and the Necromancers keep their wounds", () => {
  const table = new LocalTable("demo", 1);
  const { scene } = table;
  const prepared = contents(table, scene);
  const party = Object.values(table.game.profiles).map(({ id }) => id);
  table.gm({ type: "startSoloFight", scene });
  for (let step = 0; step < 60; step++) {
    const turn = table.game.turns[scene];
    const intent = nextCue(table.game)?.intent ?? (turn && { type: "endTurn", scene, turn: turn.key });
    if (intent) table.send(SERVER, intent as never);
  }
  expect(contents(table, scene)).not.toEqual(prepared);
  const before = table.game;
  table.gm({ type: "putSceneBack", scene });
  expect(contents(table, scene)).toEqual(prepared);
  expect(table.game.turns).toEqual({});
  for (const id of party) expect(table.game.creatures[id]!.endurance).toBe(before.creatures[id]!.endurance);
  expect([table.game.clock, table.game.sheets]).toEqual([before.clock, before.sheets]);
});

test("a trap that was tried with nobody there is armed again, its clock is wound back and what it brought goes", () => {
  const { table, zone, scene, clock, prepared } = rehearsal();
  table.gm({ type: "fireTrigger", holder: zone.id });
  expect([table.game.gmClocks[clock]!.count, ofScene(table.game.creatures, scene).length]).toEqual([1, 4]);
  table.gm({ type: "putSceneBack", scene });
  expect(contents(table, scene)).toEqual(prepared);
  expect(table.game.asPrepared).toEqual({});
});

test("a clock that another scene names is the campaign's, and stays", () => {
  const { table, zone, scene, clock } = rehearsal();
  table.gm({ type: "setTrigger", scene: table.scene, name: "High water", when: "clock", clock });
  table.gm({ type: "fireTrigger", holder: zone.id }).gm({ type: "putSceneBack", scene });
  expect(table.game.gmClocks[clock]!.count).toBe(1);
});

test("what the GM prepares after a rehearsal is kept, and the dead who were cleared away come back", () => {
  const { table, scene, foes } = rehearsal();
  const [tuned, cleared] = [foes[0]!, foes[1]!];
  const { x, y } = table.game.creatures[cleared]!;
  table.gm({ type: "sendToScene", scene, cut: true });
  const effects = [{ kind: "harm" as const, amount: 999 }];
  table.gm({ type: "setTrigger", scene, name: "Flood", when: "word", among: "ghouls", effects });
  table.gm({ type: "fireTrigger", holder: ofScene(table.game.triggers, scene)[0]!.id });
  expect(table.game.creatures[cleared]!.state).toBe("dead");
  table.gm({ type: "removeCreatures", creatures: [cleared] });
  table.gm({ type: "editCreatures", creatures: [tuned], fields: { maxEndurance: 3 } });
  table.gm({ type: "setZone", scene, name: "Weed", cells: [{ x: 4, y: 2 }] }).gm({ type: "putSceneBack", scene });
  expect(table.game.creatures[tuned]).toMatchObject({ state: "up", endurance: 3, maxEndurance: 3 });
  expect(table.game.creatures[cleared]).toMatchObject({ state: "up", x, y });
  expect(ofScene(table.game.zones, scene)).toHaveLength(2);
});

test("a scene that is kept as it is goes back to that, and a deleted one leaves nothing", () => {
  const { table, zone, scene } = rehearsal();
  table
    .gm({ type: "fireTrigger", holder: zone.id })
    .gm({ type: "keepScene", scene })
    .gm({ type: "putSceneBack", scene });
  expect(ofScene(table.game.creatures, scene)).toHaveLength(4);
  table.gm({ type: "fireTrigger", holder: zone.id }).gm({ type: "deleteScene", scene });
  expect(Object.values(table.game.asPrepared).filter((it) => it.scene)).toEqual([]);
});

test("a guard who is struck down by hand is prepared so, but not once the scene is being rehearsed", () => {
  const { table, zone, scene, foes } = rehearsal();
  const fell = (id: (typeof foes)[number]) => table.gm({ type: "hurtCreatures", creatures: [id], damage: 99 });
  table.gm({ type: "sendToScene", scene, creatures: [], cut: true });
  fell(foes[0]!);
  table.gm({ type: "fireTrigger", holder: zone.id });
  fell(foes[1]!);
  table.gm({ type: "putSceneBack", scene });
  expect(foes.slice(0, 2).map((id) => table.game.creatures[id]!.state === "up")).toEqual([false, true]);
});
