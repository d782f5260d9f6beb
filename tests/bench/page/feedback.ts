import { placeOf, settled } from "../../support/board.ts";
import { LAPTOP, type Venue } from "../../support/browser.ts";
import { passUntil } from "../../support/orders.ts";
import { Relay } from "../../support/relay.ts";
import type { Figures } from "../rig/measure.ts";
import { demo } from "./demo.ts";

/** Counts the frames from the next press until the board has drawn the token elsewhere, and until it has drawn dice. */
const WATCH = `{
  const { dataset } = document.querySelector(".board canvas");
  const { clear } = WebGLRenderingContext.prototype;
  const stood = dataset.own;
  let hasDice = false;
  // Only dice are depth-tested.
  WebGLRenderingContext.prototype.clear = function (mask) {
    hasDice ||= Boolean(mask & this.DEPTH_BUFFER_BIT);
    clear.call(this, mask);
  };
  const framesUntil = async (test) => {
    for (let frames = 1; frames < 200; frames++) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      if (test()) return frames;
    }
  };
  window.counted = new Promise((done) => addEventListener("pointerup", done, true)).then(() =>
    Promise.all([framesUntil(() => dataset.own !== stood), framesUntil(() => hasDice)]));
  0;
}`;

/** A player clicks a foe who is some steps away. */
export async function feedback(venue: Venue): Promise<Figures> {
  const { links, gm, send, scene } = await demo(venue);
  const relay = await Relay.to(venue.server.port);
  const page = await venue.join(relay.via(links.player), "Mira", LAPTOP);
  await page.getByRole("button", { name: "Play Odo" }).click();
  await page.getByRole("region", { name: "Actions" }).waitFor();
  const [odo, feral] = ["Odo", "Feral 3"].map(
    (it) => Object.values(gm.view.creatures).find(({ name }) => name.startsWith(it))!,
  );
  await send({ type: "startFight", scene, creatures: [odo!.id, feral!.id], initiative: "roll" });
  await passUntil(gm, scene, ({ id }) => id === odo!.id);
  await page.getByRole("heading", { name: "Your turn" }).waitFor();
  const { x, y } = await placeOf(page, feral!);
  await page.mouse.move(x, y);
  await settled(page);
  relay.latency = 100;
  await page.evaluate(WATCH);
  await page.mouse.click(x, y);
  const [walk, dice] = await page.evaluate<[number, number]>("counted");
  await page.context().close();
  gm.leave();
  relay.close();
  return {
    "at 200 ms latency, frames from a click until your token walks": walk,
    "at 200 ms latency, frames from a click until your dice tumble": dice,
  };
}
