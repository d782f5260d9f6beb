import type { Page } from "playwright-core";
import sharp from "sharp";
import { join, type Order } from "../../../client/net/library.ts";
import { placeOf, settled } from "../board.ts";
import type { Venue } from "../browser.ts";
import { must, pass, passUntil } from "../orders.ts";

const WIDE = { viewport: { width: 1600, height: 900 } };
const save = (name: string, picture: ReturnType<typeof sharp>) =>
  picture.png({ palette: true, quality: 95 }).toFile(`docs/images/${name}.png`);
const take = async (name: string, page: Page) => save(name, sharp(await page.screenshot()));

/** Takes the pictures in docs/images. */
export async function takeManual(venue: Venue) {
  const { links } = await venue.server.createTable();
  const gm = await join(links.gm);
  const scene = gm.view.spotlight.the.scene!;
  const find = (name: string) => Object.values(gm.view.creatures).find((it) => it.name.includes(name))!;
  const send = (order: Order) => must(gm, order);
  const strike = async (name: string, target: string) => {
    await passUntil(gm, scene, ({ id }) => id === find(name).id);
    await send({ type: "setModifier", creature: find(name).id, value: 2 });
    await send({ type: "attack", creature: find(name).id, target: find(target).id, auto: true });
  };

  const player = await venue.join(links.player, "Mira", WIDE);
  await player.getByRole("button", { name: "Play Isaut" }).click();
  await send({ type: "say", as: find("Monarch").id, text: "Seven nights, Pontiff, and our table bare." });
  const order = ["Feral 3", "Aubin", "Talker", "Isaut", "Odo", "Monarch", "Mahaut", "Feral 1", "Feral 2", "Feral 4"];
  await send({ type: "startFight", scene, creatures: order.map((name) => find(name).id), initiative: "set" });
  await strike("Feral 3", "Odo");
  await strike("Aubin", "Feral 3");
  await strike("Talker", "Aubin");
  await pass(gm, scene);
  await player.locator('.combat-place[aria-current="true"]', { hasText: "Isaut" }).waitFor();
  await player.waitForTimeout(4000);
  const foe = await placeOf(player, find("Feral 2"));
  await player.mouse.move(foe.x, foe.y);
  await player.locator(".hint").waitFor();
  await settled(player);
  await take("table", player);
  await player.close();

  await strike("Odo", "Talker");
  const watcher = await venue.enter(links.spectator, WIDE);
  await settled(watcher);
  await take("watch", watcher);
  await watcher.close();

  const overlay = (part: string) =>
    venue.enter(links.gm.replace(/#.*/, `?overlay=${part}#${gm.desk.invites!.tokens.overlay}`), WIDE);
  const [board, hud] = [await overlay("board"), await overlay("hud")];
  await hud.locator("canvas").waitFor();
  await settled(board);
  await pass(gm, scene);
  await strike("Monarch", "Isaut");
  await hud.locator('canvas[data-dice]:not([data-dice="rolling"])').waitFor();
  await hud.locator(".caption", { hasText: "Monarch" }).waitFor();
  const over = await hud.screenshot({ omitBackground: true });
  await settled(board);
  await save("overlay", sharp(await board.screenshot()).composite([{ input: over }]));
  gm.leave();
}
