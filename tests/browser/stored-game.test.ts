import { expect, onTestFinished, test } from "vitest";
import { linkTo } from "../../shared/protocol/links.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { layRichStore, RICH } from "../fixtures/rich.ts";
import { press, screenshot, Venue } from "../support/browser.ts";
import { eventually, named, sit } from "../support/hall.ts";
import { must, passUntil } from "../support/orders.ts";
import { ServerProcess } from "../support/process.ts";

test("a GM and a player fight through the page at a table that format 1 stored", async () => {
  const server = new ServerProcess();
  layRichStore(server.data);
  const venue = await Venue.open({ webgl: false, server });
  onTestFinished(() => venue.close());
  const link = (token: string) => linkTo(server.origin, token);
  const [gm, mira] = await Promise.all([venue.enter(link(RICH.crypt.gm)), venue.enter(link(RICH.crypt.player))]);
  const hand = await sit(link(RICH.crypt.gm));
  const [scene, { id }] = [hand.view.spotlight.the.scene!, named(hand, /Isaut/)];
  const dreaded = Object.values(hand.view.creatures).find(
    (it) => it.kind === "feral" && it.x === named(hand, /Isaut/).x + 1,
  )!;
  const shown = () => mira.locator(".table").textContent();
  await eventually(shown).toContain("Is anyone down there?");
  await eventually(shown).toContain(`lays Dread on ${dreaded.name}`);

  await press(gm, "Start the fight");
  await press(mira, "Roll initiative for Isaut");
  await eventually(() => hand.view.turns[scene]?.round).toBe(1);
  await passUntil(hand, scene, (actor) => actor.id === id);

  // At +12 every throw is a Triumph but the Devil's Eyes, which the GM takes back.
  await must(hand, { type: "setModifier", creature: id, value: 12 });
  for (;;) {
    await eventually(() => mira.locator(".combat-left").last().textContent()).toMatch(/Major Minor$/);
    await mira.keyboard.press("1");
    await press(mira.locator(".combat-targets"), new RegExp(dreaded.name));
    await eventually(() => hand.view.combatants[id]!.major).toBe(0);
    if (Object.keys(hand.view.rolls).length > 0) break;
    await press(gm, /Undo Isaut's attack/);
    await eventually(() => hand.view.combatants[id]!.major).toBe(1);
  }
  await mira.getByRole("button", { name: /^Well Struck/ }).waitFor();
  await screenshot(mira, "stored-game");
  await press(mira, /^Well Struck/);
  await eventually(() => named(hand, new RegExp(dreaded.name)).endurance).toBeLessThan(dreaded.endurance);
  await mira.locator(".rolls-prompt").waitFor({ state: "detached" });
  await mira.keyboard.press("e");
  await eventually(() => actingIn(hand.view, scene)[0]?.id).not.toBe(id);
  await eventually(() => gm.locator(".table").textContent()).toContain("Isaut chooses Well Struck");

  await press(gm, "Fight");
  await press(gm, "End the fight");
  await eventually(() => hand.view.turns).toEqual({});
  expect(venue.errors).toEqual([]);
});
