import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { placeOf } from "../support/board.ts";
import { openSection, SMALL, Venue } from "../support/browser.ts";
import { must } from "../support/orders.ts";

async function openDemo({ webgl }: { webgl: boolean }) {
  const venue = await Venue.open({ webgl });
  onTestFinished(async () => {
    await venue.close();
    expect(venue.errors).toEqual([]);
  });
  const { links } = await venue.server.createTable("demo");
  const [page, table] = await Promise.all([
    venue.enter(links.gm, { ...SMALL, reducedMotion: "reduce" }),
    join(links.gm),
  ]);
  onTestFinished(() => table.leave());
  return {
    page,
    table,
    scene: table.view.spotlight.the.scene!,
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    named: (name: string) => Object.values(table.view.creatures).find((it) => it.name === name),
  };
}

test("the GM drags from the bestiary, boxes the pack, and plays its shared turn with one key", async () => {
  const { page, table, scene, button, named } = await openDemo({ webgl: true });
  const dragTo = async (cell: { x: number; y: number }) => {
    const { x, y } = await placeOf(page, cell);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
  };
  await openSection(page, "Bestiary");
  await button(/^Feral.*5 Endurance/).hover();
  await dragTo({ x: 18, y: 9 });
  await expect.poll(() => named("Feral 5")).toMatchObject({ x: 18, y: 9 });

  await button(/^Select several/).click();
  const corner = await placeOf(page, { x: 16, y: 6 });
  await page.mouse.move(corner.x, corner.y);
  await dragTo({ x: 20, y: 12 });
  await page.getByText("5 selected.").waitFor();
  await page.getByRole("region", { name: "Group" }).getByRole("button", { name: "Hide" }).click();
  await expect.poll(() => named("The Monarch")?.hidden).toBe(true);
  await button("Reveal").click();
  await expect.poll(() => named("The Monarch")?.hidden).toBe(false);
  await button("Let go of the group").click();

  const ferals = [1, 2, 3, 5].map((number) => named(`Feral ${number}`)!.id);
  const creatures = [...ferals, named("Odo")!.id];
  await must(table, { type: "startFight", scene, creatures, initiative: "set", grouped: true });
  await page
    .getByRole("region", { name: "Suggested move" })
    .getByText(/rush|Pounce on/)
    .waitFor();
  await page.keyboard.press("g");
  await expect.poll(() => page.locator(".entry", { hasText: /claws at|rolls for Pounce/ }).count()).toBe(4);
  await expect.poll(() => table.view.turns[scene]!.slot).toBe(table.view.encounters[scene]!.slots[1]!.id);
});

test("the GM adds a creature, sees the forecast turn, and digs a lair", async () => {
  const { page, table, button, named } = await openDemo({ webgl: false });
  await openSection(page, "Bestiary");
  await button("Your own").click();
  await page.getByLabel("Name", { exact: true }).fill("Bone giant");
  await page.getByLabel("Endurance", { exact: true }).fill("500");
  await page.getByLabel("damage", { exact: true }).fill("99");
  await page.keyboard.press("Tab");
  await button("Save").click();
  await page.getByText("Forecast the fight").click();
  const chance = async () => Number((await page.locator(".pack-verdict b").textContent())!.replace(/\D/g, ""));
  await page.getByText("1,000 plays against 6 foes").waitFor();
  expect(await chance()).toBeGreaterThan(90);

  await button(/^Bone giant/).press("Enter");
  await page.getByText("At the entrance").waitFor();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.getByText("10 ft east of the entrance").waitFor();
  await button("Place").click();
  await expect.poll(() => named("Bone giant 1")?.maxEndurance).toBe(500);
  await page.getByText("plays against 7 foes").waitFor();
  await expect.poll(chance).toBeLessThan(10);
  await button("Raise how many").click();
  await button("Place").click();
  await expect.poll(() => named("Bone giant 3")).toBeDefined();
  await page.getByRole("region", { name: "Placing" }).waitFor({ state: "detached" });

  await button(/^Bone giant 3/).press("Enter");
  const menu = page.getByRole("region", { name: "Bone giant 3" });
  await menu.waitFor();

  await button("Scenes").click();
  expect(await menu.count()).toBe(0);
  await button(/New scene$/).click();
  await button("A ready or generated map").click();
  await page.setViewportSize({ width: 1920, height: 1080 });
  const { y, height } = (await page.getByRole("dialog").boundingBox())!;
  expect(y + height).toBeLessThan(1080);
  await button("Sewer").click();
  await button(/^Dig The /).click();
  await expect.poll(() => Object.values(table.view.maps).map(({ wallStyle }) => wallStyle)).toContain("brick");
});

test("alone in the demo, the GM fights the autopilot and takes over from it", async () => {
  const { page, table, scene, button } = await openDemo({ webgl: false });
  await button("Fight solo").click();
  await page.getByText("7 on autopilot").waitFor();
  const passUntilClawed = async () => {
    const turn = table.view.turns[scene]!;
    const acting = table.view.encounters[scene]!.slots.find(({ id }) => id === turn.slot)!.members[0]!;
    if (!table.view.pilots[acting]) await table.send({ type: "endTurn", scene, turn: turn.key });
    return page.locator(".entry", { hasText: "claws at" }).count();
  };
  await expect.poll(passUntilClawed).toBeGreaterThan(0);
  await button("Take over").click();
  await expect.poll(() => table.view.pilots).toEqual({});
});
