import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { LAPTOP, type Venue } from "../../support/browser.ts";
import { findBrowser } from "../../support/find-browser.ts";
import { firstVisit } from "../../support/first-visit.ts";
import { type Figures, median } from "../rig/measure.ts";

const LINK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/**
 * The canvas stops being busy in the frame that draws the last of its floors, walls, fog, tokens and their icons.
 * A letter is added to that frame, and the browser reports when the letter reached the screen.
 */
const WATCH_PAINT = `window.painted = new Promise((done) => {
  new PerformanceObserver((list) => done(list.getEntries()[0].renderTime)).observe({ type: "element" });
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.board canvas[aria-busy="false"]')) return;
    observer.disconnect();
    const letter = Object.assign(document.createElement("p"), { textContent: "x", elementTiming: "board" });
    letter.style.position = "fixed";
    document.body.append(letter);
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
})`;

/** Opens a link in a browser that has just started, with no cache and no shader compiled. */
async function timeToPaint(link: string) {
  const args = ["--no-proxy-server", "--enable-unsafe-swiftshader", "--disable-gpu"];
  const browser = await chromium.launch({ executablePath: findBrowser(), args });
  try {
    const page = await browser.newPage(LAPTOP);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINK);
    await page.addInitScript(WATCH_PAINT);
    // The browser's own start is not the page's.
    await sleep(1000);
    await page.goto(link, { waitUntil: "commit" });
    return await page.evaluate<number>("painted");
  } finally {
    await browser.close();
  }
}

export async function arrival(venue: Venue): Promise<Figures> {
  const demoLinks = async () => (await venue.server.createTable("demo")).links;
  const { allBytes, againBytes } = await firstVisit(venue, (await demoLinks()).player);
  const times: number[] = [];
  while (times.length < 3) times.push(await timeToPaint((await demoLinks()).gm));
  return {
    "a first visit at 10 Mbit/s: until the board is painted, median of 3 (ms)": median(times),
    "a first visit (kB)": allBytes / 1000,
    "a second visit (kB)": againBytes / 1000,
  };
}
