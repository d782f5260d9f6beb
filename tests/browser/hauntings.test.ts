import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { openSection, PHONE, press, Venue } from "../support/browser.ts";
import { eventually, named, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const STILL = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" } as const;
const textOf = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).allTextContents().then(String));

test("J1 J2 a haunting is previewed, played and put to the audience, and the epilogue is saved as a picture", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("demo");
  const [bot, gm, mira, watcher] = await Promise.all([
    sit(links.gm),
    venue.enter(links.gm, STILL),
    venue.join(links.player, "Mira", { ...PHONE, reducedMotion: "reduce" }),
    venue.enter(links.spectator, STILL),
  ]);
  await press(mira, "Play Aubin");
  const [aubin, odo] = [named(bot, /Aubin/).id, named(bot, /Odo/).id];
  await must(bot, { type: "chooseBond", creature: aubin, bond: "rival", member: odo });
  await must(bot, { type: "adjustNotice", by: 4, creature: aubin });
  await textOf(mira, ".hud-status").toContain("Your Scent was the strongest");
  await openSection(mira, "Sheet");
  await press(mira, "Pass some to Odo, for 1 Influence");
  await eventually(() => bot.view.scents[odo]?.count).toBe(2);
  await mira.locator(".side-shut").click();

  await openSection(gm, "Jailers and Law");
  await gm.getByText("Hauntings", { exact: true }).click();
  await press(gm, "Edit The Tally");
  await gm.getByLabel("Name", { exact: true }).fill("The Arrears");
  await press(gm, "Remove beat 3");
  await press(gm, "Preview");
  await gm.locator('.haunt[data-look="tally"] svg').waitFor();
  expect(await watcher.locator(".haunt").count()).toBe(0);
  await press(gm.getByRole("region", { name: "Preview of The Arrears" }), "Close");
  await press(gm, "Save");
  await openSection(gm, "Jailers and Law");
  await gm.getByText("Hauntings", { exact: true }).click();
  await press(gm, "Start The Arrears");
  await textOf(mira, ".haunt-telling").toContain("Something is scratching");
  for (const name of ["Go on", "Go on", "Put the choice"]) await press(gm, name);
  const card = mira.getByRole("region", { name: /^Aubin: What do you put/ });
  await card.getByRole("button", { name: /^Nothing/ }).waitFor();
  expect(await card.textContent()).not.toContain("The name of my Spirit");
  await press(card, /^A neighbour's name/);
  await eventually(() => bot.view.notice.the!.count).toBe(3);

  await press(gm, /^Let the audience choose \(about 28 seconds\)/);
  const ballot = watcher.getByRole("region", { name: "Poll" });
  await press(ballot, /^A neighbour's name/);
  await textOf(gm, ".choice").toContain("1 vote");
  const handed = bot.view.broadcast.the.poll!.about!;
  await must(bot, { type: "stopPoll", poll: bot.view.broadcast.the.poll!.id });
  await eventually(() => bot.view.openChoices[handed]?.verdict).toBe(2);
  await must(bot, { type: "settleChoice", choice: handed });
  await eventually(() => bot.view.notice.the!.count).toBe(2);
  await press(gm, "End it");

  await must(bot, { type: "offerSacrifice", by: aubin, victim: "the ferryman", waive: true });
  await must(bot, { type: "unleashJailers" });
  while (bot.view.veil.the.phase !== "epilogue")
    await must(bot, { type: "advanceJailers", step: bot.view.veil.the.step });
  await textOf(watcher, ".doom-epilogue").toMatch(/Aubin .*the ferryman/);
  const [saved] = await Promise.all([watcher.waitForEvent("download"), press(watcher, "Save as a picture")]);
  expect(await sharp(readFileSync(await saved.path())).metadata()).toMatchObject({ format: "png", width: 1920 });
  const copied = await watcher.evaluateHandle(() => {
    const texts: string[] = [];
    addEventListener("copy", (event) => texts.push(event.clipboardData!.getData("text/plain")));
    return texts;
  });
  await press(watcher, "Copy a link to the replay");
  const replay = await venue.enter((await copied.jsonValue())[0]!, STILL);
  await replay.locator(".replay").waitFor();
  expect(venue.errors).toEqual([]);
});
