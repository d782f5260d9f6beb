import type { Page } from "playwright-core";
import { join } from "../../client/net/library.ts";
import { settled } from "../support/board.ts";
import { LAPTOP, Venue } from "../support/browser.ts";

const TOKENS = 300;

/** Adds up the script that runs in each animation frame. */
const TIME_FRAMES = `{
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((frame) => {
    const start = performance.now();
    callback(frame);
    frameTimes.set(frame, (frameTimes.get(frame) ?? 0) + performance.now() - start);
  });
  window.frameTimes = new Map();
}`;

/** Lets each throw be drawn, then skips it as a click would, and counts it. */
const SKIP_THROWS = `{
  const canvas = document.querySelector(".board canvas");
  new MutationObserver(() => {
    if (canvas.dataset.dice !== "rolling") return;
    requestAnimationFrame(() => requestAnimationFrame(() => (document.body.click(), document.body.dataset.thrown++)));
  }).observe(canvas, { attributeFilter: ["data-dice"] });
  document.body.dataset.thrown = 0;
}`;

async function scriptPerFrame(page: Page) {
  await page.evaluate(TIME_FRAMES);
  await page.mouse.move(600, 400);
  await page.mouse.down({ button: "middle" });
  for (let i = 0; i < 6; i++) await page.mouse.move(i % 2 ? 600 : 660, 400, { steps: 20 });
  await page.mouse.up({ button: "middle" });
  const times = (await page.evaluate<number[]>("[...frameTimes.values()]")).sort((a, b) => a - b);
  return times[times.length >> 1]!;
}

async function heapOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** Drawing is in software here, so only script is timed. The heap also holds the chronicle's last 400 to 800 entries. */
export async function bench(rolls = 1000): Promise<Record<string, number>> {
  const venue = await Venue.open();
  try {
    const { links } = await venue.server.createTable("demo");
    const gm = await join(links.gm);
    const send = async (order: Parameters<typeof gm.send>[0]) => {
      const result = await gm.send(order);
      if (!result.ok) throw new Error(result.reason);
    };

    const small = await venue.enter(links.gm, { viewport: { width: 900, height: 400 } });
    await settled(small);
    await small.evaluate(SKIP_THROWS);
    const heaps: number[] = [];
    for (let roll = 1; roll <= rolls; roll++) {
      await send({ type: "rollFree", count: 2, sides: roll % 2 ? 6 : 10 } as never);
      await small.locator(`body[data-thrown="${roll}"]`).waitFor({ state: "attached" });
      if (roll % (rolls / 2) === 0) heaps.push(await heapOf(small));
    }
    await small.close();

    const scene = gm.view.spotlight.the.scene!;
    await send({ type: "layMap", scene, source: { from: "ready", map: "cemetery" } } as never);
    const { width, height } = gm.view.maps[scene]!;
    const at = { x: width >> 1, y: height >> 1 };
    for (let placed = 0; placed < TOKENS; placed += 50)
      await send({ type: "placeCreatures", kind: "feral", scene, at, count: 50 });
    gm.leave();
    const page = await venue.enter(links.gm, LAPTOP);
    await page.getByRole("button", { name: "Show the whole map" }).click();
    await settled(page);
    return {
      [`script a frame while panning ${TOKENS} tokens and fog, median (ms)`]: await scriptPerFrame(page),
      [`page heap after ${rolls / 2} rolls (MB)`]: heaps[0]!,
      [`page heap after ${rolls} rolls (MB)`]: heaps[1]!,
    };
  } finally {
    await venue.close();
  }
}
