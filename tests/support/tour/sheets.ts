import { mkdirSync } from "node:fs";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { LAPTOP, PHONE, type Venue } from "../browser.ts";
import { type LEG_NAMES, walk } from "./legs.ts";

const FOLDER = "test-results/screens";
const SIDEWAYS = { width: 750, height: 340 };
const SIZES = [PHONE.viewport, SIDEWAYS, { width: 1920, height: 1080 }, LAPTOP.viewport] as const;
const HEIGHT = 450;
const ROWS = 4;
const GAP = 8;

async function shotAt(page: Page, size: (typeof SIZES)[number]) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: size.width < 800 });
  await page.setViewportSize(size);
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  await page.locator('.board canvas[aria-busy="true"]').waitFor({ state: "hidden" });
  const shot = await page.screenshot({ type: "jpeg", quality: 90 });
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: false });
  await devtools.detach();
  return sharp(shot).resize({ height: HEIGHT }).toBuffer({ resolveWithObject: true });
}

/** Sets each screen of a leg of the tour side by side at the sizes of a phone held both ways, 1080p and a laptop. */
export async function takeSheets(leg: (typeof LEG_NAMES)[number], venue: Venue) {
  const rows: { screen: string; shots: Awaited<ReturnType<typeof shotAt>>[] }[] = [];
  await walk(leg, venue, async (page, screen) => {
    const shots = [];
    for (const size of SIZES) shots.push(await shotAt(page, size));
    rows.push({ screen, shots });
  });
  mkdirSync(FOLDER, { recursive: true });
  for (let first = 0; first < rows.length; first += ROWS) {
    const some = rows.slice(first, first + ROWS);
    let width = 0;
    const placed = some.flatMap(({ shots }, row) => {
      width = 0;
      return shots.map(({ data, info }) => {
        width += info.width + GAP;
        return { input: data, left: width - info.width - GAP, top: row * (HEIGHT + GAP) };
      });
    });
    const file = `${FOLDER}/${leg}-${first / ROWS + 1}.png`;
    await sharp({ create: { width, height: some.length * (HEIGHT + GAP), channels: 3, background: "#555" } })
      .composite(placed)
      .toFile(file);
    console.log(`${file}: ${some.map(({ screen }) => screen).join("; ")}`);
  }
}
