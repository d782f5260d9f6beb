import type { Page } from "playwright-core";
import sharp from "sharp";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { join, type Order } from "../../client/net/library.ts";
import { COUNT_FRAMES, COUNT_GPU_OBJECTS, placeOf, settled } from "../support/board.ts";
import { Venue } from "../support/browser.ts";
import { firstVisit } from "../support/first-visit.ts";
import { uploadPortrait } from "../support/hall.ts";
import { must, pass, passUntil } from "../support/orders.ts";

const WINDOW = { viewport: { width: 900, height: 560 } };

let venue: Venue;
const leavers: (() => unknown)[] = [];
beforeAll(async () => {
  venue = await Venue.open();
});
afterEach(async () => {
  for (const leave of leavers.splice(0)) await leave();
  expect(venue.errors).toEqual([]);
});
afterAll(() => venue.close());

/** A page on the demo's board, and a GM with no page who makes things happen. */
async function demo(role: "gm" | "player" | "spectator", options: object = WINDOW) {
  const { links } = await venue.server.createTable("demo");
  const entering = role === "player" ? venue.join(links.player, "Mira", options) : venue.enter(links[role], options);
  const [page, gm] = await Promise.all([entering, join(links.gm)]);
  leavers.push(
    () => gm.leave(),
    () => page.context().close(),
  );
  await settled(page);
  const send = (order: Order) => must(gm, order);
  const named = (name: string) =>
    Object.values(gm.view.creatures).find((it) => it.name.startsWith(name) && !it.hidden)!;
  const roll = async (count: number, sides: number) => {
    await send({ type: "rollFree", count, sides } as never);
    return (await gm.older(Number.MAX_SAFE_INTEGER)).entries.at(-1)!.dice!.map(({ face }) => face);
  };
  return { page, gm, send, named, roll, scene: gm.view.spotlight.the.scene! };
}

const diceOn = (page: Page) => page.locator(".board canvas").getAttribute("data-dice");
const logOf = (page: Page) => page.getByRole("log").innerText();
const totalOf = (faces: number[]) => `= ${faces.reduce((a, b) => a + b)}`;

test("health, log, death and the next turn wait for the dice, and a click skips the wait", async () => {
  const { page, gm, send, named, scene } = await demo("gm");
  const [odo, feral] = [named("Odo"), named("Feral")];
  await send({ type: "moveCreatures", moves: [{ creature: feral.id, to: { x: odo.x + 1, y: odo.y } }] });
  await send({ type: "editCreatures", creatures: [feral.id], fields: { endurance: 1 } });
  await send({ type: "startFight", scene, creatures: [odo.id, feral.id, named("The Monarch").id], initiative: "roll" });
  const order = page.getByRole("list", { name: "Initiative" });
  const screen = async () => [await order.ariaSnapshot(), await logOf(page)].join("\n");
  const skip = () => page.getByRole("heading", { level: 1 }).dispatchEvent("click");
  // The page's clock stands still from here on, so dice land only when they are skipped.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);

  for (let attempt = 0; gm.view.creatures[feral.id]!.state !== "dead"; attempt++) {
    // A Disaster costs Odo the Major Action of his next turn (C7).
    await passUntil(gm, scene, ({ id }) => id === odo.id && gm.view.combatants[id]!.major > 0);
    await send({ type: "editCreatures", creatures: [odo.id], fields: { endurance: odo.maxEndurance } });
    await send({ type: "say", text: `Attempt ${attempt}` });
    await expect.poll(() => skip().then(screen)).toContain(`Attempt ${attempt}`);
    const before = await screen();
    expect(before).toMatch(/Odo, acting/);
    expect(before).toMatch(/Feral[^\n]*, 1 of \d+ Endurance/);

    await send({ type: "attack", creature: odo.id, target: feral.id, auto: true });
    await pass(gm, scene);
    await expect.poll(() => diceOn(page)).toBe("rolling");
    expect(await screen()).toBe(before);
  }
  await expect.poll(() => skip().then(screen)).toMatch(/Monarch, acting/);
  expect(await screen()).not.toMatch(/Feral[^\n]*, 1 of \d+ Endurance/);
  expect(await logOf(page)).toMatch(/dies|dead|kill|slain/i);
});

test("the top faces are the server's values, and the result shows when nothing can be animated", async () => {
  const { page, roll } = await demo("gm");
  for (const [count, sides] of [
    [4, 4],
    [6, 6],
    [4, 8],
    [20, 10],
    [4, 12],
    [4, 20],
  ] as const) {
    const faces = await roll(count, sides);
    await expect.poll(() => diceOn(page)).toBe(faces.join(" "));
    await expect.poll(() => logOf(page)).toContain(totalOf(faces));
  }

  await page.evaluate("void (window.requestAnimationFrame = () => 0)");
  const unseen = await roll(7, 20);
  await expect.poll(() => logOf(page)).toMatch(new RegExp(`7d20[^=]*${totalOf(unseen)}`));
  await expect.poll(() => diceOn(page)).toBe(unseen.join(" "));

  await page.evaluate("void Object.defineProperty(document, 'hidden', { value: true })");
  const hidden = await roll(8, 20);
  await expect.poll(() => logOf(page)).toMatch(new RegExp(`8d20[^=]*${totalOf(hidden)}`));
  expect(await diceOn(page)).toBe(unseen.join(" "));

  await page.addInitScript(`{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  }`);
  await page.reload();
  await page.getByText("The map needs WebGL").waitFor();
  const plain = await roll(9, 20);
  await expect.poll(() => logOf(page)).toMatch(new RegExp(`9d20[^=]*${totalOf(plain)}`));
});

