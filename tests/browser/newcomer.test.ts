import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openSection, PHONE, press, Venue } from "../support/browser.ts";
import { eventually, sit } from "../support/hall.ts";
import { must, passUntil } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(async () => {
  for (const context of venue.browser.contexts()) await context.close();
  expect(venue.errors).toEqual([]);
});
afterAll(() => venue.close());

test("Find puts what can be done before a rule that only holds the letters", async () => {
  const { links } = await venue.server.createTable("demo");
  const gm = await venue.enter(links.gm);
  await gm.locator(".rail").waitFor();
  await gm.keyboard.press("Control+k");
  const finder = gm.getByRole("dialog", { name: "Find" });
  for (const [typed, first] of [
    ["lock", /^Open Invite/],
    ["roll", /^Open Dice/],
    ["delay", /^Open Audience/],
    ["portrait", /^Open Sheet/],
    ["sting", /^Action Play a sound/],
    ["pontiff", /^Rule Pontiff/],
  ] as const) {
    await finder.getByRole("combobox").fill(typed);
    await eventually(() => finder.getByRole("option").first().textContent()).toMatch(first);
  }
});

test("K3 a change of Heft leaves the damage as it was, and offers the usual one", async () => {
  const { links } = await venue.server.createTable("demo");
  const hand = await sit(links.gm);
  const gm = await venue.enter(links.gm);
  await openSection(gm, "Bestiary");
  await press(gm, "Your own");
  await gm.getByLabel("Name", { exact: true }).fill("Rat");
  await gm.getByLabel("Heft").selectOption({ index: 2 });
  await press(gm, "Use the usual 3 damage");
  await gm.getByLabel("Heft").selectOption({ index: 3 });
  await press(gm, "Save");
  await eventually(() => Object.values(hand.view.bestiary)[0]?.weapons).toMatchObject([{ heft: "heavy", damage: 3 }]);
});

test("a phone that is turned keeps whoever acts in sight, and each target's odds whole", async () => {
  const { links } = await venue.server.createTable("demo");
  const hand = await sit(links.gm);
  const scene = hand.view.spotlight.the.scene!;
  const creatures = Object.values(hand.view.creatures)
    .sort((a, b) => Number(a.name === "Odo") - Number(b.name === "Odo"))
    .map(({ id }) => id);
  await must(hand, { type: "startFight", scene, creatures, initiative: "set" });
  await passUntil(hand, scene, ({ name }) => name === "Odo");
  const gm = await venue.enter(links.gm, { ...PHONE, viewport: { width: 750, height: 340 } });
  const acting = gm.getByRole("button", { name: /^Odo, acting/ });
  await acting.waitFor();
  await gm.setViewportSize({ width: 375, height: 553 });
  await eventually(() => acting.evaluate((it) => it.getBoundingClientRect().right)).toBeLessThanOrEqual(375);
  await gm.keyboard.press("1");
  const notes = gm.locator(".combat-targets small");
  await notes.first().waitFor();
  expect(await notes.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length)).toBe(0);
});
