import { afterAll, beforeAll, expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { join } from "../../client/net/library.ts";
import { placeOf, settled } from "../support/board.ts";
import { LAPTOP, openSection, press, screenshot, Venue } from "../support/browser.ts";
import { base64Png, painted, polyline, uvtt } from "../support/maps.ts";
import { must } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: true });
});
afterAll(() => venue.close());

test("the GM sees every scene's thumbnail and notes, and opens and walls one that is not live", async () => {
  const { links } = await venue.server.createTable();
  const bot = await join(links.gm);
  await must(bot, { type: "layMap", name: "Morgue", source: { from: "ready", map: "morgue" } });
  const morgue = Object.values(bot.view.scenes).find(({ name }) => name === "Morgue")!.id;
  await must(bot, { type: "writeMark", scene: morgue, kind: "note", x: 3, y: 3, text: "The coroner lies" });
  const image = await base64Png(painted(320, 160, (x, y) => [230, 170 + (y % 20), 80 + (x % 20) * 3]));
  const body = new Uint8Array(uvtt({ image, line_of_sight: [polyline([5.5, 0], [5.5, 8])] }));
  const { scene } = await (
    await callApi(`${bot.origin}/api/maps?name=Yard`, bot.token, { method: "POST", body })
  ).json();
  await bot.openScene(scene);

  const gm = await venue.enter(links.gm, LAPTOP);
  await openSection(gm, "Scenes");
  await gm.getByRole("button", { name: /^Yard/ }).scrollIntoViewIfNeeded();
  await expect.poll(() => gm.locator(".scenes-plan").count()).toBe(Object.keys(bot.view.maps).length);
  await press(gm, /^Yard/);
  await gm.getByText("Only you see this").waitFor();
  await settled(gm);
  await screenshot(gm, "other-scenes-list");

  await openSection(gm, "Build");
  await press(gm, "Wall");
  await press(gm.locator(".rail"), "Map");
  const [from, to] = [await placeOf(gm, { x: 7.5, y: 2.5 }), await placeOf(gm, { x: 11.5, y: 2.5 })];
  await gm.mouse.move(from.x, from.y);
  await gm.mouse.down();
  await gm.mouse.move(to.x, to.y, { steps: 3 });
  await gm.mouse.up();
  await expect.poll(() => JSON.stringify(bot.view.terrain)).toContain("[8,3,12,3]");
  await settled(gm);
  await screenshot(gm, "other-scenes-walls");

  await openSection(gm, "Notes");
  await gm.getByRole("searchbox").fill("coroner lies");
  await gm.getByText("The coroner lies").waitFor();

  await press(gm, "Back to live");
  await gm.getByText("Only you see this").waitFor({ state: "detached" });

  // The tool that a new blank map hands over outlasts the wait for that map, also from a stage.
  await must(bot, { type: "createScene", name: "Parlour" });
  await openSection(gm, "Scenes");
  await press(gm, /^Parlour/);
  await press(gm, "+ New scene");
  await press(gm, "A blank map");
  await settled(gm);
  await gm.locator(".lair-banner", { hasText: "Drag to dig a room" }).waitFor();
  bot.leave();
  expect(venue.errors).toEqual([]);
});
