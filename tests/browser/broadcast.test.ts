import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { settled } from "../support/board.ts";
import { noteTexts, openSection, press, Venue } from "../support/browser.ts";
import { named, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(() => venue.close());

test("a spectator follows the story, takes part, and gets a card when the curtain falls", async () => {
  const { links } = await venue.server.createTable();
  const gm = await venue.enter(links.gm);
  const watcher = await venue.enter(links.spectator);
  await watcher.getByRole("heading", { name: "The story so far" }).waitFor();
  await watcher.getByRole("tabpanel").locator(".term", { hasText: "Pontiff" }).first().hover();
  expect(await watcher.locator(".hint").textContent()).toContain("The cult's leader");

  await gm.getByLabel("Say something").fill("<b>Run</b>");
  await gm.keyboard.press("Enter");
  await expect.poll(() => watcher.getByLabel("What just happened").textContent()).toBe("<b>Run</b>");

  await openSection(gm, "Audience");
  await press(gm, "Poll");
  await gm.getByLabel("Ask the audience").fill("Who is next?");
  await gm.getByLabel("Answers").fill("Isaut; Odo,");
  await press(gm, "Open the poll");
  await watcher.getByRole("region", { name: "Poll" }).getByRole("button", { name: "Odo" }).click();
  await gm.getByRole("button", { name: "Odo 1 vote" }).waitFor();
  await gm.getByRole("button", { name: "Poll: Odo leads" }).waitFor();
  await watcher.getByRole("button", { name: "Light a candle" }).click();
  await gm.locator(".cheer").waitFor({ state: "attached" });
  await gm.getByLabel("Mute the audience").check();
  expect(await gm.locator(".audience").count()).toBe(0);
  await gm.getByRole("button", { name: "Close the poll" }).click();
  await watcher.getByLabel("What just happened").getByText("Odo 1 · Isaut 0").waitFor();

  await gm.getByRole("button", { name: "Draw the curtain" }).click();
  await watcher.getByRole("heading", { name: "An interval" }).waitFor();
  await gm.getByRole("button", { name: "Lift the curtain" }).click();
  await watcher.getByRole("heading", { name: "An interval" }).waitFor({ state: "detached" });
});

test("a past session can be replayed, linked to, saved and checked", async () => {
  const { links } = await venue.server.createTable();
  const bot = await join(links.gm);
  const player = await venue.join(links.player, "Mira");
  await expect.poll(() => Object.values(bot.view.reels)[0]!.stirredBy.length).toBe(1);
  await must(bot, { type: "say", text: "[a](http://x.test) <script>\n# no" });
  await must(bot, { type: "rollFree", count: 2, sides: 6 });
  const before = Date.now();
  await expect.poll(() => Date.now() > before + 20).toBe(true);
  await must(bot, { type: "hurtCreatures", creatures: [named(bot, /Feral 1/).id], damage: 9 });
  await must(bot, { type: "endSession" });

  await openSection(player, "Audience");
  await player.getByRole("button", { name: "Check dice" }).click();
  await player.getByText("with this browser's randomness mixed in. It has 1 of the 1 throw").waitFor();
  const saving = player.waitForEvent("download");
  await player.getByRole("button", { name: "Save chronicle" }).click();
  const markdown = readFileSync(await (await saving).path(), "utf8");
  expect(markdown).toContain("> GM: \\[a\\](http\\://x.test) \\<script\\> \\# no.");

  const watcher = await venue.enter(links.spectator.replace("#", `?at=${before}#`));
  const bar = watcher.getByRole("region", { name: "Replay" });
  const caption = watcher.getByLabel("What just happened");
  await bar.getByRole("button", { name: "Play" }).waitFor();
  await bar.getByLabel("Speed").selectOption("0.5×");
  const captions = await noteTexts(watcher, ".caption");
  await bar.getByLabel("Jump to a moment").selectOption({ index: 1 });
  await expect.poll(captions).toContain("Feral 1");
  await bar.getByRole("button", { name: "Play" }).waitFor();
  await bar.getByLabel("Place in the session").fill("0");
  await caption.waitFor({ state: "detached" });
  await must(bot, { type: "say", text: "Live again" });
  await bar.getByRole("button", { name: "Back to live" }).click();
  await caption.getByText("Live again").waitFor();
  bot.leave();
});

test("the board overlay leaves the dice to the other one, and the Jailers get the whole window", async () => {
  const paintWorker = await Venue.open();
  onTestFinished(() => paintWorker.close());
  const { links } = await paintWorker.server.createTable();
  const gm = await sit(links.gm);
  const overlay = await paintWorker.enter(links.gm.replace(/#.*/, `?overlay=board#${gm.desk.invites!.tokens.overlay}`));
  await settled(overlay);
  await must(gm, { type: "rollFree", count: 2, sides: 6 });
  await must(gm, { type: "unleashJailers" });
  await overlay.locator(".doom-curtain").waitFor();
  expect(await overlay.locator(".board canvas").getAttribute("data-dice")).toBeNull();
  await overlay.close();

  const watcher = await venue.enter(links.spectator);
  const inset = () => expect.poll(() => watcher.locator(".board").evaluate(({ style }) => style.right));
  await watcher.locator(".doom-curtain").waitFor();
  await press(watcher, "Look at the table");
  await inset().not.toBe("0px");
  await press(watcher, "Back to the Jailers");
  await inset().toBe("0px");
  expect(paintWorker.errors).toEqual([]);
});
