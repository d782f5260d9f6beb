import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join as pathOf, resolve } from "node:path";
import { afterAll, afterEach, expect, test } from "vitest";
import { UNSAVED } from "../../shared/protocol/http.ts";
import { LAPTOP, openSection, PHONE, screenshot, Venue } from "../support/browser.ts";
import { fillStore, named, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { HOST_KEY } from "../support/process.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const venue = await Venue.open({ webgl: false });
const { server } = venue;
afterEach(async () => {
  for (const context of venue.browser.contexts()) await context.close();
  expect(venue.errors).toEqual([]);
});
afterAll(() => venue.close());

async function restart(...args: string[]) {
  await server.kill("SIGTERM");
  server.args = args;
  await server.start();
}

test("the GM saves, goes back, copies and exports, the host imports, and markup stays text", async () => {
  const { links } = await server.createTable("demo", MARKUP);
  const [bot, player] = [await sit(links.gm), await sit(links.player, MARKUP)];
  await must(player, { type: "say", text: MARKUP });
  const gm = await venue.enter(links.gm, LAPTOP);
  await openSection(gm, "Settings");
  await gm.getByLabel("Name of a new save point").fill(MARKUP);
  await gm.keyboard.press("Enter");
  const goBack = gm.getByRole("button", { name: `Go back to ${MARKUP}` });
  await goBack.waitFor();
  await must(bot, { type: "removeCreatures", creatures: [named(bot, /Monarch/).id] });
  await goBack.click();
  await expect.poll(() => named(bot, /Monarch/)).toBeDefined();

  await gm.getByRole("button", { name: "Copy to rehearse on" }).click();
  const [copy] = await Promise.all([
    gm.context().waitForEvent("page"),
    gm.getByRole("link", { name: /Open the copy/ }).click(),
  ]);
  await expect.poll(() => copy.title()).toContain(`${MARKUP} (copy)`);
  await copy.close();
  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    gm.getByRole("button", { name: "Export", exact: true }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.ossuary$/);
  await screenshot(gm, "hosting-keeping");
  expect(await gm.locator('img[src="x"]').count()).toBe(0);

  const host = await venue.visit(server.origin, PHONE);
  await host.getByLabel("Host key").fill(HOST_KEY);
  await host.keyboard.press("Enter");
  await host.getByRole("button", { name: `Delete ${MARKUP} (copy)` }).click();
  await host.getByRole("button", { name: "Bring back" }).waitFor();
  await screenshot(host, "hosting-front");
  const [chooser] = await Promise.all([
    host.waitForEvent("filechooser"),
    host.getByRole("button", { name: "Import…" }).click(),
  ]);
  await chooser.setFiles(await download.path());
  await openSection(host, "Settings");
  await host.getByRole("button", { name: `Go back to ${MARKUP}` }).scrollIntoViewIfNeeded();
  await screenshot(host, "hosting-phone");
  await host.getByRole("tab", { name: "Chronicle" }).click();
  await host.getByText("The game goes back to how it stood").waitFor();
  expect(await host.locator('img[src="x"]').count()).toBe(0);
});

test("a page says that moves cannot be saved, and stops saying so when they can", async () => {
  const { links } = await server.createTable("blank");
  await restart("--max-store-mb", "1");
  const page = await venue.enter(links.gm);
  const { held, text } = await fillStore(await sit(links.gm));
  await expect.poll(() => page.getByText(UNSAVED).evaluate((it) => getComputedStyle(it).opacity)).toBe("1");
  await screenshot(page, "hosting-unsaved");
  expect(await page.getByText(text).count()).toBe(0);
  await restart();
  expect(await held).toEqual({ ok: true });
  await page.getByText(text).first().waitFor();
  expect(await page.getByText(UNSAVED).count()).toBe(0);
});

test("a page left open across an upgrade reloads itself into the same seat", async () => {
  const { links } = await server.createTable("blank");
  const page = await venue.join(links.player, "Mira");
  const release = pathOf(server.data, "release");
  for (const part of ["dist", "package.json"]) cpSync(part, pathOf(release, part), { recursive: true });
  symlinkSync(resolve("node_modules"), pathOf(release, "node_modules"));
  appendFileSync(pathOf(release, "dist/page/index.html"), '<meta name="release" content="next">');
  server.cli = pathOf(release, "dist/server/cli/main.js");
  await restart();
  await page.locator('meta[name="release"]').waitFor({ state: "attached" });
  await openSection(page, "Settings");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Mira");
});
