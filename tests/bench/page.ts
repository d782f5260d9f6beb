import type { Page } from "playwright-core";
import { join } from "../../client/net/library.ts";
import type { Order } from "../../shared/protocol/contract.ts";
import { COUNT_FRAMES, placeOf, settled } from "../support/board.ts";
import { LAPTOP, Venue } from "../support/browser.ts";
import { firstVisit } from "../support/first-visit.ts";
import { Relay } from "../support/relay.ts";
import type { Figures } from "./rig/measure.ts";

const TOKENS = 300;

/** Lets each throw be drawn, then skips it as a click would, and counts it. */
const SKIP_THROWS = `{
  const canvas = document.querySelector(".board canvas");
  new MutationObserver(() => {
    if (canvas.dataset.dice !== "rolling") return;
    requestAnimationFrame(() => requestAnimationFrame(() => (document.body.click(), document.body.dataset.thrown++)));
  }).observe(canvas, { attributeFilter: ["data-dice"] });
  document.body.dataset.thrown = 0;
}`;

/** Counts the frames from the next click to the first whose end finds a test true. */
const framesUntil = (test: string) => `void (window.feedback = new Promise((done) => {
  addEventListener("click", async () => {
    drawn = 0;
    for (let frames = 1; ; frames++) {
      await new Promise(requestAnimationFrame);
      if (${test}) return done(frames);
    }
  }, { once: true });
}))`;

async function demo(venue: Venue) {
  const { links } = await venue.server.createTable("demo");
  const gm = await join(links.gm);
  const send = async (order: object) => {
    const result = await gm.send(order as Order);
    if (!result.ok) throw new Error(result.reason);
  };
  return { links, gm, send, scene: gm.view.spotlight.the.scene! };
}

async function arrival(venue: Venue): Promise<Figures> {
  const { links, gm } = await demo(venue);
  const { formBytes, allBytes } = await firstVisit(venue, links.player);
  const page = await venue.visit("about:blank", LAPTOP);
  const devtools = await page.context().newCDPSession(page);
  const speed = 10e6 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 20,
    downloadThroughput: speed,
    uploadThroughput: speed,
  });
  await page.goto(links.gm.replace("127.0.0.1", "table.test"), { waitUntil: "commit" });
  const painted = await page.evaluate<number>(`new Promise((done) => {
    const look = () => document.querySelector('.board canvas[aria-busy="false"]') ? done(performance.now()) : setTimeout(look, 10);
    look();
  })`);
  await page.close();
  gm.leave();
  return {
    "received until the join form is usable (kB)": formBytes / 1000,
    "received in a player's first visit to the demo (kB)": allBytes / 1000,
    "from the GM's link to the painted board, with no cache, at 10 Mbit/s and 20 ms (ms)": painted,
  };
}

async function heapOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** The page also keeps the chronicle's last 400 to 800 entries, so its heap has a floor and a ceiling. */
async function memory(venue: Venue, rolls: number): Promise<Figures> {
  const { links, gm, send } = await demo(venue);
  const page = await venue.enter(links.gm, { viewport: { width: 390, height: 600 } });
  await settled(page);
  await page.evaluate(SKIP_THROWS);
  const figures: Figures = { "heap before any roll (MB)": await heapOf(page) };
  for (let roll = 1; roll <= rolls; roll++) {
    await send({ type: "rollFree", count: 2, sides: roll % 2 ? 6 : 10 });
    await page.locator(`body[data-thrown="${roll}"]`).waitFor({ state: "attached" });
    if (roll % (rolls / 2) === 0) figures[`heap after ${roll} rolls (MB)`] = await heapOf(page);
  }
  await page.close();
  gm.leave();
  return figures;
}

/** Drawing is in software here, so only script is timed, by the CPU clock of the page's thread. */
async function crowd(venue: Venue): Promise<Figures> {
  const { links, gm, send, scene } = await demo(venue);
  await send({ type: "layMap", scene, source: { from: "ready", map: "cemetery" } });
  const at = gm.view.maps[scene]!.entrance;
  for (let placed = 0; placed < TOKENS; placed += 50)
    await send({ type: "placeCreatures", kind: "feral", scene, at, count: 50 });
  const page = await venue.enter(links.gm, LAPTOP);
  await page.getByRole("button", { name: "Show the whole map" }).click();
  await settled(page);
  await page.evaluate(COUNT_FRAMES);
  const drawnDuring = async (work: () => Promise<unknown>) => {
    await page.evaluate("drawn = 0");
    await work();
    return page.evaluate<number>("drawn");
  };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptTime = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")!.value * 1000;
  const pan = async () => {
    await page.mouse.move(600, 400);
    await page.mouse.down({ button: "middle" });
    for (const x of [660, 600]) await page.mouse.move(x, 400, { steps: 30 });
    await page.mouse.up({ button: "middle" });
  };
  await pan();
  const before = await scriptTime();
  const frames = await drawnDuring(pan);
  const script = (await scriptTime()) - before;

  await settled(page);
  const idle = await drawnDuring(() => page.waitForTimeout(2000));
  // A headless page is never hidden, so this one is only told that it is. It still gets animation frames.
  await page.evaluate("void Object.defineProperty(document, 'hidden', { value: true })");
  const hidden = await drawnDuring(async () => {
    await send({ type: "rollFree", count: 2, sides: 6 });
    await page.waitForTimeout(2000);
  });
  await page.close();
  gm.leave();
  return {
    [`script a frame while panning over ${TOKENS} tokens and fog, mean (ms)`]: script / frames,
    "frames drawn in 2 s at rest": idle,
    "frames drawn in 2 s with a roll in a hidden tab": hidden,
  };
}

async function feedback(venue: Venue): Promise<Figures> {
  const { links, gm } = await demo(venue);
  const relay = await Relay.to(venue.server.port);
  const page = await venue.join(relay.via(links.player), "Mira", LAPTOP);
  await page.evaluate(COUNT_FRAMES);
  await settled(page);
  relay.latency = 100;
  await page.evaluate(framesUntil(`document.querySelector('button[aria-busy="true"]')`));
  await page.getByRole("button", { name: "Play Odo" }).click();
  const button = await page.evaluate<number>("feedback");

  await page.getByRole("button", { name: "Play Odo" }).waitFor({ state: "detached" });
  const odo = Object.values(gm.view.creatures).find(({ name }) => name.startsWith("Odo"))!;
  const { x, y } = await placeOf(page, { x: odo.x + 1, y: odo.y });
  await page.mouse.move(x, y);
  await settled(page);
  await page.evaluate(framesUntil("drawn > 0"));
  await page.mouse.click(x, y);
  const map = await page.evaluate<number>("feedback");
  await page.close();
  gm.leave();
  relay.close();
  return {
    "frames from a click on a button to feedback, at 200 ms latency": button,
    "frames from a click on the map to feedback, at 200 ms latency": map,
  };
}

export async function bench(rolls = 1000): Promise<Figures> {
  const venue = await Venue.open();
  try {
    return {
      ...(await arrival(venue)),
      ...(await crowd(venue)),
      ...(await feedback(venue)),
      ...(await memory(venue, rolls)),
    };
  } finally {
    await venue.close();
  }
}