test("the view pans, zooms about the pointer, pinches, goes back to the action, and draws nothing at rest", async () => {
  const { page, named } = await demo("spectator", { ...WINDOW, hasTouch: true, reducedMotion: "reduce" });
  const odo = named("Odo");
  const start = await placeOf(page, odo);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 30, start.y - 20, { steps: 2 });
  await page.mouse.up();
  const expectOdoAt = (x: number, y: number) =>
    expect.poll(() => placeOf(page, odo)).toEqual({ x: expect.closeTo(x, -0.6), y: expect.closeTo(y, -0.6) });
  await expectOdoAt(start.x + 30, start.y - 20);

  const { zoom } = await settled(page);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await settled(page)).zoom).toBeGreaterThan(zoom);
  await expectOdoAt(start.x + 30, start.y - 20);

  const wheeled = (await settled(page)).zoom;
  const touch = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [-1, 1].map((side, id) => ({ id, x: 300 + side * apart, y: 300 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(100) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(50) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await settled(page)).zoom / wheeled).toBeCloseTo(0.5, 1);

  const follow = page.getByRole("button", { name: "Follow the action" });
  await follow.click();
  await expectOdoAt(start.x, start.y);
  expect(await follow.count()).toBe(0);

  await page.evaluate(COUNT_FRAMES);
  const drawnInTenFrames = `(async () => {
    drawn = 0;
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    return drawn;
  })()`;
  await expect.poll(() => page.evaluate(drawnInTenFrames)).toBe(0);
  await page.keyboard.press("+");
  await expect.poll(() => page.evaluate("drawn")).toBeGreaterThan(0);
});

test("a player sees light and fog, shares a ruler and a ping, is pulled by the GM, and keeps their volume", async () => {
  const { page, gm, named, scene } = await demo("player");
  const heard: unknown[] = [];
  gm.on("signal", (signal) => heard.push(signal));
  await page.getByRole("button", { name: "Play Odo" }).click();
  await page.getByRole("region", { name: "Actions" }).waitFor();
  const brightnessAt = async (cell: { x: number; y: number }) => {
    const clip = { ...(await placeOf(page, cell)), width: 4, height: 4 };
    return (await sharp(await page.screenshot({ clip })).stats()).channels[0]!.mean;
  };
  const { x, y } = named("Odo");
  await expect.poll(() => brightnessAt({ x: x + 1, y })).toBeGreaterThan(50);

  await page.keyboard.press("m");
  const [from, to] = [await placeOf(page, { x, y }), await placeOf(page, { x: x + 3, y: y - 1 })];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.press("p");
  const points = [
    { x: x + 0.5, y: y + 0.5 },
    { x: x + 3.5, y: y - 0.5 },
  ];
  await expect.poll(() => heard).toContainEqual(expect.objectContaining({ type: "ruler", name: "Mira", points }));
  const at = { x: expect.closeTo(x + 3.5, 1), y: expect.closeTo(y - 0.5, 1) };
  await expect.poll(() => heard).toContainEqual(expect.objectContaining({ type: "ping", at }));

  const unexplored = Object.values(gm.view.marks).find(({ text }) => text === "The Reliquary")!;
  const free = (await page.locator(".hud-free").boundingBox())!;
  gm.signal({ type: "pull", scene, at: { x: unexplored.x, y: unexplored.y } });
  const cell = { x: unexplored.x - 0.5, y: unexplored.y - 0.5 };
  await expect.poll(async () => (await placeOf(page, cell)).y).toBeCloseTo(free.y + free.height / 2, 0);
  await expect.poll(() => brightnessAt(cell)).toBeLessThan(4);

  await page.getByRole("button", { name: "Turn sound off" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Turn sound on" }).waitFor();
});

test("what a resting mouse points at changes when the view moves under it", async () => {
  const { page, named } = await demo("gm", { ...WINDOW, reducedMotion: "reduce" });
  const { x, y } = await placeOf(page, named("The Monarch"));
  const hint = () => page.locator(".hint").allInnerTexts().then(String);
  await page.mouse.move(x, y);
  await expect.poll(hint).toContain("The Monarch");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect.poll(hint).not.toContain("The Monarch");
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(hint).toContain("The Monarch");
});

test("the board is busy until its tokens' pictures have come, and more rolls take no more of the GPU", async () => {
  const { page, gm, roll } = await demo("gm");
  const portrait = await uploadPortrait(gm);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**${portrait}`, (route) => released.then(() => route.continue()));
  await page.addInitScript(COUNT_GPU_OBJECTS);
  await Promise.all([page.waitForRequest(`**${portrait}`), page.reload({ waitUntil: "commit" })]);
  await page.locator(".board canvas[data-camera]").waitFor();
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  expect(await page.locator(".board canvas").getAttribute("aria-busy")).toBe("true");
  release();
  await settled(page);

  const heldAfter = async (count: number) => {
    const faces = await roll(count, 6);
    await expect.poll(() => diceOn(page)).toBe(faces.join(" "));
    await settled(page);
    return page.evaluate<number>("gpuObjects.size");
  };
  const first = await heldAfter(2);
  expect([await heldAfter(7), await heldAfter(3)]).toEqual([first, first]);
});

test("a player's first visit takes at most 1 MB, and the join form 60 kB of that", async () => {
  const { links } = await venue.server.createTable("demo");
  const { formBytes, allBytes, againBytes } = await firstVisit(venue, links.player);
  expect(formBytes).toBeGreaterThan(10_000);
  expect(formBytes).toBeLessThanOrEqual(60_000);
  expect(allBytes).toBeLessThanOrEqual(1_000_000);
  expect(againBytes).toBeGreaterThan(1000);
  expect(againBytes).toBeLessThanOrEqual(60_000);
});
