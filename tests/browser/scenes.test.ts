import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { join, type Table } from "../../client/net/library.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { blueprintOf } from "../../shared/rules/lair/blueprints.ts";
import { playerSeats } from "../../shared/rules/table/control.ts";
import { openSection, press, Venue } from "../support/browser.ts";
import { named, ownLink } from "../support/hall.ts";
import { base64Png, painted, twoRooms } from "../support/maps.ts";
import { caughtUp, must } from "../support/orders.ts";

let venue: Venue;
let bot: Table;
let gm: Page;
let player: Page;
let spectatorLink: string;

beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
  const { links } = await venue.server.createTable("blank");
  spectatorLink = links.spectator;
  const mira = await join(links.player, { name: "Mira" });
  await must(mira, { type: "takeReadyMade", key: "isaut" });
  mira.leave();
  [bot, gm, player] = await Promise.all([join(links.gm), venue.enter(links.gm), venue.enter(ownLink(mira))]);
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(async () => {
  bot.leave();
  await venue.close();
});

const button = (page: Page | Locator, name: string | RegExp) => page.getByRole("button", { name });
const figure = (page: Page, name: RegExp) => button(page.getByRole("region", { name: "The stage" }), name);
const title = (page: Page) => expect.poll(() => page.locator("h1").textContent());
const ruled = painted(600, 400, (x, y) => (x % 40 === 7 || y % 40 === 13 ? [20, 20, 20] : [150, 140, 120]));

async function give(target: Locator, how: "drop" | "paste", name: string, bytes: Uint8Array) {
  const file = { how, name, base64: Buffer.from(bytes).toString("base64") };
  await target.evaluate((element, { how, name, base64 }) => {
    const data = new DataTransfer();
    const content = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    data.items.add(new File([content], name, { type: name.endsWith(".png") ? "image/png" : "" }));
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    element.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
  }, file);
}

test("the GM prepares a stage unseen and brings the party, and whoever speaks is in the light", async () => {
  await button(gm, "Scenes").click();
  await button(gm, "New scene").click();
  await button(gm.getByRole("dialog"), "cemetery").click();
  await title(gm).toBe("The cemetery");
  await title(player).toBe("The gathering");
  await button(gm, "Bring everyone").click();
  await title(player).toBe("The cemetery");
  await gm.getByRole("region", { name: "Scenes" }).waitFor({ state: "detached" });
  await caughtUp(bot);
  await must(bot, { type: "placeCreatures", kind: "hunter", scene: bot.view.spotlight.the.scene });
  await must(bot, { type: "say", text: "Stand where you are.", as: named(bot, /hunter/i).id });
  await expect.poll(() => figure(player, /hunter/i).getAttribute("aria-current")).toBe("true");
  expect(await figure(player, /Isaut/).getAttribute("aria-current")).toBe("false");
});

test("C2 a click on a portrait attacks it, and the fight waits while the GM is elsewhere", async () => {
  const scene = bot.view.spotlight.the.scene!;
  const [isaut, hunter] = [named(bot, /Isaut/).id, named(bot, /hunter/i).id];
  await must(bot, { type: "startFight", scene, creatures: [isaut, hunter], initiative: "set" });
  const elsewhere = Object.keys(bot.view.scenes).find((id) => id !== scene);
  await must(bot, { type: "cutToScene", scene: elsewhere });
  await title(gm).toBe("The gathering");
  await expect.poll(() => figure(player, /Isaut/).getAttribute("aria-current")).toBe("true");
  await figure(player, /hunter/i).click();
  await expect.poll(() => bot.view.combatants[isaut]?.major).toBe(0);
  await must(bot, { type: "endFight", scene });
});

test("a figure that leaves from under the pointer takes its card along", async () => {
  const stage = named(bot, /hunter/i).scene;
  const cards = () => gm.locator(".hint", { hasText: /hunter/i }).count();
  await must(bot, { type: "blankMap", name: "A pit" });
  await must(bot, { type: "cutToScene", scene: stage });
  const pointAgain = async () => {
    await gm.mouse.move(0, 0);
    await figure(gm, /hunter/i).hover();
    return cards();
  };
  await expect.poll(pointAgain).toBe(1);
  await must(bot, { type: "cutToScene", scene: Object.keys(bot.view.maps)[0] });
  await title(gm).toBe("A pit");
  await expect.poll(cards).toBe(0);
  await must(bot, { type: "cutToScene", scene: stage });
});

test("a player pastes a portrait, and the GM drops a handout for them", async () => {
  const picture = await ruled.png().toBuffer();
  await give(player.locator("body"), "paste", "image.png", picture);
  const portrait = figure(player, /Isaut/).locator("img");
  await expect.poll(() => portrait.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(512);

  await give(gm.locator("body"), "drop", "torn_letter.png", picture);
  await button(gm, "A handout").click();
  await button(gm.getByRole("dialog"), "Mira").click();
  await button(gm, "Hand it over").click();
  const letter = player.getByRole("dialog").getByRole("img", { name: "Torn letter" });
  await expect.poll(() => letter.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(600);
});

test("a dropped picture has its grid found, and exports as Universal VTT", async () => {
  await give(gm.locator("body"), "drop", "cellar.png", await ruled.png().toBuffer());
  await button(gm, /^A map$/).click();
  const fields = ["Pixels a cell", "From the left", "From the top"];
  expect(await Promise.all(fields.map((label) => gm.getByLabel(label).inputValue()))).toEqual(["40", "7", "13"]);
  await button(gm, "Import the map").click();
  await title(gm).toBe("Cellar");
  await button(gm, "Scenes").click();
  await gm.getByText("Rename, export, put back, delete").click();
  const [file] = await Promise.all([gm.waitForEvent("download"), button(gm, "Export as Universal VTT").click()]);
  expect(file.suggestedFilename()).toBe("Cellar.uvtt");
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).resolution.map_size).toEqual({ x: 15, y: 10 });
});

