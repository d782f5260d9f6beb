import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { eventually, named, ownLink, saidTo, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { demo, sit } = useHall();

const [BOT, STOCK] = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code!);

/** Runs an example until the test ends. Returns a function that gives all that it has printed. */
function run(source: string, link: string) {
  const child = spawn(process.execPath, ["--input-type=module", "-e", source, "example.mjs", link], { stdio: "pipe" });
  onTestFinished(() => void child.kill());
  let printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => {
      printed += chunk;
    });
  return () => printed;
}

test("the bot in the manual is the one that the first release printed", () => {
  expect(hash("sha256", BOT!)).toBe("a8b00dde951988dc82d0e4b6408d34a5525737384f3fa93d3afc5ce6ef6f0690");
});

test("the stock SDK follows a fight and the Jailers, as a player and as a spectator", async () => {
  const { links, gm } = await demo();
  expect(STOCK).not.toContain("ossuary");
  const [player, spectator] = [ownLink(await sit(links.player, "Mira")), links.spectator].map((it) => run(STOCK!, it));
  await eventually(player!).toContain("{ ok: true }");
  await eventually(spectator!).toContain("Spectators can only watch.");
  await eventually(() => saidTo(gm)).toEqual(["Hello"]);

  const scene = gm.view.spotlight.the.scene!;
  const creatures = [named(gm, /Odo/).id, named(gm, /Talker/).id];
  await must(gm, { type: "startFight", scene, creatures, initiative: "roll" });
  for (let turn = 0; turn < 2; turn++) await must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  const { id, name } = actingIn(gm.view, scene)[0]!;
  const line = `Round 2: ${name}, initiative ${gm.view.combatants[id]!.initiative}`;
  await must(gm, { type: "unleashJailers" });
  for (const printed of [player!, spectator!]) {
    await eventually(printed).toContain("Entry: veilTorn");
    expect(printed()).toContain(line);
    expect(printed()).toMatch(/The Veil: whole.*The Veil: torn/s);
  }
});

test("the bot in the manual takes a seat and plays its turn through ossuary/client", async () => {
  const { links, gm } = await demo();
  const printed = run(BOT!, links.player);

  const scene = gm.view.spotlight.the.scene!;
  const [odo, talker] = [named(gm, /Odo/).id, named(gm, /Talker/).id];
  await eventually(() => Object.values(gm.view.seats).flatMap(({ owns }) => owns)).toEqual([odo]);
  // Odo may strike twice, and a Triumph and a hit would kill a Ghoul of the usual Endurance.
  await must(gm, { type: "editCreatures", creatures: [talker], fields: { maxEndurance: 20, endurance: 20 } });
  await must(gm, { type: "startFight", scene, creatures: [odo, talker], initiative: "ask" });
  await eventually(() => actingIn(gm.view, scene)[0]?.id).toBe(talker);
  await must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  await eventually(() => [gm.view.turns[scene]!.round, actingIn(gm.view, scene)[0]?.id]).toEqual([2, talker]);
  await eventually(printed).toMatch(/^Odo \w+/m);
  expect(gm.heard.some((entry) => entry.kind === "actionRoll" && entry.actor.id === odo)).toBe(true);
});
