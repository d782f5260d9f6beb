import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { eventually, named, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { demo } = useHall();

test("the bot in the manual takes a seat and plays its turn through ossuary/client", async () => {
  const { links, gm } = await demo();
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync("docs/api.md", "utf8"))!;
  const bot = spawn(process.execPath, ["--input-type=module", "-e", source!, "bot.mjs", links.player], {
    stdio: "pipe",
  });
  onTestFinished(() => void bot.kill());
  let printed = "";
  for (const stream of [bot.stdout, bot.stderr])
    stream.on("data", (chunk) => {
      printed += chunk;
    });

  const scene = gm.view.spotlight.the.scene!;
  const [odo, talker] = [named(gm, /Odo/).id, named(gm, /Talker/).id];
  await eventually(() => Object.values(gm.view.seats).flatMap(({ owns }) => owns)).toEqual([odo]);
  // Odo may strike twice, and a Triumph and a hit would kill a Ghoul of the usual Endurance.
  await must(gm, { type: "editCreatures", creatures: [talker], fields: { maxEndurance: 20, endurance: 20 } });
  await must(gm, { type: "startFight", scene, creatures: [odo, talker], initiative: "ask" });
  await eventually(() => actingIn(gm.view, scene)[0]?.id).toBe(talker);
  await must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  await eventually(() => [gm.view.turns[scene]!.round, actingIn(gm.view, scene)[0]?.id]).toEqual([2, talker]);
  await eventually(() => printed).toMatch(/^Odo \w+/m);
  expect(gm.heard.some((entry) => entry.kind === "actionRoll" && entry.actor.id === odo)).toBe(true);
});
