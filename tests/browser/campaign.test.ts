import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { totalWill, willOf } from "../../shared/rules/will/pool.ts";
import { openSection, press, Venue } from "../support/browser.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

async function setNumber(page: Page, name: string, value: number) {
  await page.getByRole("spinbutton", { name, exact: true }).fill(`${value}`);
  await page.keyboard.press("Enter");
}

test("K1 N1 K3 M8 W3 T4 T5 a cult is founded, sacrifices, casts both ways, summons and brings the Jailers", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [gm, mira] = await Promise.all([venue.enter(links.gm), venue.join(links.player, "Mira")]);
  // It only reads, to tell the test how the real dice fell.
  const witness = await join(links.gm);
  onTestFinished(() => witness.leave());
  const rolled: string[] = [];
  witness.on("update", ({ news }) => rolled.push(...news.flatMap(({ kind, dice }) => (dice ? kind : []))));

  await openSection(gm, "Jailers and Law");
  await button(gm, "Ruleset").click();
  await setNumber(gm, "Jailer Threshold", 2);
  await setNumber(gm, "Ghoul Threshold", 99);
  await gm.getByRole("dialog").getByRole("button", { name: "Will", exact: true }).click();
  await gm.getByRole("checkbox", { name: "Will casting" }).click();
  await setNumber(gm, "Focuses in a scene, outside combat", 20);
  await setNumber(gm, "Difficulty of Focus Will", 1);
  await gm.keyboard.press("Escape");
  await button(gm, "Campaign").click();

  await button(gm, "Found the cult").click();
  await button(gm, /Paris, 1349/).click();
  await button(mira, "Make my own Necromancer").click();
  await mira.getByLabel("Name", { exact: true }).fill("Ysabeau");
  for (const name of ["Heart", "The rest", "Join the cult", "Vote for Ysabeau"]) await button(mira, name).click();
  for (const name of ["Ghouls", "Roll for the Ghouls"]) await button(gm, name).click();

  await mira.getByRole("tab", { name: "Cult" }).click();
  await button(mira, "Make a sacrifice").click();
  await mira.getByLabel("Who is it?").fill("a pardoner");
  await button(mira, "Ask the GM").click();
  await button(gm, "Allow").click();
  await button(gm, "Count a crime").click();
  await mira.getByText(/The Law: 1 of/).waitFor();

  async function summon(by: "Essence" | "Will") {
    await button(mira, /^Cast \d+ Essence/).click();
    const book = mira.getByRole("dialog");
    await book.getByRole("button", { name: /^Summon/ }).click();
    await book.getByRole("button", { name: by, exact: true }).click();
    await book.getByRole("button", { name: by === "Will" ? "Cast by Will" : "Cast", exact: true }).click();
  }
  async function untilDiceFall(act: () => Promise<void>) {
    const before = rolled.length;
    await act();
    await expect.poll(() => rolled.length).toBeGreaterThan(before);
  }
  const spirits = () => Object.keys(witness.view.returned).length;

  while (spirits() === 0) {
    await untilDiceFall(() => summon("Essence"));
    if (Object.keys(witness.view.rolls).length === 0) continue;
    await mira.getByRole("region", { name: "Your roll" }).getByRole("button").first().click();
    await expect.poll(() => witness.view.rolls).toEqual({});
  }
  await mira.locator(".veil-portent").first().waitFor();
  const willHeld = () =>
    Object.keys(witness.view.wills).map((id) => totalWill(willOf(witness.view, id as CreatureId)))[0] ?? 0;
  while (willHeld() < 2) await untilDiceFall(() => button(mira, /^Focus/).click());
  await summon("Will");
  await expect.poll(spirits).toBe(2);

  await button(gm, "Tear the Veil").waitFor();
  expect(await mira.locator("body").textContent()).not.toMatch(/Threshold is met|notice rises/);
  await button(gm, "Tear the Veil").click();
  await button(gm, "Let them in").click();
  for (const quarry of ["Spirit", "Spirit", "Ysabeau"]) {
    await press(gm, new RegExp(`^Hunt .*${quarry}`));
    await press(gm, new RegExp(`^Seize .*${quarry}`));
  }
  await press(gm, "Tell the epilogue");
  const epilogue = mira.getByRole("article", { name: "Epilogue" });
  await expect.poll(() => epilogue.textContent()).toMatch(/Ysabeau.*Taken · Defeat.*Taken back among the dead/);
  expect(venue.errors).toEqual([]);
});
