import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { openSection, press, Venue } from "../support/browser.ts";

const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const textOf = (page: Page, selector: string) => expect.poll(() => page.locator(selector).textContent());

test("K1 N1 K3 K6 a group founds a cult, makes characters, sacrifices in secret and passes a week", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [gm, mira, tom] = await Promise.all([
    venue.enter(links.gm),
    venue.join(links.player, "Mira"),
    venue.join(links.player, "Tom"),
  ]);

  await press(gm, "Found the cult");
  await press(gm, /Paris, 1349/);
  await textOf(gm, '[aria-current="step"]').toBe("Length");
  await gm.reload();
  await press(gm, "Go on with the founding");
  await textOf(gm, '[aria-current="step"]').toBe("Length");
  await press(tom, "Play Odo");
  await press(mira, "Make my own Necromancer");
  await mira.getByLabel("Name", { exact: true }).fill("Ysabeau");
  await press(mira, "Heart");
  await mira.getByLabel(/^Relationship:/).fill("My sister");
  await mira.getByLabel(/^Agenda:/).fill("Burn the Sorbonne");
  await press(mira, "The rest");
  await press(mira, "Join the cult");
  for (const voter of [mira, tom]) await press(voter, "Vote for Ysabeau");
  await press(gm, "Ghouls");
  await press(gm, "Roll for the Ghouls");
  await textOf(tom, ".cult-due").toContain("Sacrifice due in 7 days");

  await gm.getByRole("button", { name: "End session 1" }).waitFor();
  await openSection(gm, "Time");
  await press(gm, "Pass");
  await textOf(mira, ".cult-due").toContain("Sacrifice due in 4 days");
  await openTab(mira, "Cult");
  await press(mira, "Make a sacrifice");
  expect(await mira.getByLabel("Keep it from those who are absent").count()).toBe(0);
  await press(mira.getByRole("group", { name: "Who takes part" }), /^Odo/);
  await mira.getByLabel("Who is it?").fill("a pardoner");
  await mira.getByLabel("Keep it from those who are absent").check();
  await press(mira, "Ask the GM");
  await press(gm, "Allow");
  await textOf(mira, ".cult-due").toContain("Sacrifice due in 7 days");
  await openTab(mira, "Sheet");
  await textOf(mira, '[data-score="Knowledge"] dd').toBe("3");
  await textOf(mira, ".necromancer-sheet").toContain("Burn the Sorbonne");

  await openTab(gm, "Sheet");
  await press(gm.getByRole("navigation", { name: "Sheets" }), "Ysabeau");
  await press(gm, "Edit numbers and player");
  await gm.getByRole("spinbutton", { name: "Depravity" }).fill("4");
  await gm.keyboard.press("Enter");
  await gm.keyboard.press("Escape");
  await press(gm, "Ask for plans");
  await textOf(tom, ".cult-due").toContain("Sacrifice due in 4 days");
  await press(tom, "Just rest");
  await press(mira, "Plan the week");
  for (const day of ["Thu 12", "Fri 13"]) await press(mira, `Visit a Relationship, ${day}`);
  await press(mira, "Hand in");
  await gm.getByText("All plans are in.").waitFor();
  await press(gm, /^Pass the week/);

  await textOf(mira, ".time-summary").toContain("Depravity 4 → 2");
  await textOf(tom, ".time-line").toBe("Paris, Thursday 19 March 1349, 21:00");
  await textOf(tom, ".cult-due").toContain("Ysabeau is marked to be devoured");
  expect(await tom.locator("body").textContent()).not.toMatch(/pardoner|Sorbonne|Depravity 4/);
  await openTab(mira, "Cult");
  await press(mira, "Make a sacrifice");
  await press(mira.getByRole("group", { name: "Whose Relationship" }), "Odo");
  await mira.getByRole("dialog").getByText("Unfed Ghouls teach nothing.").waitFor();
  await press(mira, "Ask the GM");
  await textOf(gm, '[aria-label="A sacrifice is asked"]').toContain("Ysabeau would sacrifice Gaspard");
  await textOf(mira, '[aria-label="A sacrifice is asked"]').toContain("Ysabeau would sacrifice someone");
  await press(gm, "Deny");

  await openTab(gm, "Cult");
  await press(gm, "The Ghouls attack");
  await textOf(tom, ".chronicle").toContain("come for Ysabeau");
  expect(venue.errors).toEqual([]);
});
