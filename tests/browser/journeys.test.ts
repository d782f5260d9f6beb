import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { preview } from "../../shared/game.ts";
import { PHONE, press, Venue } from "../support/browser.ts";
import { eventually, named, ownLink, sit } from "../support/hall.ts";
import { caughtUp, must, pass } from "../support/orders.ts";
import { Relay } from "../support/relay.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(() => venue.close());

const heardBy = (page: Page) => expect.poll(() => page.locator('[aria-live="polite"] p').allTextContents());

/** Mira plays Isaut in the demo, over a link that the test can spoil. */
async function atTheDemo(options?: BrowserContextOptions) {
  const { links } = await venue.server.createTable();
  const [gm, mira, relay] = await Promise.all([sit(links.gm), sit(links.player, "Mira"), Relay.to(venue.server.port)]);
  const page = await venue.enter(relay.via(ownLink(mira)), options);
  onTestFinished(() =>
    page
      .context()
      .close()
      .then(() => relay.close()),
  );
  await press(page, "Play Isaut");
  await page.getByRole("region", { name: "Actions" }).waitFor();
  const scene = gm.view.spotlight.the.scene!;
  return { gm, mira, page, relay, scene, isaut: named(gm, /Isaut/), feral: named(gm, /Feral 2/) };
}

test("a screen reader hears moves, each event before the turn that it leads to, and the keys for that turn", async () => {
  const { gm, page, scene, isaut, feral } = await atTheDemo();
  await must(gm, { type: "startFight", scene, creatures: [feral.id, isaut.id], initiative: "set" });
  await heardBy(page).toEqual([
    "Mira plays Isaut.",
    "A fight begins. Round 1.",
    "Waiting for the GM (Feral 2). You are next.",
  ]);
  await must(gm, { type: "walk", creature: feral.id, to: { x: isaut.x + 2, y: isaut.y } });
  await heardBy(page).toContain("Feral 2 moves to 10 ft east of Isaut.");
  await pass(gm, scene);
  await heardBy(page).toContain("Your turn: press 1 to attack, W to walk, E to end it.");
  await expect.poll(() => page.title()).toContain("Your turn");

  await page.getByRole("button", { name: "Dagger 3 damage", exact: true }).waitFor();
  await page.keyboard.press("1");
  const focused = () => expect.poll(() => page.locator(":focus").getAttribute("aria-label"));
  await focused().toBe("Attack Feral 2: walk 5 ft · 58% hit, 39% more at a price");
  await page.keyboard.press("ArrowLeft");
  await focused().toContain("your side");
  await page.keyboard.press("Escape");

  await page.keyboard.press("/");
  await must(gm, { type: "callRoll", creatures: [isaut.id], task: "duck" });
  await heardBy(page).toContain("Waiting: Isaut tries to duck");
  await page.keyboard.press("Escape");
  await focused().toBe("Your roll");
  await page.keyboard.press("Enter");
  await eventually(() => gm.heard.map(({ kind }) => kind)).toContain("actionRoll");
});

test("a dialog keeps the keys when the control that had the focus has gone", async () => {
  const { gm, page, scene, isaut, feral } = await atTheDemo();
  await must(gm, { type: "startFight", scene, creatures: [isaut.id, feral.id], initiative: "set" });
  await page.getByRole("heading", { name: "Your turn" }).waitFor();
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByText("End turn").waitFor();
  await must(gm, { type: "say", text: "Hurry" });
  await page.locator("dialog [aria-live]").getByText("GM: Hurry.").waitFor();
  await page.evaluate("document.activeElement.blur()");
  await page.keyboard.press("w");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator(".combat-card").count()).toBe(0);
});

test("on a slow link no step is lost, a move that waits says so, and what was missed is told", async () => {
  const { gm, page, relay, isaut } = await atTheDemo();
  relay.latency = 150;
  await page.keyboard.press("w");
  await page.getByRole("button", { name: "Step east" }).waitFor();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await eventually(() => named(gm, /Isaut/)).toMatchObject({ x: isaut.x + 2, y: isaut.y - 1 });
  await page.getByText(`row ${isaut.y}.`).waitFor({ state: "attached" });

  relay.latency = 0;
  relay.silence();
  relay.isShut = true;
  await must(gm, { type: "say", text: "Unheard" });
  await page.keyboard.press("ArrowUp");
  await page
    .getByRole("alert")
    .getByText(/Sending…|Your move is kept/)
    .waitFor();
  relay.isShut = false;
  relay.cut();
  await heardBy(page).toContain("While you were away: GM: Unheard.");
  await eventually(() => named(gm, /Isaut/).y).toBe(isaut.y - 2);
  await expect.poll(() => page.getByRole("alert").textContent()).toBe("");
});

test("on a phone the chronicle opens at its end, and a roll that waits is not left under the side panel", async () => {
  const { gm, page, isaut } = await atTheDemo(PHONE);
  await page.getByRole("button", { name: "Tools" }).tap();
  await page.getByRole("button", { name: "Dice" }).tap();
  await page.getByRole("region", { name: "Dice" }).getByRole("button", { name: "Close" }).tap();
  for (let count = 1; count <= 12; count++) await must(gm, { type: "say", text: `Line ${count}` });
  await heardBy(page).toContain("GM: Line 12.");
  await page.getByRole("tab", { name: "Chronicle" }).tap();
  await expect.poll(() => page.getByRole("log").evaluate((log) => log.scrollTop)).toBeGreaterThan(0);
  await must(gm, { type: "callRoll", creatures: [isaut.id], task: "duck" });
  await page.getByRole("region", { name: "Your roll" }).getByRole("button", { name: "Roll", exact: true }).tap();
  await eventually(() => gm.heard.map(({ kind }) => kind)).toContain("actionRoll");
});

test("A2 C1 a player spends Influence on initiative after the dice", async () => {
  const { gm, mira, page, scene, isaut } = await atTheDemo();
  const offered = { type: "hastenInitiative", creature: isaut.id, facet: "past" } as const;
  // The dice are real, so the fight is begun again until two more would pass someone whom Mira knows of.
  for (;;) {
    await must(gm, { type: "startFight", scene, initiative: "roll" });
    await caughtUp(mira);
    if (preview(mira.view, mira.desk.viewer, offered).ok) break;
    await must(gm, { type: "endFight", scene });
  }
  const { initiative } = gm.view.combatants[isaut.id]!;
  await must(gm, { type: "say", text: "Ready" });
  await heardBy(page).toContain("GM: Ready.");
  await press(page, /^Act before .*, for 1 Influence$/);
  await press(page, /^Past/);
  await eventually(() => gm.view.combatants[isaut.id]!.initiative).toBe(initiative! + 2);
});
