import { expect, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { isHolding } from "../../shared/rules/pack/autopilot.ts";
import { eventually, named, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { sit, demo } = useHall();

test("two fights run at once, and an undo holds the autopilot only in its own", async () => {
  const { gm, links } = await demo();
  const mira = await sit(links.player, "Mira");
  const { seat } = mira.desk.viewer;
  const [isaut, odo, first, second] = [/Isaut/, /Odo/, /Feral 1/, /Feral 2/].map((name) => named(gm, name).id);
  await must(gm, { type: "createScene", name: "The Sewer" });
  const crypt = gm.view.spotlight.the.scene!;
  const sewer = Object.values(gm.view.scenes).find(({ name }) => name === "The Sewer")!.id;
  const acting = (scene) => actingIn(gm.view, scene)[0]?.id;
  const turnOf = (scene) => ({ scene, turn: gm.view.turns[scene]!.key });
  await must(gm, { type: "giveNecromancer", creature: isaut, seat });
  await must(gm, { type: "lendCharacter", creature: odo, seat });
  await must(gm, { type: "sendToScene", scene: sewer, creatures: [odo, second] });
  await must(gm, { type: "editCreatures", creatures: [isaut, odo], fields: { maxEndurance: 99, endurance: 99 } });
  await must(gm, { type: "startFight", scene: crypt, creatures: [first, isaut], initiative: "set" });
  await must(gm, { type: "startFight", scene: sewer, creatures: [second, odo], initiative: "set" });
  await must(gm, { type: "setAutopilot", creatures: [first, second], on: true });
  await eventually(() => [acting(crypt), acting(sewer)]).toEqual([isaut, odo]);

  await must(mira, { type: "endTurn", ...turnOf(crypt) });
  await eventually(() => [gm.view.turns[crypt]!.round, acting(crypt)]).toEqual([2, isaut]);
  await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  expect([acting(crypt), isHolding(gm.view, crypt), isHolding(gm.view, sewer)]).toEqual([first, true, false]);
  const held = gm.view.turns[crypt];

  await must(mira, { type: "followCreature", creature: odo });
  expect([mira.view.spotlight.the.scene, actingIn(mira.view, sewer)[0]?.id]).toEqual([sewer, odo]);
  for (const round of [2, 3]) {
    await must(mira, { type: "endTurn", ...turnOf(sewer) });
    await eventually(() => [gm.view.turns[sewer]!.round, acting(sewer)]).toEqual([round, odo]);
  }
  expect(gm.view.turns[crypt]).toEqual(held);
  await must(gm, { type: "resumeAutopilot", scene: crypt });
  await eventually(() => actingIn(mira.view, crypt)[0]?.id).toBe(isaut);
  expect(gm.heard.filter((it) => it.kind === "fightNamed").map(({ name }) => name)).toContain("The Sewer");
});
