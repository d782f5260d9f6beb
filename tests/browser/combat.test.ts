import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { join, type Order } from "../../client/net/library.ts";
import { actingIn, combatantsIn } from "../../shared/rules/combat/order.ts";
import { placeOf } from "../support/board.ts";
import { press, Venue } from "../support/browser.ts";
import { must, passUntil } from "../support/orders.ts";

const textOf = (page: Page, selector: string) => expect.poll(() => page.locator(selector).last().textContent());

async function demo(webgl: boolean) {
  const venue = await Venue.open({ webgl });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("demo");
  const hand = await join(links.gm);
  onTestFinished(() => hand.leave());
  const scene = hand.view.spotlight.the.scene!;
  const named = (name: string) => Object.values(hand.view.creatures).find((it) => it.name === name)!;
  const send = (order: Order) => must(hand, order);
  const until = <T>(read: () => T) => expect.poll(read);
  return { venue, links, hand, scene, named, send, until };
}

test("C1 C3 A6 a player fights by keyboard with no canvas, while the GM and a spectator see whom they wait for", async () => {
  const { venue, links, hand, scene, named, send, until } = await demo(false);
  const [gm, mira, watcher] = await Promise.all([
    venue.enter(links.gm),
    venue.join(links.player, "Mira"),
    venue.enter(links.spectator),
  ]);
  await press(mira, "Play Isaut");
  await mira.getByRole("region", { name: "Actions" }).waitFor();
  await press(gm, "Start the fight");
  await textOf(watcher, ".combat-waiting").toBe("Waiting for Mira to roll initiative");
  await press(mira, "Roll initiative for Isaut");
  await until(() => hand.view.turns[scene]!.round).toBe(1);
  await passUntil(hand, scene, ({ name }) => name === "Isaut");
  await textOf(mira, ".combat-standing").toContain("Your turn");

  const { id, x } = named("Isaut");
  await mira.keyboard.press("w");
  await mira.getByRole("button", { name: "Step east" }).waitFor();
  await mira.keyboard.press("ArrowRight");
  await until(() => named("Isaut").x).toBe(x + 1);

  // At +12 every throw is a Triumph but the Devil's Eyes, which the GM takes back.
  await send({ type: "setModifier", creature: id, value: 12 });
  for (;;) {
    await textOf(mira, ".combat-left").toMatch(/^35 ft Major Minor$/);
    await mira.keyboard.press("1");
    await textOf(mira, ".combat-targets button:focus").toContain("97%");
    await mira.keyboard.press("Enter");
    await textOf(mira, ".combat-left").toContain("Major used");
    await until(() => hand.view.combatants[id]!.major).toBe(0);
    if (Object.keys(hand.view.rolls).length > 0) break;
    await press(gm, /Undo Isaut's attack/);
    await until(() => hand.view.combatants[id]!.major).toBe(1);
  }
  const { target } = Object.values(hand.view.rolls)[0]!;
  const before = hand.view.creatures[target!]!.endurance;
  await textOf(watcher, ".combat-waiting").toContain("Waiting for Mira to choose");
  await gm.getByRole("button", { name: "Choose for Mira" }).waitFor();
  await mira.reload();
  await press(mira, /^Well Struck/);
  await until(() => hand.view.creatures[target!]!.endurance).toBe(before - 5);
  await mira.locator(".rolls-prompt").waitFor({ state: "detached" });
  await mira.keyboard.press("e");
  await until(() => actingIn(hand.view, scene)[0]!.name).not.toBe("Isaut");

  await press(gm, "Fight");
  await gm.getByRole("group", { name: "Who rolls" }).getByRole("button", { name: "Isaut" }).click();
  await gm.getByLabel("They try to").fill("Bar the door");
  await gm.getByLabel("At stake").fill("more Ghouls get in");
  await press(gm, "Call the roll");
  await textOf(mira, ".rolls-prompt").toContain("Isaut tries to bar the doorAt stake: more Ghouls get in");
  expect(await watcher.locator(".combat-bar, .rolls-prompt").count()).toBe(0);
  expect(venue.errors).toEqual([]);
});

test("the GM takes a Ghoul's turn in two clicks, reorders by dragging, and hides a creature from its menu", async () => {
  const { venue, links, hand, scene, named, send, until } = await demo(true);
  const [talker, odo, feral] = ["Talker 1", "Odo", "Feral 2"].map(named);
  await send({ type: "startFight", scene, creatures: [talker!.id, odo!.id, feral!.id], initiative: "set" });
  const gm = await venue.enter(links.gm);
  const foe = await placeOf(gm, odo!);
  await gm.mouse.move(foe.x, foe.y);
  await textOf(gm, ".hint").toMatch(/Attack Odo2 damage58% hit · 3% Disaster/);
  await gm.mouse.click(foe.x, foe.y);
  await textOf(gm, ".combat-left").toContain("Major used");
  await until(() => Math.abs(named("Talker 1").x - odo!.x)).toBe(1);
  await press(gm, "End turn");
  await textOf(gm, ".combat-standing h2").toBe("Odo");

  const places = gm.getByRole("list", { name: "Initiative" }).getByRole("button");
  await places.nth(2).dragTo(places.nth(0));
  await until(() => combatantsIn(hand.view, scene)).toEqual([feral!.id, talker!.id, odo!.id]);
  await press(gm, /^Feral 2, waiting/);
  await press(gm, "Hidden");
  await until(() => named("Feral 2").hidden).toBe(true);

  await gm.keyboard.press("Escape");
  await send({ type: "endFight", scene });
  await gm.getByRole("list", { name: "Initiative" }).waitFor({ state: "detached" });
  const token = await placeOf(gm, named("Talker 1"));
  await gm.mouse.click(token.x, token.y);
  await press(gm, "Fight");
  await gm.getByRole("group", { name: "An NPC's Triumph" }).getByRole("button").last().click();
  await press(gm, "Call the roll");
  await gm.locator(".entry", { hasText: "Talker 1 makes a Mundane roll" }).first().waitFor();
  expect(venue.errors).toEqual([]);
});

test("C12 A4 with no fight on, a player binds and carries off a captive and plots, and the GM rolls in secret", async () => {
  const { venue, links, hand, named, send, until } = await demo(false);
  const [gm, mira] = await Promise.all([venue.enter(links.gm), venue.join(links.player, "Mira")]);
  await press(mira, "Play Isaut");
  await mira.getByRole("region", { name: "Actions" }).waitFor();
  await send({ type: "editCreatures", creatures: [named("Talker 1").id], fields: { state: "unconscious" } });
  for (const deed of ["Bind", "Carry"]) {
    await mira.locator(".combat-deeds button", { hasText: deed }).click();
    await mira.locator(".entry", { hasText: deed === "Bind" ? "binds Talker 1" : "picks up Talker 1" }).waitFor();
  }
  await until(() => named("Talker 1")).toMatchObject({ bound: true, carrier: named("Isaut").id });

  await press(mira, /^More/);
  await press(mira, /^Sabotage/);
  await mira.getByRole("button", { name: "4 Influence" }).waitFor();
  await press(gm, "Fight");
  await gm.getByRole("group", { name: "Who rolls" }).getByRole("button", { name: "Isaut" }).click();
  await gm.getByLabel("They try to").fill("notice the lurker");
  await gm.getByLabel("In secret").check();
  await press(gm, "Roll in secret");
  await gm.locator(".entry", { hasText: "notice the lurker (in secret)" }).first().waitFor();
  await mira.locator(".combat-deeds button", { hasText: "Put down" }).click();
  await mira.locator(".entry", { hasText: "puts down Talker 1" }).first().waitFor();
  expect(await mira.content()).not.toContain("lurker");
  await until(() => Object.values(hand.view.creatures).filter(({ carrier }) => carrier)).toEqual([]);
  expect(venue.errors).toEqual([]);
});
