import type { Page } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Profile } from "../../shared/rules/necromancer/records.ts";
import { openSection, PHONE, press, screenshot, Venue } from "../support/browser.ts";
import { ownLink, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const DESK = { viewport: { width: 1280, height: 720 } };
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("H2 H3 H4 H5 a week with nothing prepared, in which the GM types nothing", async () => {
  const venue = await Venue.open({ webgl: process.env.WEEK_MAP === "1" });
  const { links } = await venue.server.createTable("blank");
  const [bot, ana, tom] = await Promise.all([sit(links.gm), sit(links.player, "Mira"), sit(links.player, "Tom")]);
  await must(bot, { type: "describeCult", locus: "Paris", lair: "A crypt", start: { year: 1349, month: 3, day: 9 } });
  await must(ana, { type: "takeReadyMade", key: "odo" });
  await must(tom, { type: "takeReadyMade", key: "mahaut" });
  await expect.poll(() => Object.keys(bot.view.profiles)).toHaveLength(2);
  const [odo, mahaut] = ["odo", "mahaut"].map(
    (key) => Object.values(bot.view.profiles).find((it) => it.readyMade === key)!,
  ) as [Profile, Profile];
  await must(ana, { type: "chooseBond", creature: odo.id, bond: "rival", member: mahaut.id });
  await must(bot, { type: "grantTitle", title: "pontiff", member: odo.id });
  await must(bot, { type: "foundCult" });
  const [gm, mira] = await Promise.all([venue.enter(links.gm, DESK), venue.enter(ownLink(ana), PHONE)]);
  for (const page of [gm, mira]) page.setDefaultTimeout(15_000);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail")
      await Promise.all([gm, mira].map((it, index) => screenshot(it, `week-failed-${index}`)));
    await venue.close();
  });
  async function look(page: Page, name: string, step: string) {
    await card(page, name).waitFor();
    await card(page, name).evaluate((it) => Promise.allSettled(it.getAnimations().map(({ finished }) => finished)));
    await screenshot(page, `week-${step}`);
  }
  // The dice are real, and no throw gets past −12.
  const doom = (creature: Profile, rolls: number) =>
    Promise.all(
      Array.from({ length: rolls }, () => must(bot, { type: "setModifier", creature: creature.id, value: -12 })),
    );

  await doom(odo, 1);
  await gm.getByRole("tab", { name: "Cult" }).click();
  await press(gm, "Find a victim");
  await gm.getByRole("combobox", { name: "Who makes the rolls" }).selectOption({ label: odo.name });
  await press(gm, "Roll it");
  for (let roll = 0; roll < 3; roll++) {
    const [waiting] = await vi.waitUntil(() => Object.keys(bot.view.rolls).length > 0 && Object.keys(bot.view.rolls));
    await press(card(mira, "Your roll"), "Roll");
    await expect.poll(() => bot.view.rolls[waiting!], { timeout: 15_000 }).toBeUndefined();
    if (roll < 2) await doom(odo, 1);
  }
  await look(gm, "The Law", "1-aftermath");
  await card(gm, "The Law")
    .getByRole("checkbox", { name: /^The body of/ })
    .uncheck();
  await press(gm, "Count a crime");

  await look(gm, "A Twist of Fate", "2-twist");
  await press(gm, "Three others");
  for (let left = 3; left > 0; left--) {
    await expect.poll(() => bot.view.twists.the?.waiting).toHaveLength(left);
    await press(card(gm, "A Twist of Fate"), "Close");
  }

  await must(bot, { type: "askForPlans" });
  await press(mira, "Plan the week");
  await mira
    .getByRole("button", { name: /^Hunt, / })
    .first()
    .click();
  await press(mira, "Hand in");
  await must(tom, {
    type: "handInPlan",
    creature: mahaut.id,
    days: [["own:Ask the sexton who keeps the keys"], ["agenda"]],
  });
  await must(bot, { type: "advanceTime", unit: "days", amount: 2 });
  await look(gm, "The week's plans", "3-plans");
  for (const line of [/: Hunt$/, /sexton/, /Agenda$/]) await press(gm.getByRole("listitem", { name: line }), "Works");
  await look(mira, "Your week", "4-summary");
  await press(card(mira, "Your week"), "Close");

  await mira.getByRole("tab", { name: "Cult" }).click();
  await press(card(mira, "Captives"), /^Sacrifice /);
  await mira.getByRole("dialog").locator(".primary").click();
  await press(gm, "Count a crime");
  await mira.getByText(/The Law: 1 of/).waitFor({ state: "attached" });
  if (!(await card(mira, "Members").isVisible())) await mira.getByRole("tab", { name: "Cult" }).click();
  await card(mira, "What the Law has").scrollIntoViewIfNeeded();
  await look(mira, "What the Law has", "5-known");
  expect(await card(mira, "What the Law has").getByRole("listitem").count()).toBe(1);
  await press(mira, "Plan a cover-up");
  await mira
    .getByRole("button", { name: /^Cover up the disappearance of .*, / })
    .first()
    .click();
  await press(mira, `Turn it on ${mahaut.name}`);
  await screenshot(mira, "week-6-planner");
  await press(mira, "Hand in");
  await expect.poll(() => bot.view.plans[odo.id]?.days[0]).toHaveLength(1);
  await must(bot, { type: "advanceTime", unit: "days", amount: 1 });
  await press(card(gm, "The week's plans"), "Works");

  await openSection(gm, "Jailers and Law");
  await gm.getByText(`Turned on ${mahaut.name} by ${odo.name}.`).scrollIntoViewIfNeeded();
  await look(gm, "The Law calls", "7-file");
  expect(Object.values(tom.view.evidence)).toMatchObject([{ points: odo.id, framedBy: null }]);
  await press(gm, "Campaign");
  await press(gm, `Call on ${mahaut.name}`);
  await look(gm, "The Law's visit", "8-visit");
  await expect.poll(() => Object.values(tom.view.evidence)).toMatchObject([{ points: mahaut.id, framedBy: null }]);
  await press(gm, "End it, and go back");
  await expect.poll(() => Object.keys(bot.view.scenes)).toHaveLength(1);
  expect(venue.errors).toEqual([]);
});
