import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { openSection, press, Venue } from "../support/browser.ts";
import { eventually, sit } from "../support/hall.ts";
import { must, passUntil } from "../support/orders.ts";

const textOf = (page: Page, selector: string) => expect.poll(() => page.locator(selector).textContent());

async function demo() {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("demo");
  const [gm, mira] = await Promise.all([venue.enter(links.gm), venue.join(links.player, "Mira")]);
  await press(mira, "Play Aubin");
  return { venue, links, gm, mira };
}

test("T4 T5 the Jailer event plays on every screen, through a reload and a restart", async () => {
  const { venue, links, gm, mira } = await demo();
  const watcher = await venue.enter(links.spectator);
  await openSection(gm, "Jailers and Law");
  await press(gm, "Resurrection +3");
  await press(gm, "Resurrection +3");
  await textOf(watcher, ".veil-portent").toContain("The Veil stirs");
  await press(gm, "Unleash the Jailers early");
  for (const page of [mira, watcher]) await textOf(page, ".doom-curtain h2").toBe("The Veil tears");
  await press(gm, "Let them in");
  await press(gm, "Hunt Aubin");
  await mira.reload();
  await textOf(mira, ".doom-curtain h2").toBe("Aubin");

  await venue.server.kill();
  await venue.server.start();
  await press(gm, "Seize Aubin");
  await textOf(watcher, ".doom-curtain h2").toBe("Taken");
  for (const name of ["Isaut", "Mahaut", "Odo"])
    for (const verb of ["Hunt", "Seize"]) await press(gm, `${verb} ${name}`);
  await press(gm, "Tell the epilogue");
  await mira.getByLabel("Aubin's last words").fill("I was so close.");
  await mira.keyboard.press("Enter");
  await textOf(watcher, ".doom-epilogue").toContain("I was so close.");
  expect(await watcher.locator('.doom-niche[data-fate="taken"]').count()).toBe(4);
  expect(venue.errors).toEqual([]);
});

test("K6 T6 time that was cut short goes on, and a last stand warns that unfed Ghouls teach nothing", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("demo");
  const [gm, bot] = await Promise.all([venue.enter(links.gm), sit(links.gm)]);
  const scene = bot.view.spotlight.the.scene!;
  await must(bot, { type: "settleHunger", keepPontiff: true });
  await must(bot, { type: "advanceTime", unit: "days", amount: 5 });
  await openSection(gm, "Time");
  await press(gm, "A week");
  await press(gm, "Go on for 5 more days");
  await textOf(gm, ".time-line").toContain("21 March");

  await must(bot, { type: "addCaptive", scene });
  await must(bot, { type: "unleashJailers" });
  await must(bot, { type: "grantLastStand", rounds: 2 });
  await must(bot, { type: "paceJailers", running: false });
  await gm.getByRole("region", { name: "The last stand" }).waitFor();
  expect(await gm.getByRole("region", { name: "What changed" }).count()).toBe(0);
  await gm.keyboard.press("Escape");
  const acting = () => actingIn(bot.view, scene)[0]!;
  await eventually(acting).toBeDefined();
  await passUntil(bot, scene, ({ nature }) => nature === "necromancer");
  await textOf(gm, '[aria-label="Actions"]').toContain("Sacrifice Unfed Ghouls teach nothing");
  await gm.getByRole("region", { name: "The last stand" }).getByText("Unfed Ghouls teach nothing").waitFor();
  expect(venue.errors).toEqual([]);
});

test("a table keeps cards and notes, recalls its last session, and loads a ruleset from a file", async () => {
  const { venue, gm, mira } = await demo();
  for (const page of [gm, mira]) await page.getByRole("tab", { name: "Notes" }).click();
  await press(gm, "Add a person");
  await gm.getByLabel("Name", { exact: true }).fill("Père Éloi");
  await gm.getByLabel("For you alone").fill("He informs");
  await press(gm, "Save");
  await press(gm, "Show");
  await press(mira, "Write a note");
  await mira.getByLabel("Text", { exact: true }).fill("Poison Éloi");
  await press(mira, "Save");
  for (const page of [gm, mira]) await page.getByRole("searchbox").fill("ELOI");
  const results = '[aria-label="Search results"]';
  for (const page of [gm, mira]) await textOf(page, results).toContain("joins the people");
  await textOf(mira, results).toContain("Poison Éloi");
  expect(await gm.locator("body").textContent()).not.toContain("Poison");

  await gm.getByRole("searchbox").fill("");
  await press(gm, "Start the fight");
  await press(gm, "Roll for them");
  await press(gm, "Fight");
  await press(gm, "End the fight");
  await press(gm, "End session 1");
  await press(gm, "Start session 2");
  await textOf(mira, ".memory-moments").toMatch(/Père Éloi.*The fight ends/);
  await press(gm, "Light the candles");

  await openSection(gm, "Jailers and Law");
  await press(gm, "Ruleset");
  const [saved] = await Promise.all([gm.waitForEvent("download"), press(gm, "Save to a file")]);
  const file = JSON.parse(readFileSync(await saved.path(), "utf8"));
  async function load(liche: unknown) {
    file.rules.thresholds.standard.liche = liche;
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), press(gm, "Load a file")]);
    await chooser.setFiles({
      name: "ours.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(file)),
    });
  }
  await load("many");
  await textOf(gm, "dialog .error").toContain("must be a whole number (thresholds.standard.liche)");
  await load(77);
  await expect.poll(() => gm.getByRole("spinbutton", { name: "Liche Threshold" }).inputValue()).toBe("77");
  expect(venue.errors).toEqual([]);
});
