import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { LAPTOP, PHONE, Venue } from "../support/browser.ts";
import { eventually, must, named, sit } from "../support/hall.ts";
import { HOST_KEY } from "../support/process.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(() => venue.close());

// Nothing is then half faded in when its contrast is measured.
const STILL = { reducedMotion: "reduce" } as const;
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();

/** Has axe look at a part of the page. The content policy bars script tags, so it goes in by `evaluate`. */
async function check(page: Page, screen: string, part = "html") {
  await page.locator(part).first().waitFor({ state: "attached" });
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>(
    `axe.run(${JSON.stringify(part)}, { resultTypes: ["violations"], preload: false })`,
  );
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect(passes.length, screen).toBeGreaterThan(0);
  expect.soft(faults, screen).toEqual([]);
}

async function checkDialog(page: Page, opener: string | RegExp) {
  await press(page, opener);
  await check(page, String(opener), "dialog[open]");
  await page.keyboard.press("Escape");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
}

async function checkSections(page: Page, role: string) {
  await check(page, role);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await check(page, `${role} ${await tab.textContent()}`, ".side");
  }
  for (const opener of await page.locator(".rail [data-drawer]").all()) {
    await opener.click();
    await check(page, `${role} ${await opener.textContent()}`, ".drawer");
    await opener.click();
  }
}

test("axe finds nothing serious on the way in, or in what a player gets", async () => {
  const { links } = await venue.server.createTable();
  const gm = await sit(links.gm);
  const scene = gm.view.spotlight.the.scene!;
  const page = await venue.visit(new URL(links.player).origin, { ...LAPTOP, ...STILL });
  await page.getByLabel("Host key").fill(HOST_KEY);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Your tables" }).waitFor();
  await check(page, "front page");
  await page.getByLabel("Your link").fill(links.player);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your name").fill("Mira");
  await check(page, "joining");
  await page.keyboard.press("Enter");
  await check(page, "choosing", ".necromancer-chooser");
  await checkDialog(page, "Make my own Necromancer");
  await press(page, "Play Mahaut");
  await page.getByRole("region", { name: "Actions" }).waitFor();
  await checkSections(page, "player");
  await checkDialog(page, "Keys");
  await page.getByRole("tab", { name: "Sheet" }).click();
  await checkDialog(page, "Show a secret");
  await checkDialog(page, /^Cast/);

  await must(gm, { type: "startFight", scene, creatures: [named(gm, /Mahaut/).id, named(gm, /Feral 1/).id] });
  await check(page, "initiative", ".rolls-prompt");
  await press(page, "Roll initiative");
  await eventually(() => gm.view.turns[scene]!.round).toBe(1);
  if (actingIn(gm.view, scene)[0]!.name !== "Mahaut")
    await must(gm, { type: "endTurn", scene, turn: gm.view.turns[scene]!.key });
  await page.getByRole("heading", { name: "Your turn" }).waitFor();
  for (const key of ["1", "w", "i", "x"]) {
    await page.keyboard.press(key);
    await check(page, `card ${key}`, ".combat-card");
    await page.getByRole("button", { name: "Close" }).click();
  }
  await must(gm, { type: "setModifier", creature: named(gm, /Mahaut/).id, value: 12 });
  // Every throw is then a Triumph but double ones, which the GM takes back.
  while (Object.keys(gm.view.rolls).length === 0) {
    await page.getByText("Major used").waitFor({ state: "detached" });
    await page.keyboard.press("1");
    await page.locator(".combat-targets button:focus").press("Enter");
    await eventually(() => gm.view.combatants[named(gm, /Mahaut/).id]!.major).toBe(0);
    await page.getByText("Major used").waitFor();
    if (Object.keys(gm.view.rolls).length === 0) await must(gm, { type: "undo", step: gm.desk.undo!.seq });
  }
  await check(page, "a Triumph", ".rolls-prompt:focus");
  await page.keyboard.press("1");
  await page.locator(".combat-bar:focus").waitFor();
  expect(await page.title()).toContain("Your turn");
  await page.locator(".crier[aria-live=polite]").getByText("Mahaut shoots").last().waitFor({ state: "attached" });
  await press(page, /^Mahaut, /);
  await check(page, "a creature's menu in a fight");
  await page.keyboard.press("Escape");
  await press(page, /^Pause/);
  await check(page, "pause", ".paused");
});

test("axe finds nothing serious in what the GM gets", async () => {
  const { links } = await venue.server.createTable();
  const page = await venue.enter(links.gm, { ...LAPTOP, ...STILL });
  await press(page, "Start the fight");
  await page.getByRole("list", { name: "Initiative" }).waitFor();
  await checkSections(page, "GM");
  await checkDialog(page, /ruleset/i);
  await press(page, /^Scenes/);
  await checkDialog(page, /New scene/i);
  await press(page, /^Bestiary/);
  await checkDialog(page, /your own/i);
  await press(page, /^Feral 1, /);
  await check(page, "GM a creature's menu", ".table-layer");
});

test("axe finds nothing serious in what a spectator gets on a phone", async () => {
  const { links } = await venue.server.createTable();
  const gm = await sit(links.gm);
  await must(gm, { type: "rollFree", count: 2, sides: 6 });
  await must(gm, { type: "openPoll", question: "Who is next?", options: ["Isaut", "Odo"] });
  const page = await venue.enter(links.spectator, { ...PHONE, ...STILL });
  await checkSections(page, "spectator");
  await press(page, /^Watch/);
  await press(page, "Replay");
  await check(page, "replay", ".replay");
  await press(page, "Back to live");
  await must(gm, { type: "setBroadcast", curtain: true });
  await check(page, "curtain", ".interval");
});