test("a Universal VTT file opens for the GM alone, and a bad one says why", async () => {
  const map = twoRooms(await base64Png(ruled));
  await give(gm.locator("body"), "drop", "broken.uvtt", map.subarray(0, 99));
  await press(gm.getByRole("alert").filter({ hasText: "damaged or cut short" }), "Dismiss");
  const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(gm, "Import a map").click()]);
  await chooser.setFiles({ name: "TWO ROOMS.DD2VTT", mimeType: "", buffer: Buffer.from(map) });
  await title(gm).toBe("TWO ROOMS");
  await title(player).toBe("The cemetery");
});

test("with no board and no pointer, the GM works doors and walls from a list", async () => {
  await caughtUp(bot);
  const scene = Object.values(bot.view.scenes).find(({ name }) => name === "TWO ROOMS")!.id;
  await bot.openScene(scene);
  const lair = () => blueprintOf(bot.view, scene)!;
  const enter = (name: string | RegExp) => gm.getByRole("button", { name, exact: true }).first().press("Enter");
  await enter("Map");
  await enter(/^Door, shut/);
  await enter("Lock");
  await expect.poll(() => lair().portals.filter(({ locked }) => locked)).toHaveLength(1);
  await enter("north");
  await gm.getByText("5 ft north", { exact: true }).last().locator("..").press("Enter");
  await enter("Cut a secret door");
  await expect.poll(() => lair().portals.filter(({ kind }) => kind === "secret")).toHaveLength(1);
  await button(gm, "Secret door, shut 5 ft north").waitFor();
});

/** A silent WAV of one byte a sample. */
function silence(seconds: number, rate = 8000) {
  const wav = Buffer.alloc(44 + seconds * rate, 128);
  wav.write("RIFF____WAVEfmt ____________________data");
  const words = { 4: wav.length - 8, 16: 16, 20: 0x10001, 24: rate, 28: rate, 32: 0x80001, 40: seconds * rate };
  for (const [at, value] of Object.entries(words)) wav.writeUInt32LE(value, Number(at));
  return wav;
}

const HEAR_LOOPS = `{
  window.loops = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    if (Math.round(this.buffer.duration) === 3 && this.loop) loops.push(this.context);
    start.apply(this, given);
  };
}`;

test("a sound loop plays for those in its scene until they mute it, the curtain falls or the GM removes it", async () => {
  await player.evaluate(HEAR_LOOPS);
  const playing = (page = player) =>
    expect.poll(() => page.evaluate("loops.filter((it) => it.state === 'running').length"));
  async function add(buffer: Buffer) {
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(gm, "Add a sound loop").click()]);
    await chooser.setFiles({ name: "night_wind.wav", mimeType: "audio/wav", buffer });
  }
  for (const page of [gm, player]) await page.keyboard.press("Escape");
  await button(gm, "Scenes").click();
  await button(gm.getByRole("region", { name: "Scenes" }), /^The cemetery/).click();
  await add(silence(301));
  await gm.getByText("The sound lasts 5.1 minutes, and the limit is 5.").waitFor();
  await add(silence(3));
  await gm.locator(".scenes-loop", { hasText: "Night wind" }).waitFor();
  await playing().toBe(1);

  await openSection(player, "Settings");
  await player.getByLabel("Volume on this device").fill("0");
  await playing().toBe(0);
  await player.getByLabel("Volume on this device").fill("40");
  await playing().toBe(1);

  const watcher = await venue.enter(spectatorLink);
  await watcher.addInitScript(HEAR_LOOPS);
  await watcher.reload();
  await openSection(watcher, "Chronicle");
  for (const change of [{ curtain: true }, { open: false }]) {
    await must(bot, { type: "setBroadcast", curtain: false, air: "spotlight" });
    await playing(watcher).toBe(1);
    await must(bot, { type: "setBroadcast", ...change });
    await playing(watcher).toBe(0);
  }
  await watcher.close();
  await button(gm, "Remove the sound loop").click();
  await playing().toBe(0);
});

test("starting a session asks the GM about a player who has not come", async () => {
  await player.goto("about:blank");
  await expect.poll(() => bot.desk.online).toEqual([GM.seat]);
  await button(gm, "Start session 1").click();
  await button(gm.getByRole("region", { name: "Roll call" }), "Skip their turns").click();
  await expect.poll(() => Object.values(bot.view.seats).find(({ name }) => name === "Mira")?.away).toBe(true);
  await gm.getByRole("region", { name: "Roll call" }).waitFor({ state: "detached" });

  await must(bot, { type: "editSeat", seat: playerSeats(bot.view)[0]!.id, away: false });
  await must(bot, { type: "endSession" });
  await must(bot, { type: "startSession" });
  await button(gm, "Light the candles").click();
  await gm.getByLabel("Lend Isaut to").selectOption("the GM");
  await expect.poll(() => bot.view.seats[GM.seat]?.borrows).toEqual([named(bot, /Isaut/).id]);
  await gm.getByRole("region", { name: "Roll call" }).waitFor({ state: "detached" });
});
