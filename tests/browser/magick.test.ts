import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import type { Intent } from "../../shared/engine/run.ts";
import { Venue } from "../support/browser.ts";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000 });

test("M1 M8 W1 W3 W7 a player invents a spell, casts by Essence and by Will, and summons a Spirit", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [gm, mira, referee] = await Promise.all([
    venue.enter(links.gm),
    venue.join(links.player, "Mira"),
    join(links.gm),
  ]);
  onTestFinished(() => void referee.leave());
  const arrange = async (intent: Intent) => expect(await referee.send(intent)).toMatchObject({ ok: true });
  const named = (name: string) => Object.values(referee.view.creatures).find((it) => it.name === name);
  const chronicle = () => mira.locator(".side").innerText();
  await press(mira, "Play Isaut");
  await soon(() => named("Isaut")).toBeDefined();
  const { id: creature, scene } = named("Isaut")!;
  await arrange({ type: "placeCreatures", kind: "zealot", scene: scene!, at: { x: 0, y: 0 } });

  await press(mira, /^Cast/);
  await press(mira, /^Invent a spell/);
  await mira.getByLabel("Its name").fill("The Drowned Bell");
  await press(mira, "Propose it");
  await press(gm, "Raise Essence");
  await press(gm, "Name the price");
  await mira.reload();
  await mira.getByRole("heading", { name: "“The Drowned Bell” takes 4 Essence" }).waitFor();
  await press(mira, "Agree and roll");
  await soon(chronicle).toMatch(/Isaut casts “The Drowned Bell”/);
  // The dice are real. Whatever they showed, the first choice is one that ends the roll.
  if (await mira.getByRole("region", { name: "Your roll" }).isVisible())
    await mira.locator(".rolls-options button").first().click();
  await soon(chronicle).toMatch(/takes hold|comes to nothing/);
  for (const petition of Object.keys(referee.view.petitions)) await arrange({ type: "closePetition", petition });
  await arrange({ type: "correctSheet", creature, depravity: 0 });

  await gm.getByRole("tab", { name: "Table" }).click();
  await gm.getByLabel("Will casting, a second way to cast").click();
  await press(mira, /^Focus/);
  await soon(chronicle).toMatch(/Isaut focuses Will/);
  await arrange({ type: "editWill", creature, sceneWill: 1 });
  await mira.getByRole("tab", { name: "Sheet" }).click();
  await press(mira, "Choose a ritual");
  await press(mira, /^Raksi's Teachings/);
  await press(mira, "Claim Raksi's Teachings");
  await press(gm, "Confirm");
  await mira.getByRole("button", { name: /^Focus 4 Will/ }).waitFor();

  await press(mira, "Cast a spell");
  await press(mira, "Choose a target");
  await mira
    .getByRole("region", { name: "Targets" })
    .getByRole("button", { name: /Zealot 1/ })
    .click();
  await soon(() => named("Zealot 1")?.endurance).toBe(3);

  await press(mira, /^Cast \d+ Essence/);
  await press(mira, /^Summon/);
  await mira.getByLabel("Its name").fill("Old Margot");
  await press(mira, "Cast by Will");
  await soon(() => named("Old Margot")?.nature).toBe("spirit");
  await mira.getByRole("tab", { name: "Sheet" }).click();
  await press(mira, "Maintain Old Margot");
  await soon(() => mira.locator('[data-score="Knowledge"] dd').textContent()).toBe("1");
  expect(referee.view.sheets[creature]!.depravity).toBe(3);
  expect(venue.errors).toEqual([]);
});
