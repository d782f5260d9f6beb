import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { placeOf } from "../support/board.ts";
import { click, openSection, press, screenshot, Venue } from "../support/browser.ts";
import { named } from "../support/hall.ts";

// Four boards in software on two cores cannot also animate the Jailers without pause.
const SMALLEST = { viewport: { width: 1000, height: 640 }, reducedMotion: "reduce" } as const;
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const logOf = (page: Page) => page.getByRole("log").locator(".entry-roll").allTextContents();

test("a GM, two players and a spectator play from initiative to the Jailers' epilogue, through a kill -9", async () => {
  const venue = await Venue.open();
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable();
  // It only reads, to know where on the board to click.
  const scout = await join(links.gm);
  onTestFinished(() => scout.leave());
  const scene = scout.view.spotlight.the.scene!;
  const gm = await venue.enter(links.gm, SMALLEST);
  const mira = await venue.join(links.player, "Mira", SMALLEST);
  const jon = await venue.join(links.player, "Jon", SMALLEST);
  const watcher = await venue.enter(links.spectator, SMALLEST);
  const everyone = [gm, mira, jon, watcher];
  expect(everyone.map((page) => new URL(page.url()).hash)).toEqual(["", "", "", ""]);
  await openSection(watcher, "Chronicle");
  await button(mira, "Play Isaut").click();
  await button(jon, "Play Odo").click();
  await button(gm, "Start the fight").click();
  await button(mira, "Roll initiative for Isaut").click();
  await button(jon, "Roll initiative for Odo").click();
  await expect.poll(() => scout.view.turns[scene]!.round).toBe(1);

  const hands = new Map([
    ["Isaut", mira],
    ["Odo", jon],
    ["Talker 1", gm],
  ]);
  const acting = () => actingIn(scout.view, scene)[0]!;
  const turnShown = (page: Page) =>
    page.locator('.combat-place[aria-current="true"]', { hasText: acting().name.replace(/^The /, "") }).waitFor();
  while (hands.size > 0) {
    const { key } = scout.view.turns[scene]!;
    const actor = acting();
    const page = hands.get(actor.name) ?? gm;
    await turnShown(page);
    if (hands.delete(actor.name)) {
      const foe = await placeOf(page, named(scout, page === gm ? /Aubin/ : /Monarch/));
      await page.mouse.click(foe.x, foe.y);
      await page.locator(".combat-left", { hasText: "Major used" }).waitFor();
      if (hands.size === 1) {
        await venue.server.kill("SIGKILL");
        await watcher.getByText("The connection is down").waitFor();
        await venue.server.start();
        await expect
          .poll(() => [scout.status.state, scout.desk.online.length, scout.desk.crowd.watching])
          .toEqual(["live", 3, 1]);
        expect([scout.view.turns[scene]!.key, scout.view.combatants[actor.id]!.major]).toEqual([key, 0]);
      }
      await expect.poll(() => scout.view.combatants[actor.id]!.major).toBe(0);
      if (Object.keys(scout.view.rolls).length > 0) await page.locator(".rolls-options button").last().click();
      await page.locator(".rolls-prompt").waitFor({ state: "detached" });
    }
    await press(page, "End turn");
    await expect.poll(() => scout.view.turns[scene]!.key).not.toBe(key);
  }
  // The GM's page may still be throwing the last attack's dice.
  await turnShown(gm);
  expect((await logOf(gm)).length).toBeGreaterThanOrEqual(3);
  for (const page of everyone)
    await expect.poll(async () => (await logOf(page)).slice(-3)).toEqual((await logOf(gm)).slice(-3));

  await openSection(gm, "Jailers and Law");
  for (let deed = 0; deed < 5; deed++) {
    await press(gm, "Resurrection +3");
    await expect.poll(() => scout.view.notice.the!.count).toBeGreaterThanOrEqual(3 * (deed + 1));
  }
  await gm.getByRole("button", { name: "Unleash the Jailers" }).last().click();
  await expect.poll(() => scout.view.veil.the.phase).toBe("torn");
  while (scout.view.veil.the.phase !== "epilogue") {
    const { step, phase } = scout.view.veil.the;
    for (const page of everyone) await page.locator(`.doom-curtain[data-phase="${phase}"]`).waitFor();
    await click(gm.locator(".doom-bar .doom-next"));
    await expect.poll(() => scout.view.veil.the.step).not.toBe(step);
  }
  for (const page of everyone) {
    const epilogue = await page.getByRole("article", { name: "Epilogue" }).textContent();
    for (const name of ["Isaut", "Odo", "Aubin", "Mahaut"]) expect(epilogue).toContain(name);
  }
  await screenshot(watcher, "epilogue");
  expect(venue.errors).toEqual([]);
});
