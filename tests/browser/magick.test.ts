import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { itemName } from "../../client/words/magick.ts";
import { artOf } from "../../shared/rules/magick/essence.ts";
import { openSection, press, Venue } from "../support/browser.ts";
import { named, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const soon = <T>(read: () => T) => expect.poll(read);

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

  const chronicle = () => mira.locator(".side").innerText();
  await press(mira, "Play Isaut");
  await soon(() => named(referee, /^Isaut$/)).toBeDefined();
  const { id: creature, scene } = named(referee, /^Isaut$/);
  await must(referee, { type: "placeCreatures", kind: "zealot", scene: scene!, at: { x: 0, y: 0 } });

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
  await must(referee, { type: "correctSheet", creature, depravity: 0 });
  for (const petition of Object.keys(referee.view.petitions)) await must(referee, { type: "closePetition", petition });

  await openSection(gm, "Settings");
  await gm.getByLabel("Will casting, a second way to cast").click();
  await press(mira, /^Focus/);
  await soon(chronicle).toMatch(/Isaut focuses Will/);
  await must(referee, { type: "editWill", creature, sceneWill: 1 });
  await mira.getByRole("tab", { name: "Sheet" }).click();
  await press(mira, "Choose a ritual");
  await press(mira, /^Raksi's Teachings/);
  await press(mira, "Claim Raksi's Teachings");
  await press(gm, "Confirm");
  await mira.getByRole("button", { name: /^Focus 4 Will/ }).waitFor();

  await press(mira, "Cast a spell");
  await press(mira, "Cast by Will on Zealot 1");
  await soon(() => named(referee, /^Zealot 1$/)?.endurance).toBe(3);

  await press(mira, /^Cast \d+ Essence/);
  await press(mira, /^Summon/);
  await mira.getByLabel("Its name").fill("Old Margot");
  await press(mira, "Cast by Will");
  await soon(() => named(referee, /^Old Margot$/)?.nature).toBe("spirit");
  await mira.getByRole("tab", { name: "Sheet" }).click();
  await press(mira, "Maintain Old Margot");
  await soon(() => mira.locator('[data-score="Knowledge"] dd').textContent()).toBe("1");
  await soon(() => referee.view.sheets[creature]!.depravity).toBe(3);
  expect(venue.errors).toEqual([]);
});

test("M6 M9 M10 T1 a player builds a Laboratory, brews, grows, enchants, resurrects, and finishes the Stone", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [mira, referee] = await Promise.all([venue.join(links.player, "Mira"), sit(links.gm)]);
  await press(mira, "Play Aubin");
  await soon(() => named(referee, /Aubin/)).toBeDefined();
  const { id: creature, scene } = named(referee, /Aubin/);
  for (const [threshold, value] of Object.entries({ liche: 10, ghoul: 99, transcendence: 99 }))
    await must(referee, { type: "setRule", path: ["thresholds", "standard", threshold], value });
  await must(referee, { type: "correctSheet", creature, knowledge: 40, maxEssence: 20 });
  await must(referee, { type: "placeCreatures", kind: "zealot", scene, count: 2 });
  const art = () => artOf(referee.view, creature);
  const fromSheet = async (name: string) => {
    await mira.getByRole("tab", { name: "Sheet" }).click();
    await press(mira, name);
  };

  /** The dice are real. At +12 all but double ones are a Triumph, and those are undone and thrown again. */
  async function triumph(open: () => Promise<void>, ...buttons: (string | RegExp)[]) {
    const throws = () => referee.heard.filter(({ kind }) => kind === "actionRoll").length;
    await must(referee, { type: "setModifier", creature, value: 12 });
    for (;;) {
      const before = throws();
      await open();
      for (const name of buttons) await press(mira.getByRole("dialog"), name);
      await soon(throws).toBeGreaterThan(before);
      if (referee.heard.findLast(({ kind }) => kind === "actionRoll")!.dice!.some(({ face }) => face > 1)) break;
      await must(referee, { type: "undo", step: referee.desk.undo!.seq });
    }
    await press(mira, /^Pure Magick/);
    await soon(() => referee.view.rolls).toEqual({});
  }
  const cast = (...buttons: (string | RegExp)[]) => triumph(() => fromSheet("Cast a spell"), ...buttons);
  async function work(...buttons: RegExp[]) {
    await must(referee, { type: "advanceTime", unit: "days" });
    await triumph(() => fromSheet("Work Alchemy"), ...buttons, "Begin the work");
  }
  async function use(item: string, target: RegExp) {
    await fromSheet(`Use ${item}`);
    await press(mira.getByRole("region", { name: "Targets" }), target);
  }

  await work(/^Laboratory/);
  await work(/^Potion/);
  await work(/^Homunculus/, /^Bulk/);
  expect(named(referee, /Homunculus/).maxEndurance).toBe(10);
  await cast(/^Enchant/, "Cast");
  const [potion, charm] = art().items;
  await use(itemName(charm!), /^Zealot 1/);
  await soon(() => named(referee, /Zealot 1/).endurance).toBe(3);
  await use(itemName(potion!), /^Zealot 1/);
  await soon(() => named(referee, /Zealot 1/).endurance).toBe(5);
  expect(art().items).toEqual([]);

  await must(referee, { type: "hurtCreatures", creatures: [named(referee, /Zealot 2/).id], damage: 5 });
  await cast(/^Resurrect/, "Cast on Zealot 2");
  expect(named(referee, /Zealot 2/).state).toBe("up");
  await work(/^Malefic Stone/);
  await mira.getByRole("heading", { name: "Aubin rises as a Liche" }).waitFor();
  expect(venue.errors).toEqual([]);
});
