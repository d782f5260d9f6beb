import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { placeOf, settled } from "../support/board.ts";
import { doubleClick, noteTexts, openSection, PHONE, press, screenshot, Venue } from "../support/browser.ts";
import { eventually, sit } from "../support/hall.ts";
import { caughtUp, must, passUntil } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open();
});
afterEach(async () => {
  for (const context of venue.browser.contexts()) await context.close();
  expect(venue.errors).toEqual([]);
});
afterAll(() => venue.close());

const STILL = { reducedMotion: "reduce" } as const;
const WIDE = { width: 1280, height: 720 };
const SMALL_PHONES = [
  { width: 375, height: 553 },
  { width: 750, height: 340 },
];

/** All that is drawn over the map, each by its whole box. */
const COVERS = ".hud-status > *, .hud-top > *, .rail button, .panel, .hud-queue button, [data-shown]";

/** The share of the window, or of some points in it, that shows the map. */
const shareInSight = (page: Page, points?: { x: number; y: number }[]) =>
  page.evaluate(
    ([selector, given]) => {
      const boxes = [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
      const all = given ?? [];
      if (!given) for (let x = 2; x < innerWidth; x += 4) for (let y = 2; y < innerHeight; y += 4) all.push({ x, y });
      const isClear = ({ x, y }: { x: number; y: number }) =>
        x > 0 &&
        y > 0 &&
        x < innerWidth &&
        y < innerHeight &&
        !boxes.some(({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom);
      return all.filter(isClear).length / all.length;
    },
    [COVERS, points] as const,
  );

async function fight() {
  const { links } = await venue.server.createTable("demo");
  const bot = await sit(links.gm);
  const mira = await sit(links.player, "Mira");
  await must(mira, { type: "takeReadyMade", key: "isaut" });
  const scene = bot.view.spotlight.the.scene!;
  const find = (name: string) => Object.values(bot.view.creatures).find((it) => it.name.includes(name))!;
  const order = ["Feral 3", "Isaut", "Aubin", "Talker", "Odo", "Monarch", "Mahaut", "Feral 1", "Feral 2", "Feral 4"];
  await must(bot, { type: "startFight", scene, creatures: order.map((name) => find(name).id), initiative: "set" });
  return { links, bot, scene, find, seat: links.gm.replace(/#.*/, `#${mira.token}`) };
}

test("the GM's fight at 1280×720 is mostly map, with the actor and its target in sight beside a drawer", async () => {
  const { links, bot, find } = await fight();
  const gm = await venue.enter(links.gm, { viewport: WIDE, ...STILL });
  const suggestion = gm.getByRole("region", { name: "Suggested move" });
  await suggestion.waitFor();
  await settled(gm);
  await screenshot(gm, "screen-gm");
  expect(await gm.locator("[data-drawer]").allTextContents()).toEqual([
    "Scenes",
    "Map",
    "Fight",
    "Dice",
    "Campaign",
    "Table",
  ]);
  expect(await gm.getByRole("tab").count()).toBe(4);
  expect(await shareInSight(gm)).toBeGreaterThanOrEqual(0.6);

  const words = (await suggestion.textContent())!;
  const target = ["Isaut", "Aubin", "Odo", "Mahaut"].find((name) => words.includes(name))!;
  await openSection(gm, "Bestiary");
  const inSight = async () => shareInSight(gm, [await placeOf(gm, find("Feral 3")), await placeOf(gm, find(target))]);
  await expect.poll(inSight).toBe(1);
  await screenshot(gm, "screen-drawer");
  await press(gm, "Show the whole map");
  const corner = await placeOf(gm, { x: 0, y: 0 });
  const drawer = (await gm.locator(".drawer").boundingBox())!;
  expect(corner.x).toBeGreaterThan(drawer.x + drawer.width - 60);
  await gm.keyboard.press("Escape");

  const { endurance } = find("Monarch");
  const token = await placeOf(gm, find("Monarch"));
  await gm.mouse.click(token.x, token.y, { button: "right" });
  await press(gm, "Hurt by 3");
  await press(gm, "Heal by 1");
  await press(gm, "Bound");
  await eventually(() => find("Monarch")).toMatchObject({ endurance: endurance - 2, bound: true });
  await screenshot(gm, "screen-menu");
  await gm.keyboard.press("Escape");

  await gm.keyboard.press("Control+k");
  const finder = gm.getByRole("dialog", { name: "Find" });
  for (const [typed, found] of [
    ["pontif", /^Rule Pontiff The cult's leader/],
    ["MONARCH", /^Creature .*Monarch/],
    [bot.view.scenes[find("Odo").scene!]!.name, /^Scene /],
    ["end fight", /^Action End the fight/],
  ] as const) {
    await finder.getByRole("combobox").fill(typed);
    await finder.getByRole("option", { name: found }).first().waitFor();
    if (typed === "pontif") await screenshot(gm, "screen-find");
  }
  await gm.keyboard.press("Enter");
  await eventually(() => bot.view.turns).toEqual({});
});

test("a player's fight leaves half a phone to the map, and asks one thing at a time at any size", async () => {
  const { bot, scene, find, seat } = await fight();
  const isaut = find("Isaut").id;
  await must(bot, { type: "editScene", scene, name: "The long gallery of bones beneath the church of the Innocent" });
  await must(bot, { type: "correctSheet", creature: isaut, depravity: 7 });
  await passUntil(bot, scene, ({ id }) => id === isaut);
  const page = await venue.enter(seat, { ...PHONE, ...STILL });
  const mark = page.getByRole("region", { name: "A mark" });
  await page.getByRole("button", { name: /^1 waiting: Depravity has marked/ }).waitFor();
  expect(await mark.isVisible()).toBe(false);
  await settled(page);
  await screenshot(page, "screen-phone");
  expect(await shareInSight(page)).toBeGreaterThanOrEqual(0.5);
  expect(await page.locator("[data-drawer]").allTextContents()).toEqual(["Measure", "Dice", "Time", "Table"]);
  await page.setViewportSize(WIDE);
  await settled(page);
  await screenshot(page, "screen-player");
  expect(await shareInSight(page)).toBeGreaterThanOrEqual(0.6);

  for (const size of SMALL_PHONES) {
    await page.setViewportSize(size);
    await expect.poll(async () => shareInSight(page, [await placeOf(page, find("Isaut"))])).toBe(1);
    await screenshot(page, `screen-${size.width}`);
  }
  await press(page, /^1 waiting/);
  await mark.waitFor();
  // At +12 every throw is a Triumph but double ones, so it is called until one waits for a choice.
  do {
    await must(bot, {
      type: "callRoll",
      creatures: [isaut],
      task: "bar the door",
      stakes: "more get in",
      modifier: 12,
    });
    await must(bot, { type: "throwCalledRoll", roll: Object.keys(bot.view.rolls)[0]! });
  } while (Object.keys(bot.view.rolls).length === 0);
  const heading = page.getByRole("heading", { name: "Triumph" });
  await heading.waitFor();
  expect(await mark.isVisible()).toBe(false);
  for (const size of SMALL_PHONES) {
    await page.setViewportSize(size);
    await settled(page);
    await screenshot(page, `screen-${size.width}-roll`);
    for (const part of [
      heading,
      page.getByRole("button", { name: /^More/ }),
      page.getByRole("button", { name: "End turn" }),
    ]) {
      const { x, y, width, height } = (await part.boundingBox())!;
      expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThanOrEqual(0);
      const isOnTop = (it: Element, at: number[]) => it.contains(document.elementFromPoint(at[0]!, at[1]!));
      expect(await part.evaluate(isOnTop, [x + width / 2, y + height / 2])).toBe(true);
    }
  }

  // The second click of a double click lands on the floor, where the card was.
  await page.setViewportSize(WIDE);
  const { x, y } = find("Isaut");
  await settled(page);
  await doubleClick(page.locator(".rolls-options button").first());
  await press(page, "End turn");
  await eventually(() => bot.view.combatants[isaut]?.actedIn).toBe(1);
  await page.getByRole("heading", { name: "Your turn" }).waitFor({ state: "detached" });
  await caughtUp(bot);
  expect(find("Isaut")).toMatchObject({ x, y });
});

test("a stage is at peace until a blow is struck, and no card covers a last stand or the hunt after it", async () => {
  const { links } = await venue.server.createTable("demo");
  const bot = await sit(links.gm);
  const idOf = (name: string) => Object.values(bot.view.creatures).find((it) => it.name.includes(name))!.id;
  await must(bot, { type: "createScene", name: "Parley", backdrop: "chapel" });
  const scene = Object.values(bot.view.scenes).find(({ name }) => name === "Parley")!.id;
  await must(bot, { type: "sendToScene", scene, creatures: ["Odo", "Isaut", "Monarch"].map(idOf), cut: true });
  const gm = await venue.enter(links.gm, { viewport: WIDE, ...STILL });
  const start = gm.getByRole("button", { name: "Start the fight" });
  await gm.locator(".stage-figure").first().waitFor();
  await screenshot(gm, "screen-stage");
  expect([await gm.locator(".stage-endurance").count(), await start.count()]).toEqual([0, 0]);
  await must(bot, { type: "hurtCreatures", creatures: [idOf("Odo")], damage: 1 });
  await start.waitFor();
  expect(await gm.locator(".stage-endurance").count()).toBe(3);

  await must(bot, { type: "unleashJailers" });
  await must(bot, { type: "grantLastStand", rounds: 2 });
  await must(bot, { type: "paceJailers", running: false });
  await gm.locator(".stand-banner").waitFor();
  const briefs = await noteTexts(gm, ".stand-news");
  await must(bot, { type: "correctSheet", creature: idOf("Odo"), depravity: 99 });
  await expect.poll(briefs).toContain("goes below as a Ghoul");
  await screenshot(gm, "screen-stand");
  await press(gm, "Time is up");
  await gm.locator(".doom-curtain").waitFor();
  expect(await gm.locator(".doom-spectacle").count()).toBe(0);
});
