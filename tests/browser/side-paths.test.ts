import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openSection, press, screenshot, Venue } from "../support/browser.ts";
import { eventually, named, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterAll(() => venue.close());
afterEach(async () => {
  await Promise.all(venue.browser.contexts().map((context) => context.close()));
  expect(venue.errors).toEqual([]);
});

const textOf = (page: Page, selector: string) => eventually(() => page.locator(selector).last().textContent());

test("C2 a wall stops a step, another scene calls whom it waits for, and the epilogue leads on", async () => {
  const { links } = await venue.server.createTable("demo");
  const hand = await sit(links.gm);
  const [gm, mira] = await Promise.all([venue.enter(links.gm), venue.join(links.player, "Mira")]);
  const [mahaut, odo, feral] = [/Mahaut/, /Odo/, /Feral 1/].map((name) => named(hand, name).id);
  await press(mira, "Play Mahaut");
  await press(mira, /^Walk/);
  const west = mira.getByRole("button", { name: "Step west" });
  await west.click();
  await eventually(() => west.getAttribute("title")).toBe("The way is blocked.");

  await must(hand, { type: "createScene", name: "The Sewer" });
  const scene = Object.values(hand.view.scenes).find(({ name }) => name === "The Sewer")!.id;
  const seat = Object.values(hand.view.seats).find(({ name }) => name === "Mira")!.id;
  await must(hand, { type: "sendToScene", scene, creatures: [odo, feral] });
  await must(hand, { type: "lendCharacter", creature: odo, seat });
  await must(hand, { type: "startFight", scene, creatures: [feral, odo], initiative: "set" });
  await textOf(gm, ".combat-elsewhere").toContain("Feral 1's turn in The Sewer");
  await screenshot(gm, "elsewhere-gm");
  await press(gm, "Go to The Sewer");
  await press(gm, "End turn");
  await textOf(mira, ".combat-elsewhere").toContain("Odo's turn in another scene");
  await screenshot(mira, "elsewhere-player");
  await press(mira, "Go to Odo");
  await textOf(mira, ".combat-waiting").toContain("a foe to attack");
  await press(mira, /^More/);
  await press(mira, /^Subdue/);
  await textOf(mira, ".combat-targets").toContain("58% hit, 39% more at a price");
  await screenshot(mira, "elsewhere-arrived");
  await must(hand, { type: "setAutopilot", creatures: [feral], on: true });
  await must(hand, { type: "setPaused", paused: true });
  await must(hand, { type: "endTurn", scene, turn: hand.view.turns[scene]!.key });
  await textOf(gm, ".combat-waiting").toBe("Round 2 · Feral 1's turn, on autopilot");

  await must(hand, { type: "endFight", scene });
  await must(hand, { type: "setPaused", paused: false });
  await must(hand, { type: "lendCharacter", creature: odo, seat: null });
  await must(hand, { type: "correctSheet", creature: mahaut, maxEssence: 99 });
  await must(hand, { type: "callEpilogue" });
  await must(hand, { type: "playOn" });
  await textOf(mira, '[aria-label="What next"]').toContain("Mahaut's story is over");
  await press(mira, "Begin a new Necromancer");
  await mira.getByText("Who will you be?").waitFor();
});

test("K1 K3 the GM's forms keep what was picked and typed", async () => {
  const { links } = await venue.server.createTable("demo");
  const hand = await sit(links.gm);
  const gm = await venue.enter(links.gm);
  const own = () => Object.values(hand.view.bestiary)[0];
  await openSection(gm, "Bestiary");
  await press(gm, "Your own");
  await gm.getByLabel("Name", { exact: true }).fill("Rat");
  await gm.getByLabel("Heft").selectOption({ index: 3 });
  await press(gm, "Save");
  await eventually(own).toMatchObject({ called: "Rat", weapons: [{ heft: "heavy", damage: 2 }] });
  await gm.getByRole("button", { name: /^Rat/ }).press("Enter");
  await press(gm, "Edit");
  await gm.getByLabel("Name", { exact: true }).fill("Hound");
  await press(gm, "Save");
  await eventually(own).toMatchObject({ name: "Hound", called: "Hound" });
  await gm.keyboard.press("Escape");

  await must(hand, { type: "addCaptive", scene: hand.view.spotlight.the.scene! });
  await gm.locator(".cult-due").click();
  await press(gm, "Make a sacrifice");
  const captive = Object.values(hand.view.creatures).find(
    ({ bound, scene }) => bound && scene === hand.view.spotlight.the.scene,
  )!;
  await textOf(gm, "dialog [role=status]").toBe(`The victim is ${captive.name}.`);
  await press(gm.getByRole("group", { name: "Whose Relationship" }), "Odo");
  await textOf(gm, "dialog [role=status]").toBe("The victim is Gaspard.");
  await screenshot(gm, "one-victim");
  await gm.keyboard.press("Escape");

  await press(gm, "Edit the cult's story");
  const pick = (label: string, option: string) => gm.getByLabel(label, { exact: true }).selectOption({ label: option });
  await pick("Day", "31");
  await pick("Month", "February");
  await eventually(() => hand.view.clock.the.start).toMatchObject({ month: 2, day: 28 });
  await pick("Month", "May");
  await eventually(() => hand.view.clock.the.start).toMatchObject({ month: 5, day: 31 });
  await pick("Month", "February");
  await pick("Day", "26");
  await eventually(() => hand.view.clock.the.start).toMatchObject({ month: 2, day: 26 });
});
