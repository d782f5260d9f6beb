import type { CDPSession, Page } from "playwright-core";
import { join, type Order } from "../../../client/net/library.ts";
import { COUNT_FRAMES, placeOf, settled } from "../../support/board.ts";
import { LAPTOP, type Venue } from "../../support/browser.ts";
import { must, passUntil } from "../../support/orders.ts";
import type { Figures } from "../rig/measure.ts";
import { demo } from "./demo.ts";

const [TOKENS, ZONES, LINES, SLOWER] = [100, 20, 500, 4];
const WRITERS = 5;

/** The GM's page in a fight, which holds every token and the whole chronicle. */
async function crowdedTable(venue: Venue) {
  const { links, gm, send, scene } = await demo(venue);
  const creatures = () => Object.values(gm.view.creatures).filter((it) => it.scene === scene);
  const [odo, feral] = ["Odo", "Feral 3"].map((it) => creatures().find(({ name }) => name.startsWith(it))!);
  while (creatures().length < TOKENS) {
    const count = Math.min(50, TOKENS - creatures().length);
    await send({ type: "placeCreatures", kind: "feral", scene, at: { x: feral!.x + 3, y: feral!.y - 2 }, count });
  }
  for (let zone = Object.keys(gm.view.zones).length; zone < ZONES; zone++) {
    const cells = [0, 1].map((down) => ({ x: odo!.x - 3 + (zone % 10), y: odo!.y + (zone < 10 ? -5 : 2) + down }));
    await send({ type: "setZone", scene, name: `Zone ${zone}`, look: zone % 2 ? "mire" : "cover", slow: true, cells });
  }
  const write = async () => {
    const writer = await join(links.gm);
    for (let line = 0; line < LINES / WRITERS; line++) {
      const text =
        line % 2 ? "/r 2d6+1 to keep my nerve" : "The Ghouls have found the stair, and Odo is out of Essence.";
      await must(writer, { type: "say", text } as Order);
    }
    writer.leave();
  };
  await Promise.all(Array.from({ length: WRITERS }, write));
  await send({ type: "startFight", scene, initiative: "roll" });
  await passUntil(gm, scene, ({ id }) => id === odo!.id);
  const page = await venue.enter(links.gm, LAPTOP);
  page.setDefaultTimeout(20_000);
  await settled(page);
  const earlier = page.getByRole("button", { name: "Earlier" });
  const entries = page.locator(".entry");
  for (let lines = await entries.count(); lines < LINES; lines = await entries.count()) {
    await earlier.dispatchEvent("click");
    await entries.nth(lines).waitFor({ state: "attached" });
  }
  // The reader looks at the oldest line, and comes back to the end.
  for (const top of [0, 1e6]) {
    await page.getByRole("log").evaluate((log, to) => log.scrollTo(0, to), top);
    await nextFrame(page);
  }
  return { page, gm, odo: odo! };
}

/** Milliseconds of script, by the CPU clock of the page's thread, which leaves out software WebGL. */
async function scriptIn(devtools: CDPSession, work: () => Promise<unknown>) {
  const read = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")!.value;
  const before = await read();
  await work();
  return 1000 * ((await read()) - before);
}

/** Milliseconds on that clock from the release of the mouse to the end of the next frame, read from a trace. */
async function timeOfClick(page: Page, x: number, y: number) {
  await page.evaluate(`void (window.answered = new Promise((done) => addEventListener("pointerup", () => {
    console.timeStamp("click");
    requestAnimationFrame(() => scheduler.postTask(() => done(console.timeStamp("click")), { priority: "user-blocking" }));
  }, { capture: true, once: true })))`);
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.mouse.click(x, y);
  await page.evaluate("answered");
  const events: { name: string; tts: number }[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const [from, to] = events.filter(({ name }) => name === "TimeStamp");
  return (to!.tts - from!.tts) / 1000;
}

const nextFrame = (page: Page) => page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

export async function slowed(venue: Venue): Promise<Figures> {
  const { page, gm, odo } = await crowdedTable(venue);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(COUNT_FRAMES);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  const clicks: Figures = {};
  const frames: Figures = {};

  async function clickAt(name: string, { x, y }: { x: number; y: number }) {
    await page.locator(".shield").waitFor({ state: "detached" });
    await page.mouse.move(x, y);
    await settled(page);
    clicks[name] = await timeOfClick(page, x, y);
  }
  async function click(role: "tab" | "button", name: string, within = ".hud") {
    const box = (await page
      .locator(within)
      .locator(`${role === "tab" ? "[role=tab]" : role}:has-text("${name}")`)
      .first()
      .boundingBox())!;
    await clickAt(name, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }
  async function perFrame(name: string, work: () => Promise<unknown>) {
    await settled(page);
    await page.evaluate("drawn = 0");
    frames[name] = (await scriptIn(devtools, work)) / (await page.evaluate<number>("drawn"));
  }

  for (const tab of ["Sheet", "Chronicle"]) await click("tab", tab);
  await click("button", "Fight", ".rail");
  await page.keyboard.press("Escape");
  await clickAt("a token", await placeOf(page, odo));
  await page.keyboard.press("Escape");
  await clickAt("the floor", await placeOf(page, { x: odo.x - 2, y: odo.y }));
  await perFrame("panning", async () => {
    await page.mouse.move(600, 300);
    await page.mouse.down({ button: "middle" });
    for (const x of [660, 600]) await page.mouse.move(x, 300, { steps: 15 });
    await page.mouse.up({ button: "middle" });
  });
  await perFrame("dice", async () => {
    await must(gm, { type: "say", text: "/r 2d6 the last" });
    await page.locator(".chronicle > :last-child", { hasText: "the last" }).waitFor();
  });
  await click("button", "End turn");
  gm.leave();
  await page.context().close();
  const named = (figures: Figures, what: string) =>
    Object.entries(figures).map(([name, ms]) => [`slowed ${SLOWER} times, ${what} ${name} (ms)`, ms]);
  return Object.fromEntries([...named(clicks, "a click on"), ...named(frames, "script a frame in")]);
}
