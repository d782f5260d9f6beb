import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { LAPTOP, openSection, press, screenshot, Venue } from "../support/browser.ts";
import { named } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const soon = <T>(read: () => T) => expect.poll(read);

test("E3 E7 a GM builds a witch-finder whose bell is wound up and who calls two zealots, and plays it", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [gm, mira, referee] = await Promise.all([
    venue.enter(links.gm, LAPTOP),
    venue.join(links.player, "Mira"),
    join(links.gm),
  ]);
  onTestFinished(() => void referee.leave());
  await press(mira, "Play Isaut");
  await soon(() => named(referee, /^Isaut$/)).toBeDefined();
  const { id: isaut, scene } = named(referee, /^Isaut$/);

  await openSection(gm, "Bestiary");
  await press(gm, "Your own");
  const form = gm.getByRole("dialog");
  await form.getByLabel("Name", { exact: true }).fill("Witch-finder");
  await form.getByLabel("Side").selectOption({ label: "the outsiders" });
  await form.getByLabel("Nature").selectOption({ label: "Human" });
  await press(form, "Save");
  await press(gm, /^Witch-finder/);
  await gm.keyboard.press("Enter");
  await soon(() => named(referee, /^Witch-finder/)).toBeDefined();
  await gm.keyboard.press("Escape");
  const finder = named(referee, /^Witch-finder/).id;
  const openMenu = (page: typeof gm) => page.locator(`[data-creature="${finder}"]`).click({ button: "right" });
  const add = async (effect: string) => {
    await press(form, "+ Add an effect");
    await press(form, effect);
  };

  await openMenu(gm);
  await press(gm, "+ Ability");
  await form.getByLabel("Name", { exact: true }).fill("Black Bell");
  await form.getByLabel("Wind-up").selectOption({ label: "wound up for a turn" });
  await form.getByLabel("Area").selectOption({ label: "a burst round itself" });
  await add("Harm");
  await form.getByLabel("Damage").fill("2");
  await add("Push or pull");
  await form.getByLabel("Look").selectOption({ label: "Bell" });
  await form.getByLabel("Sound").selectOption({ label: "Bell" });
  await form.getByLabel("Recharge").selectOption({ label: "with a recharge of" });
  await screenshot(gm, "abilities-form");
  await press(form, "Save");

  await openMenu(gm);
  await press(gm, "+ Ability");
  await form.getByLabel("Name", { exact: true }).fill("Hue and Cry");
  await form.getByLabel("When").selectOption({ label: "At half Endurance" });
  await add("Bring creatures");
  await form.getByLabel("How many").fill("2");
  await form.getByLabel("Creature", { exact: true }).selectOption({ label: "Zealot" });
  await press(form, "Save");

  await openMenu(gm);
  await press(gm, "Hunt");
  await soon(() => referee.view.orders[finder]?.creature).toBe(isaut);
  await screenshot(gm, "abilities-menu");
  await gm.keyboard.press("Escape");

  await must(referee, { type: "startFight", scene: scene!, creatures: [finder, isaut], initiative: "set" });
  const suggestion = gm.getByRole("region", { name: "Suggested move" });
  await suggestion.getByText("winds up Black Bell").waitFor();
  await gm.keyboard.press("z");
  await suggestion.getByText("attacks Isaut").waitFor();
  await gm.keyboard.press("a");
  await suggestion.getByText("winds up Black Bell").waitFor();
  await screenshot(gm, "abilities-suggestion");
  expect(await mira.content()).not.toContain("Black Bell");
  await gm.keyboard.press("g");

  await mira.getByText(/winds up Black Bell\. Isaut is in it\./).waitFor();
  await openMenu(mira);
  await mira.getByText(/everyone in a burst round itself of 15 feet\. Deal 2 damage.*Push them 10 feet/).waitFor();
  expect(await mira.content()).not.toContain("Hue and Cry");
  await screenshot(mira, "abilities-wound-up");
  await mira.keyboard.press("Escape");
  await mira.keyboard.press("e");
  await soon(() => named(referee, /^Isaut$/).endurance).toBe(8);
  await mira.getByText(/Isaut is in it/).waitFor({ state: "detached" });

  await must(referee, { type: "hurtCreatures", creatures: [finder], damage: 3 });
  await mira.locator(".stage-figure", { hasText: "Zealot 2" }).waitFor();
  await screenshot(mira, "abilities-zealots");
});
