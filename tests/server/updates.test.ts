import { expect, test } from "vitest";
import type { Order } from "../../client/net/library.ts";
import { eventually, named, saidTo, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { sit, demo } = useHall();

test("an entry comes in the same update as the state that it explains, and only once", async () => {
  const { links, gm } = await demo();
  const viewers = [gm, await sit(links.player, "Mira"), await sit(links.spectator)];
  const { id, endurance } = named(gm, /Odo/);
  const logs = viewers.map((viewer) => {
    const log: [kinds: string[], lost: number][] = [];
    let lost = 0;
    viewer.on("update", ({ view, news }) => {
      const now = endurance - view.creatures[id]!.endurance;
      if (news.length > 0 || now !== lost) log.push([news.map(({ kind }) => kind), now]);
      lost = now;
    });
    return log;
  });

  const hurt: Order = { type: "hurtCreatures", creatures: [id], damage: 1 };
  for (const order of [hurt, { type: "say", text: "Ouch" } as const, hurt]) await must(gm, order);
  const expected = [
    [["harmed"], 1],
    [["said"], 1],
    [["harmed"], 2],
  ];
  await eventually(() => logs).toEqual([expected, expected, expected]);
});

test("each spectator who joins gets the present, and a whole desk", async () => {
  const { links, gm } = await demo();
  const first = await sit(links.spectator);
  const { id, endurance } = named(gm, /Odo/);
  for (const lost of [1, 2]) {
    await must(gm, { type: "hurtCreatures", creatures: [id], damage: 1 });
    await eventually(() => first.view.creatures[id]!.endurance).toBe(endurance - lost);
    const next = await sit(links.spectator);
    expect(next.view).toEqual(first.view);
    expect(Object.keys(next.desk).sort()).toEqual(Object.keys(gm.desk).sort());
  }
});

test("a spectator who joins in mid-fight reads the same entries as one who was there before", async () => {
  const { links, gm } = await demo();
  const hurt: Order = { type: "hurtCreatures", creatures: [named(gm, /Odo/).id], damage: 1 };
  const watchers: (typeof gm)[] = [];
  for (const told of [1, 2, 3]) {
    watchers.push(await sit(links.spectator));
    await must(gm, hurt);
    await must(gm, { type: "say", text: "Again" });
    await eventually(() => saidTo(watchers[0]!)).toHaveLength(told);
  }
  for (const [index, watcher] of watchers.entries())
    await eventually(() => watcher.heard).toEqual(gm.heard.slice(2 * index - 6));
});

test("a desk keeps the parts that did not change", async () => {
  const { gm } = await demo();
  const { invites, viewer, seq } = gm.desk;
  await must(gm, { type: "say", text: "One" });
  expect([saidTo(gm), gm.desk.seq]).toEqual([["One"], seq! + 1]);
  expect(gm.desk.invites).toBe(invites);
  expect(gm.desk.viewer).toBe(viewer);
});
