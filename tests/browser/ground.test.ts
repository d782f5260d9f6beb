import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { cellsBetween } from "../../shared/map/cells.ts";
import { type Preset, zoneFrom } from "../../shared/rules/ground/presets.ts";
import { placeOf } from "../support/board.ts";
import { LAPTOP, openSection, press, screenshot, Venue } from "../support/browser.ts";
import { named } from "../support/hall.ts";
import { at } from "../support/lairs.ts";
import { must } from "../support/orders.ts";

async function point(page: Page, x: number, y: number) {
  const place = await placeOf(page, at(x, y));
  await page.mouse.move(place.x, place.y);
}

async function clickCell(page: Page, x: number, y: number) {
  await point(page, x, y);
  await page.mouse.down();
  await page.mouse.up();
}

test("E5 a GM builds a vault whose hidden plate halts a walk, calls a roll, and on a failure hurts and locks the door", async () => {
  const venue = await Venue.open();
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const [referee, watcher] = await Promise.all([join(links.gm), join(links.spectator)]);
  onTestFinished(() => void [referee.leave(), watcher.leave()]);
  const scene = referee.view.spotlight.the.scene!;
  await must(referee, { type: "blankMap", scene });
  await must(referee, { type: "setMap", scene, ambient: "bright" });
  await must(referee, {
    type: "digFloor",
    scene,
    floor: "stone",
    areas: [
      { from: at(34, 23), to: at(36, 23) },
      { from: at(37, 21), to: at(41, 25) },
    ],
  });
  await must(referee, { type: "cutPortal", scene, kind: "door", line: [34, 23, 34, 24] });
  const door = () => Object.values(referee.view.portals)[0]!;
  await must(referee, { type: "setPortal", portal: door().id, open: true });
  const reveal = () =>
    must(referee, { type: "brushFog", scene, reveal: true, areas: [{ from: at(28, 20), to: at(42, 26) }] });
  await reveal();
  const lay = (preset: Preset, from: [number, number], to = from) =>
    must(referee, { type: "setZone", scene, ...zoneFrom(preset, cellsBetween(at(...from), at(...to))) });
  await lay("water", [29, 24], [30, 25]);
  await lay("cover", [38, 22], [39, 22]);
  await lay("stairs", [41, 21]);
  await lay("tunnel", [41, 25]);
  const [gm, mira] = await Promise.all([venue.enter(links.gm, LAPTOP), venue.join(links.player, "Mira")]);
  await press(mira, "Play Isaut");
  const isaut = () => named(referee, /^Isaut$/);

  await openSection(gm, "Ground");
  await press(gm, "Trap");
  await clickCell(gm, 36, 23);
  await gm.getByLabel("Name", { exact: true }).fill("The vault's plate");
  await gm.getByLabel("Bonus or penalty").fill("-12");
  const price = gm.getByRole("group", { name: "On a failure" });
  await price.getByLabel("Damage").fill("4");
  await press(price, "+ Add an effect");
  await press(price, "Work a door");
  await price.getByLabel("Which door").selectOption({ index: 1 });
  await screenshot(gm, "ground-trap");
  await press(gm, "Save");
  await gm.getByRole("button", { name: /^The vault's plate hidden/ }).waitFor();

  // The lever is placed with no pointer.
  await press(gm, "Lever");
  await press(gm, "By keys");
  const plan = gm.getByRole("button", { name: /^The map: the arrows move/ });
  for (const key of ["Shift+ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await plan.press(key);
  await gm.getByRole("button", { name: "Save", exact: true }).press("Enter");
  await gm.getByRole("button", { name: /^A lever/ }).waitFor();
  await screenshot(gm, "ground-list");
  // What was laid out of sight waits until it is seen, or the GM shows the place again.
  expect(Object.values(watcher.view.zones).map(({ name }) => name)).toEqual(["Deep water"]);
  await reveal();
  await expect.poll(() => Object.keys(watcher.view.zones).length).toBe(5);
  expect(JSON.stringify(watcher.view)).not.toContain("plate");

  await point(mira, 29, 25);
  await mira.getByText(/Deep water\. Slow/).waitFor();
  await screenshot(mira, "ground-water");
  await clickCell(mira, 40, 23);
  await expect.poll(() => isaut().x).toBe(36);
  await press(mira, /^Roll/);
  await expect.poll(() => [isaut().endurance, door().locked]).toEqual([6, true]);
  await mira
    .getByRole("log")
    .getByText(/A door shuts fast, and locks because of the vault's plate/)
    .waitFor();
  await point(mira, 37, 24);
  await mira.getByText("Use: A lever").waitFor();
  await screenshot(mira, "ground-sprung");
  await mira.keyboard.press("j");
  await expect.poll(() => door().open).toBe(true);
  expect(venue.errors).toEqual([]);
});
