import type { Page } from "playwright-core";
import sharp from "sharp";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { placeOf, settled } from "../support/board.ts";
import { openSection, press, screenshot, Venue } from "../support/browser.ts";
import { sit, started } from "../support/hall.ts";
import { base64Png, painted, uvtt } from "../support/maps.ts";
import { must } from "../support/orders.ts";

const WINDOW = { viewport: { width: 900, height: 600 }, reducedMotion: "reduce" } as const;

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open();
});
afterEach(async () => {
  for (const context of venue.browser.contexts()) await context.close();
  expect(venue.errors).toEqual([]);
});
afterAll(() => venue.close());

/** A table whose live map is a green picture of 16 tiles. */
async function greenTable() {
  const { links } = await venue.server.createTable("blank");
  const gm = await sit(links.gm);
  const body = uvtt({ image: await base64Png(painted(256, 256, () => [30, 200, 30])) }, [32, 32]);
  const headers = { authorization: `Bearer ${gm.token}` };
  const { scene } = await (await fetch(`${gm.origin}/api/maps`, { method: "POST", headers, body })).json();
  await must(gm, { type: "setMap", scene, fog: false });
  await must(gm, { type: "sendToScene", scene, cut: true });
  return links.gm;
}

async function greenAt(page: Page) {
  const clip = { ...(await placeOf(page, { x: 14, y: 14 })), width: 4, height: 4 };
  return (await sharp(await page.screenshot({ clip })).stats()).channels[1]!.mean;
}

async function newPage() {
  const page = await venue.visit("about:blank", WINDOW);
  return { page, go: (link: string) => page.goto(link.replace("127.0.0.1", "table.test")) };
}

test("tiles come four at a time and are asked for again; a lost board is made anew, and then gives way to the list", async () => {
  const { page, go } = await newPage();
  const refused = new Set<string>();
  let [open, most] = [0, 0];
  await page.route("**/api/tables/*/{pictures,tiles}/**", async (route) => {
    most = Math.max(most, ++open);
    const response = await fetch(route.request().url().replace("table.test", "127.0.0.1"));
    const body = Buffer.from(await response.arrayBuffer());
    open--;
    const isFirst = !refused.has(response.url);
    refused.add(response.url);
    await route.fulfill(isFirst ? { status: 429 } : { body });
  });
  await go(await greenTable());
  await expect.poll(() => greenAt(page)).toBeGreaterThan(100);
  expect(refused.size).toBeGreaterThan(4);
  expect(most).toBeLessThanOrEqual(4);

  const lose = async () => {
    const canvas = (await page.locator(".board canvas").elementHandle())!;
    await canvas.evaluate((it: HTMLCanvasElement) =>
      it.getContext("webgl")!.getExtension("WEBGL_lose_context")!.loseContext(),
    );
    await page.waitForFunction((it) => !it.isConnected, canvas);
  };
  await lose();
  await settled(page);
  await expect.poll(() => greenAt(page)).toBeGreaterThan(100);
  await lose();
  await page.getByRole("region", { name: "In sight" }).getByText("stopped drawing the map").waitFor();
  await screenshot(page, "board-lost");
});

test("a browser that is too old is told so, and keeps its link", async () => {
  const { page, go } = await newPage();
  await page.addInitScript("delete String.prototype.toWellFormed");
  const { links } = await venue.server.createTable("blank");
  await go(links.player);
  expect(await page.getByRole("alert").innerText()).toContain("too old for Ossuary");
  expect(new URL(page.url()).hash).toBe(new URL(links.player).hash);
  await screenshot(page, "too-old");
});

test("on the oldest browsers, a wrong grid, a proxy's limit and a ruleset in Windows-1252 are each named", async () => {
  const { page, go } = await newPage();
  await page.addInitScript("delete Element.prototype.checkVisibility; delete HTMLElement.prototype.togglePopover");
  await go((await venue.server.createTable("blank")).links.gm);
  const choose = async (button: RegExp, name: string, mimeType: string, buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
    await chooser.setFiles({ name, mimeType, buffer });
  };
  const picture = painted(280, 140, (x) => [x % 256, 90, 60]);

  await press(page, "Scenes");
  await choose(/^Import a map/, "crypt.avif", "image/avif", await picture.avif({ effort: 0 }).toBuffer());
  const [across, done] = [page.getByLabel("Cells across"), page.getByRole("button", { name: "Import the map" })];
  for (const wrong of ["0", "-3", ""]) {
    await across.fill(wrong);
    await across.blur();
    await page.getByText("Cells across must be from 1 to 70.").waitFor();
    expect([await across.inputValue(), await done.isDisabled()]).toEqual([wrong, true]);
  }
  await screenshot(page, "line-up-refused");
  await across.fill("14");
  await across.blur();
  await page.getByText("14×7 cells").waitFor();
  await page.route("**/api/maps?*", (route) => route.fulfill({ status: 413, body: "<h1>Too Large</h1>" }), {
    times: 1,
  });
  await done.click();
  await page.getByText("too large for the proxy").waitFor();

  await choose(/^Import a map/, "scan 8x4.tif", "image/tiff", await picture.tiff().toBuffer());
  const [answer] = await Promise.all([page.waitForResponse("**/api/maps?*"), done.click()]);
  expect(answer.status()).toBe(201);

  await openSection(page, "Jailers and Law");
  await press(page, "Ruleset");
  await choose(/^Load a file/, "rules.json", "application/json", Buffer.from('{"name":"Séance"}', "latin1"));
  await page.getByText("That file is not in UTF-8.").waitFor();
});

test("a GM whose computer has several adapters can have the links use another", async () => {
  const nodeArgs = ["--import", new URL("../support/mock-adapters.js", import.meta.url).href];
  const server = await started({ args: ["--host", "0.0.0.0"], nodeArgs });
  expect(server.output).toContain(`http://172.22.16.1:${server.port}  (vEthernet (WSL))`);
  const page = await venue.enter((await server.createTable("blank")).links.gm, WINDOW);
  await press(page, "Invite players");
  const copied = async () => {
    const text = page.evaluate<string>(
      'new Promise((done) => addEventListener("copy", (it) => done(it.clipboardData.getData("text/plain")), { once: true }))',
    );
    await press(page, "Copy the players' link");
    return new URL(await text).hostname;
  };
  expect(await copied()).toBe("192.168.1.23");
  await page.getByRole("combobox", { name: "Address" }).selectOption({ label: "172.22.16.1 (vEthernet (WSL))" });
  await screenshot(page, "addresses");
  await expect.poll(copied).toBe("172.22.16.1");
});
