import type { Page } from "playwright-core";
import { MAX_CREATURES_PER_SCENE } from "../../../shared/rules/creatures/records.ts";
import { COUNT_FRAMES, settled } from "../../support/board.ts";
import { LAPTOP, type Venue } from "../../support/browser.ts";
import type { Figures } from "../rig/measure.ts";
import { timeToPaint } from "./arrival.ts";
import { demo } from "./demo.ts";

const TOKENS = 300;

async function drawnDuring(page: Page, work: () => Promise<unknown>) {
  await page.evaluate("drawn = 0");
  await work();
  return page.evaluate<number>("drawn");
}

/** Drawing is in software here, so only script is timed, by the CPU clock of the page's thread. */
async function scriptPerFrame(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptTime = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")!.value * 1000;
  const before = await scriptTime();
  const frames = await drawnDuring(page, work);
  return ((await scriptTime()) - before) / frames;
}

/** Drags the map through these places across the window, in 30 steps to each. */
async function pan(page: Page, from: number, ...stops: number[]) {
  await page.mouse.move(from, 400);
  await page.mouse.down({ button: "middle" });
  for (const x of stops) await page.mouse.move(x, 400, { steps: 30 });
  await page.mouse.up({ button: "middle" });
}

async function open(venue: Venue, link: string) {
  const page = await venue.enter(link, LAPTOP);
  await settled(page);
  await page.evaluate(COUNT_FRAMES);
  return page;
}

async function panningOverAll(page: Page) {
  await page.getByRole("button", { name: "Show the whole map" }).click();
  await settled(page);
  await pan(page, 600, 660, 600);
  return scriptPerFrame(page, () => pan(page, 600, 660, 600));
}

export async function crowd(venue: Venue): Promise<Figures> {
  const { links, gm, send, scene } = await demo(venue);
  await send({ type: "layMap", scene, source: { from: "ready", map: "cemetery" } });
  const at = gm.view.maps[scene]!.entrance;
  for (let placed = 0; placed < TOKENS; placed += 50)
    await send({ type: "placeCreatures", kind: "feral", scene, at, count: 50 });
  const page = await open(venue, links.gm);
  const panning = await panningOverAll(page);
  await settled(page);
  const idle = await drawnDuring(page, () => page.waitForTimeout(2000));
  // A headless page is never hidden, so this one is only told that it is. It still gets animation frames.
  await page.evaluate("void Object.defineProperty(document, 'hidden', { value: true })");
  const hidden = await drawnDuring(page, async () => {
    await send({ type: "rollFree", count: 2, sides: 6 });
    await page.waitForTimeout(2000);
  });
  await page.close();
  gm.leave();
  return {
    [`script a frame while panning over ${TOKENS} tokens and fog, mean (ms)`]: panning,
    "frames drawn in 2 s at rest": idle,
    "frames drawn in 2 s with a roll in a hidden tab": hidden,
  };
}

/** The largest generated map, with as many creatures as a scene may hold, of every kind and all over it. */
export async function vast(venue: Venue): Promise<Figures> {
  const { links, gm, send, scene } = await demo(venue);
  await send({ type: "layMap", scene, source: { from: "generated", kind: "catacombs", size: "vast", seed: "page" } });
  const [kinds, lights] = [["feral", "talker", "monarch"], Object.values(gm.view.lights)];
  const room = () => MAX_CREATURES_PER_SCENE - Object.keys(gm.view.creatures).length;
  for (let group = 0; room() > 0; group++) {
    const { x, y } = lights[(group * 7) % lights.length]!;
    const [kind, at] = [kinds[group % kinds.length], { x: Math.floor(x), y: Math.floor(y) }];
    await send({ type: "placeCreatures", kind, scene, at, count: Math.min(20, room()) });
  }
  const painted = await timeToPaint(links.gm);
  const page = await open(venue, links.gm);
  const exploring = await scriptPerFrame(page, async () => {
    for (let sweep = 0; sweep < 3; sweep++) await pan(page, 900, 300);
  });
  const panning = await panningOverAll(page);
  await page.close();
  gm.leave();
  const subject = `a vast map with ${MAX_CREATURES_PER_SCENE} tokens`;
  return {
    [`${subject}: from the link to the painted board (ms)`]: painted,
    [`${subject}: script a frame while panning over all of it, mean (ms)`]: panning,
    [`${subject}: the same close up, onto ground that must be painted (ms)`]: exploring,
  };
}
