import { mkdirSync } from "node:fs";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { LAPTOP, PHONE, type Venue } from "../browser.ts";
import { type LEG_NAMES, walk } from "./legs.ts";

const FOLDER = "test-results/screens";
const SIZES = [PHONE.viewport, { width: 1920, height: 1080 }, LAPTOP.viewport] as const;
const HEIGHT = 450;
const ROWS = 4;
const GAP = 8;

async function shotAt(page: Page, size: (typeof SIZES)[number]) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: size === PHONE.viewport });
  await page.setViewportSize(size);
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  await page.locator('.board canvas[aria-busy="true"]').waitFor({ state: "hidden" });
  const shot = await page.screenshot({ type: "jpeg", quality: 90 });
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: false });
  await devtools.detach();
  return sharp(shot).resize({ height: HEIGHT }).toBuffer({ resolveWithObject: true });
}

/** Sets each screen of a leg of the tour side by side at a phone's, a laptop's and a 1080p size. */
export async function takeSheets(leg: (typeof LEG_NAMES)[number], venue: Venue) {
  const rows: { screen: string; shots: Awaited<ReturnType<typeof shotAt>>[] }[] = [];
  await walk(leg, venue, async (page, screen) => {
    const [phone, large, laptop] = [
      await shotAt(page, SIZES[0]),
      await shotAt(page, SIZES[1]),
      await shotAt(page, SIZES[2]),
    ];
    rows.push({ screen, shots: [phone, laptop, large] });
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
