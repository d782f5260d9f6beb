import type { Page } from "playwright-core";
import { runningReel } from "../../shared/rules/broadcast/reels.ts";
import { settled } from "../support/board.ts";
import { LAPTOP, openSection, press, Venue } from "../support/browser.ts";
import { scriptFight } from "./rig/fight.ts";
import { type Figures, median, pooled, timed } from "./rig/measure.ts";
import { benchServer, linkOf, playInto, withStore } from "./rig/ossuary.ts";

/** Four hours at one a second, which is faster than any table plays. */
const COMMANDS = 14_400;
/** In thousandths of the session, far apart and both ways. */
const PLACES = [500, 90, 950, 310, 770, 40, 610, 180, 880, 420, 990];

/** From letting go of the slider until the frame that shows that moment has been drawn. */
const seekTo = (page: Page, place: number) =>
  page.evaluate<number>(`new Promise((done) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.querySelector(".caption-place"), { childList: true });
    const slider = document.querySelector(".replay-track input");
    slider.value = ${place};
    slider.dispatchEvent(new Event("change"));
  })`);

async function watch(venue: Venue, link: string, webgl: boolean): Promise<Figures> {
  const page = await venue.enter(link, LAPTOP);
  if (webgl) await settled(page);
  await openSection(page, "Audience");
  const listed = await timed(async () => {
    await press(page, "Replay");
    await press(page, "Pause");
    await page.locator(".replay-track button").first().waitFor();
  });
  const seeks = await pooled(PLACES, 1, async (place) => {
    await page.waitForTimeout(300);
    if (webgl) await settled(page);
    return seekTo(page, place);
  });
  const how = webgl ? "with the board in software" : "without WebGL";
  return {
    [`${how}: a seek, median (ms)`]: median(seeks),
    [`${how}: a seek, slowest of ${PLACES.length} (ms)`]: Math.max(...seeks),
    [`${how}: open the replay and list its moments (ms)`]: listed,
  };
}

/** A spectator's page seeks about in one long session. */
export async function bench(): Promise<Figures> {
  const fight = scriptFight(COMMANDS, 1756, 1);
  fight.steps.splice(COMMANDS, Infinity, { sender: 0, intent: { type: "endSession" }, seenBy: [] });
  const server = benchServer();
  const { row } = await withStore(server, (store) => {
    const game = fight.games[0]!;
    const reel = runningReel(game)!;
    const games = [{ ...game, reels: { [reel.id]: { ...reel, from: Date.now() } } }];
    return playInto(store, { ...fight, games }, fight.steps.length);
  });
  const figures: Figures = {};
  try {
    for (const webgl of [false, true]) {
      const venue = await Venue.open({ webgl, server });
      const watching = watch(venue, linkOf(server, row, null), webgl);
      Object.assign(figures, await watching.finally(() => venue.browser.close()));
      await server.kill();
    }
  } finally {
    await server.stop();
  }
  return figures;
}
