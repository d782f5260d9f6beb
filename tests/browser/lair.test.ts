import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { blueprintOf } from "../../shared/rules/lair/blueprints.ts";
import { placeOf } from "../support/board.ts";
import { LAPTOP, openSection, press, SMALL, Venue } from "../support/browser.ts";
import { at } from "../support/lairs.ts";
import { must } from "../support/orders.ts";

/** Software WebGL pays for each pixel. */
const COARSE = { deviceScaleFactor: 0.5 };

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open();
});
afterAll(() => venue.close());

async function click(page: Page, x: number, y: number, button: "left" | "right" = "left") {
  const place = await placeOf(page, at(x, y));
  await page.mouse.click(place.x, place.y, { button });
}

async function drag(page: Page, ...cells: [number, number][]) {
  for (const [index, [x, y]] of cells.entries()) {
    const place = await placeOf(page, at(x, y));
    await page.mouse.move(place.x, place.y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a GM digs a dark lair with the pointer, and a player gets only what lies behind the doors that they open", async () => {
  const { links } = await venue.server.createTable("blank");
  const [truth, watcher] = await Promise.all([join(links.gm), join(links.spectator)]);
  const scene = truth.view.spotlight.the.scene!;
  const lair = () => blueprintOf(truth.view, scene)!;
  const known = () => blueprintOf(watcher.view, scene)!;
  const gm = await venue.enter(links.gm, { ...LAPTOP, ...COARSE });
  /** Each stroke builds on the last, so this waits until one is stored, and shown on the page that made it. */
  async function stroke(make: () => Promise<void>) {
    const before = truth.desk.undo!.seq;
    await make();
    await expect.poll(() => truth.desk.undo!.seq).toBeGreaterThan(before);
    const text = `After step ${before}.`;
    await must(truth, { type: "say", text });
    await gm.getByRole("log").getByText(text).waitFor();
  }

  await openSection(gm, "Build");
  await press(gm, "Dig a lair here");
  await gm.getByText("Drag to dig a room").waitFor();
  await expect.poll(lair).toBeTruthy();
  await stroke(() => drag(gm, [35, 21], [37, 25]));
  await press(gm, "Corridor");
  await stroke(() => drag(gm, [32, 23], [36, 23]));
  await press(gm, "Door");
  await stroke(() => click(gm, 33.5, 23));
  await press(gm, "Secret");
  await stroke(() => click(gm, 32, 20.5));
  await press(gm, "Floor");
  await gm.getByText("Drag to flood").waitFor();
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "Enter"]) await gm.keyboard.press(key);
  await expect.poll(() => lair().floor[24]!.trim()).toBe("ss~~s sss");
  await press(gm, "Note");
  await click(gm, 36, 24);
  await gm.getByLabel("Only you can read this").waitFor();
  await gm.keyboard.type("Hollow floor");
  await stroke(() => press(gm, "Pin the note"));
  await press(gm, "Prop");
  await press(gm, "Brazier");
  await press(gm, "Turn R");
  await stroke(() => click(gm, 37, 23));
  await stroke(() => click(gm, 37, 21));
  await expect.poll(() => lair().props.length).toBe(2);
  await gm.getByRole("button", { name: "Undo the new prop" }).click();
  await expect.poll(lair).toMatchObject({
    ambient: "dark",
    props: [{ kind: "brazier", x: 37.5, y: 23.5, turn: 45 }],
    lights: { length: 1 },
    marks: [{ kind: "note", text: "Hollow floor" }],
  });
  expect(lair().floor[23]!.trim()).toBe("s".repeat(9));

  await press(gm, "Done");
  await click(gm, 32, 20.5, "right");
  await gm.getByRole("button", { name: "Reveal it" }).waitFor();
  await gm.getByRole("region", { name: "Secret door, shut" }).getByRole("button", { name: "Close" }).click();
  await press(gm, "Spectators");
  await gm.getByText("You see what the spectators can see.").waitFor();
  await gm.close();

  const player = await venue.join(links.player, "Mira", { ...SMALL, ...COARSE });
  await player.getByRole("button", { name: "Play Isaut" }).click();
  await player.getByRole("region", { name: "Actions" }).waitFor();
  await expect.poll(() => known().portals.map(({ kind, open }) => [kind, open])).toEqual([["door", false]]);
  expect(known()).toMatchObject({ props: [], lights: [], marks: [] });
  await click(player, 33.5, 23);
  await expect.poll(() => known().props.length).toBe(1);
  await player.getByRole("button", { name: /^Shut/ }).click();
  await expect.poll(() => known().portals[0]!.open).toBe(false);

  await player.getByRole("button", { name: /^Open/ }).waitFor();
  await player.keyboard.press("d");
  await player.getByRole("button", { name: "Lock", exact: true }).press("Enter");
  await expect.poll(() => lair().portals.find(({ kind }) => kind === "door")!.locked).toBe(true);
  await openSection(player, "Measure");
  await press(player, "Draw");
  await drag(player, [32, 22], [33, 22], [33, 24]);
  await expect.poll(() => Object.values(watcher.view.drawings).length).toBe(1);
  expect(JSON.stringify(watcher.view)).not.toContain("Hollow floor");
  for (const table of [truth, watcher]) table.leave();
  expect(venue.errors).toEqual([]);
});
