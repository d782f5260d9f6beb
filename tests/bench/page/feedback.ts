import { COUNT_FRAMES, placeOf, settled } from "../../support/board.ts";
import { LAPTOP, type Venue } from "../../support/browser.ts";
import { Relay } from "../../support/relay.ts";
import type { Figures } from "../rig/measure.ts";
import { demo } from "./demo.ts";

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

export async function feedback(venue: Venue): Promise<Figures> {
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
