import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { press, screenshot, Venue } from "../support/browser.ts";
import { named } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const soon = <T>(read: () => T) => expect.poll(read);

test("E2 E6 E9 a GM gives a spell effects and a foe a condition, and a player aims the spell and a shove", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [gm, mira, referee] = await Promise.all([
    venue.enter(links.gm),
    venue.join(links.player, "Mira"),
    join(links.gm),
  ]);
  onTestFinished(() => void referee.leave());
  await press(mira, "Play Isaut");
  await soon(() => named(referee, /^Isaut$/)).toBeDefined();
  const { id: creature, scene } = named(referee, /^Isaut$/);
  await must(referee, { type: "placeCreatures", kind: "zealot", scene: scene!, count: 2 });
  await must(referee, { type: "setRule", path: ["will", "enabled"], value: true });
  await must(referee, { type: "editWill", creature, sceneWill: 5 });
  await must(referee, { type: "proposeSpell", creature, name: "Grave Wind" });

  await press(gm, "+ Add an effect");
  await press(gm, "Harm");
  await gm.getByLabel("Damage").fill("2");
  await gm.getByLabel("Area").selectOption({ label: "a cone" });
  await press(gm, "+ Add an effect");
  await press(gm, "Call a roll");
  await gm.getByLabel("to do what").fill("keep their feet");
  const price = gm.getByRole("group", { name: "On a failure" });
  await press(price, "+ Add an effect");
  await press(price, "Give a condition");
  await screenshot(gm, "effects-pricing");
  await press(gm, "Name the price");

  await mira
    .getByText(/everyone in a cone of 15 feet\. Deal 2 damage.*roll to keep their feet.*make the roller Prone/)
    .waitFor();
  await screenshot(mira, "effects-offer");
  await press(mira, "Aim it");
  await screenshot(mira, "effects-aiming");
  await press(mira, /^Zealot 1 catches Zealot 1 and Zealot 2/);
  await soon(() => [named(referee, /^Zealot 1$/).endurance, named(referee, /^Zealot 2$/).endurance]).toEqual([3, 3]);

  const figure = (page: typeof gm) => page.locator(`[data-creature="${named(referee, /^Zealot 1$/).id}"]`);
  await figure(gm).click({ button: "right" });
  await press(gm, "Burning");
  await figure(mira).click({ button: "right" });
  await mira.getByText("1 damage each turn.").waitFor();
  await screenshot(gm, "effects-menu");
  await press(gm, "Burning");
  await mira.getByText("1 damage each turn.").waitFor({ state: "detached" });
  await press(gm, "Edit the conditions");
  await gm.getByRole("dialog").getByLabel("Name").fill("Hexed");
  await screenshot(gm, "effects-conditions");
  await press(gm, "Save");
  await gm.getByRole("button", { name: "Hexed", exact: true }).waitFor();

  await mira.keyboard.press("Escape");
  await press(mira, /^More/);
  await press(mira, /^Shove/);
  await press(mira, /^Shove Zealot 1/);
  await soon(() => mira.locator(".side").innerText()).toMatch(/Isaut shoves Zealot 1/);
  expect(venue.errors).toEqual([]);
});
