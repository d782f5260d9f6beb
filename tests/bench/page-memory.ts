import type { Page } from "playwright-core";
import { COUNT_GPU_OBJECTS, settled } from "../support/board.ts";
import { Venue } from "../support/browser.ts";
import { demo } from "./page/demo.ts";
import type { Figures } from "./rig/measure.ts";

const ROLLS = 1000;
const SIDES = [6, 10, 4, 8, 12, 20];
/** So many rolls are sent ahead of the one on the board. A page that falls six behind stops throwing them. */
const AHEAD = 4;

/** Skips each throw, as a click would, once a frame has drawn its dice, and counts it. Only dice are depth-tested. */
const SKIP_THROWS = `{
  const canvas = document.querySelector(".board canvas");
  const { clear } = WebGLRenderingContext.prototype;
  let arrive;
  window.thrown = 0;
  window.reached = (count) => thrown >= count || new Promise((done) => (arrive = done)).then(() => reached(count));
  WebGLRenderingContext.prototype.clear = function (mask) {
    clear.call(this, mask);
    if (!(mask & this.DEPTH_BUFFER_BIT) || canvas.dataset.dice !== "rolling") return;
    queueMicrotask(() => {
      if (canvas.dataset.dice !== "rolling") return;
      thrown++;
      document.body.click();
      arrive?.();
    });
  };
}`;

async function holdings(page: Page, when: string): Promise<Figures> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  return {
    [`${when}: heap (MB)`]: (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6,
    [`${when}: DOM nodes`]: (await devtools.send("Memory.getDOMCounters")).nodes,
    [`${when}: WebGL textures, buffers and programs`]: await page.evaluate<number>("gpuObjects.size"),
  };
}

/** The page keeps the chronicle's last 400 to 800 entries, so it holds equally many after 600 rolls and 1,000. */
export async function bench(): Promise<Figures> {
  const venue = await Venue.open();
  const { links, gm, send } = await demo(venue);
  const page = await venue.visit("about:blank", { viewport: { width: 320, height: 480 } });
  await page.addInitScript(COUNT_GPU_OBJECTS);
  await page.goto(links.gm);
  await settled(page);
  await page.evaluate(SKIP_THROWS);
  const figures = await holdings(page, "before any roll");
  for (let roll = 1; roll <= ROLLS; roll++) {
    await send({ type: "rollFree", count: 2, sides: SIDES[roll % SIDES.length] });
    const isCheckpoint = roll % 400 === 200;
    await page.evaluate(`reached(${isCheckpoint ? roll : roll - AHEAD})`);
    if (isCheckpoint) Object.assign(figures, await holdings(page, `after ${roll} rolls`));
  }
  gm.leave();
  await venue.close();
  return figures;
}
