import { afterAll, expect, test } from "vitest";
import { noteTexts, press, screenshot, Venue } from "../support/browser.ts";
import { createTable } from "../support/process.ts";

const venue = await Venue.open({ webgl: false });
afterAll(() => venue.close());

test("chat commands reach only those whom they name, and one that is not understood stays in the box", async () => {
  const { links } = await createTable(venue.server.origin);
  const gm = await venue.enter(links.gm);
  const mira = await venue.join(links.player, "Mira");
  const jon = await venue.join(links.player, "Jon");
  const logOf = (page: typeof gm) => () => page.getByRole("log", { name: "Chronicle" }).textContent();
  const type = async (page: typeof gm, text: string) => {
    await page.getByLabel("Say something").fill(text);
    await page.getByLabel("Say something").press("Enter");
  };

  const typistsSeen = await noteTexts(jon, ".composer-typing");
  await type(mira, "/w GM I rob Odo");
  await type(mira, "/wisper GM and Aubin too");
  await mira.getByText("There is no command /wisper.").waitFor();
  await expect.poll(() => mira.getByLabel("Say something").inputValue()).toBe("/wisper GM and Aubin too");
  await mira.getByLabel("Speak to").selectOption("Whisper to Jon");
  await type(mira, "/r 4d6kh3 for the purse");
  await expect.poll(logOf(jon)).toContain("rolls 4d6 (best 3): for the purse");
  await press(mira.locator(".composer"), "GM");
  await mira.getByLabel("Say something").fill("/me winks at you both");
  await mira.reload();
  await mira.getByLabel("Say something").press("Enter");
  await gm.getByLabel("Say something").fill("Water");
  await expect.poll(typistsSeen).toContain("GM is typing…");
  await type(gm, "Water drips, and something answers it.");
  for (const page of [gm, jon]) await expect.poll(logOf(page)).toMatch(/winks at you both/);
  await expect.poll(logOf(mira)).toContain("Water drips");
  expect(await mira.locator('.entry[data-tone="narration"]').last().textContent()).toContain("Water drips");
  expect(await logOf(gm)()).toContain("I rob Odo");
  expect(await logOf(gm)()).not.toContain("the purse");
  expect(await logOf(jon)()).not.toContain("I rob Odo");
  expect(await logOf(gm)()).toContain("whispers to Jon, GM");
  expect((await typistsSeen()).trim()).toBe("GM is typing…");
  await mira.getByLabel("Say something").fill("/gmroll 2d6");
  await mira.getByText("Only GM will see this.").waitFor();
  await screenshot(mira, "talk");
  expect(venue.errors).toEqual([]);
});
