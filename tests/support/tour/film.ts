import sharp from "sharp";
import { join, type Order } from "../../../client/net/library.ts";
import { placeOf } from "../board.ts";
import type { Venue } from "../browser.ts";
import { caughtUp, must, pass } from "../orders.ts";

const FRAME_MS = 80;
const WIDTH = 960;

/** Films a fight for the README. The page's clock is stepped, so the film is smooth however slowly it is drawn. */
export async function takeFilm(venue: Venue) {
  const { links } = await venue.server.createTable();
  const gm = await join(links.gm);
  const scene = gm.view.spotlight.the.scene!;
  const find = (name: string) => Object.values(gm.view.creatures).find((it) => it.name.includes(name))!;
  const send = (order: Order) => must(gm, order);
  const page = await venue.join(links.player, "Mira", { viewport: { width: 1280, height: 720 } });
  await page.clock.install();
  await page.reload();
  await page.getByRole("button", { name: "Play Isaut" }).click();
  const order = ["Isaut", "Feral 1", "Talker", "Odo", "Monarch", "Mahaut", "Aubin", "Feral 2", "Feral 3", "Feral 4"];
  await send({ type: "say", as: find("Monarch").id, text: "Seven nights, Pontiff, and our table bare." });
  await send({ type: "startFight", scene, creatures: order.map((name) => find(name).id), initiative: "set" });
  await send({ type: "setModifier", creature: find("Isaut").id, value: 4 });
  await page.locator('.combat-place[aria-current="true"]', { hasText: "Isaut" }).waitFor();
  const foe = await placeOf(page, find("Feral 2"));
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);

  const frames: Buffer[] = [];
  const film = async (seconds: number) => {
    await caughtUp(gm);
    for (let ms = 0; ms < seconds * 1000; ms += FRAME_MS) {
      await page.clock.runFor(FRAME_MS);
      frames.push(
        await sharp(await page.screenshot())
          .resize(WIDTH)
          .toBuffer(),
      );
    }
  };
  await page.mouse.move(foe.x, foe.y);
  await film(1.2);
  await page.mouse.click(foe.x, foe.y);
  await page.mouse.move(110, 540);
  await film(2.6);
  if (Object.keys(gm.view.rolls).length > 0) {
    await page.locator(".rolls-options button").first().click({ force: true });
    await film(1);
  }
  for (const [foeName, victim] of [
    ["Feral 1", "Odo"],
    ["Talker", "Aubin"],
  ] as const) {
    await pass(gm, scene);
    await send({ type: "attack", creature: find(foeName).id, target: find(victim).id, auto: true });
    await film(2.6);
  }
  await sharp(frames, { join: { animated: true } })
    .gif({ delay: frames.map(() => FRAME_MS), dither: 0.3, interFrameMaxError: 6 })
    .toFile("docs/images/fight.gif");
  await page.close();
  gm.leave();
}
