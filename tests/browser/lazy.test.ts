import { afterAll, beforeAll, expect, test } from "vitest";
import { openSection, screenshot, Venue } from "../support/browser.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterAll(() => venue.close());

test("a player's page fetches a section or a dialog when it is opened, and says so if it cannot", async () => {
  const { links } = await venue.server.createTable("demo");
  const page = await venue.join(links.player, "Mira");
  await page.getByRole("button", { name: "Play Isaut" }).click();
  await page.getByRole("button", { name: "Play Isaut" }).waitFor({ state: "detached" });
  const fetched = () => page.evaluate<string>(`performance.getEntries().map(({ name }) => name).join()`);
  expect(await fetched()).not.toMatch(/TableTab|LairDrawer|Editor/);

  await openSection(page, "Settings");
  await page.getByRole("button", { name: "Ruleset" }).click();
  await page.getByRole("dialog", { name: "The ruleset" }).getByRole("button", { name: "Close" }).click();
  expect(await fetched()).toMatch(/TableTab.*Editor/);

  await page.route("**/assets/*.js", (route) => route.abort());
  await openSection(page, "Dice");
  await page.locator(".drawer").getByText("could not be loaded").waitFor();
  await page.getByRole("button", { name: "How to play" }).click();
  await page.locator(".toast").getByText("could not be loaded").waitFor();
  await screenshot(page, "not-loaded");
  expect(venue.errors).toEqual([]);
});
