import { expect, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { eventually, named, saidTo, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { server, sit, relay, demo } = useHall();

test("five players who roll initiative in the same instant are all kept", async () => {
  const { links } = await server.createTable("blank");
  const gm = await sit(links.gm);
  const scene = gm.view.spotlight.the.scene!;
  const players = await Promise.all(["A", "B", "C", "D", "E"].map((name) => sit(links.player, name)));
  await Promise.all(
    players.map((player, index) => must(player, { type: "makeNecromancer", name: `Cultist ${index}` })),
  );
  await must(gm, { type: "startFight", scene, initiative: "ask" });
  expect(Object.values(gm.view.combatants).map(({ initiative }) => initiative)).toEqual(Array(5).fill(null));

  await Promise.all(
    players.map((player) => must(player, { type: "rollInitiative", creature: Object.keys(player.view.sheets)[0]! })),
  );
  await eventually(() => Object.values(gm.view.combatants).map(({ initiative }) => typeof initiative)).toEqual(
    Array(5).fill("number"),
  );
});

test("at 200 ms, two hands on one token leave it in one place, and two clicks end one turn", async () => {
  const { links, gm: near } = await demo();
  const link = await relay();
  const [gm, player, watcher] = [
    await sit(link.via(links.gm)),
    await sit(link.via(links.player), "Mira"),
    await sit(links.spectator),
  ];
  const scene = gm.view.spotlight.the.scene!;
  const { id: creature, x, y } = named(gm, /Isaut/);
  await must(gm, { type: "giveNecromancer", creature, seat: player.desk.viewer.seat });
  link.latency = 100;
  await Promise.all([
    must(player, { type: "walk", creature, to: { x: x + 1, y } }),
    must(gm, { type: "moveCreatures", moves: [{ creature, to: { x, y: y + 1 } }] }),
  ]);
  await must(near, { type: "say", text: "Done" });
  await eventually(() => [gm, player, watcher].map(saidTo)).toEqual(Array(3).fill(["Done"]));
  const token = near.view.creatures[creature]!;
  expect([
    [x + 1, y],
    [x, y + 1],
  ]).toContainEqual([token.x, token.y]);
  for (const { view } of [gm, player, watcher]) expect(view.creatures[creature]).toEqual(token);

  await must(gm, { type: "startFight", scene, initiative: "set" });
  const click = () => gm.send({ type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  expect((await Promise.all([click(), click()])).map(({ ok }) => ok)).toEqual([true, false]);
  expect(actingIn(gm.view, scene).map(({ id }) => id)).toEqual(gm.view.encounters[scene]!.slots[1]!.members);
});
