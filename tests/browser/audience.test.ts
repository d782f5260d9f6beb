import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { noteTexts, openSection, press, screenshot, Venue } from "../support/browser.ts";
import { sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(() => venue.close());

test("a dropped line does not come back on the HUD, and the GM can show what the drop withheld", async () => {
  const { links } = await venue.server.createTable();
  const bot = await sit(links.gm);
  const gm = await venue.enter(links.gm);
  const hud = await venue.enter(links.gm.replace(/#.*/, `?overlay=hud#${bot.desk.invites!.tokens.overlay}`));
  await must(bot, { type: "setBroadcast", delay: 600 });
  await must(bot, { type: "openPoll", question: "Who is the traitor?", options: ["Isaut", "Odo"] });
  await must(bot, { type: "say", text: "My address is" });
  await hud.getByText("My address is").waitFor();
  await openSection(gm, "Audience");
  await press(gm, "Draw the curtain");
  await hud.getByText("My address is").waitFor({ state: "detached" });
  const captions = await noteTexts(hud, ".caption");
  await press(gm, "Drop what has not aired");
  await press(gm.getByRole("dialog", { name: "Drop what has not aired?" }), /^Drop/);
  await press(gm, "Lift the curtain");
  await hud.locator(".overlay-hud").waitFor({ state: "attached" });
  expect(await captions()).not.toContain("My address is");

  const withheld = gm.getByRole("region", { name: "Withheld from spectators" });
  await withheld.getByText("Who is the traitor?").scrollIntoViewIfNeeded();
  await screenshot(gm, "withheld");
  await press(withheld, "Show");
  await withheld.waitFor({ state: "detached" });

  await must(bot, { type: "recordCrime", what: "A quiet poisoning", secret: true });
  const secret = gm.locator(".entry", { hasText: "A quiet poisoning" });
  await secret.waitFor();
  await openSection(gm, "Build");
  await gm.getByLabel("Look through the eyes of").getByText("Spectators").click();
  await secret.waitFor({ state: "detached" });
  await press(gm, "Back to your own eyes");
  await secret.waitFor();
});

test("search hears new lines, and a link to a moment works from the front page and through a reload", async () => {
  const { links } = await venue.server.createTable();
  const bot = await sit(links.gm);
  const page = await venue.join(links.player, "Mira");
  await page.getByRole("tab", { name: "Notes" }).click();
  await page.getByLabel("Search", { exact: true }).fill("wormwood");
  await page.getByText("Nothing that you know of.").waitFor();
  await must(bot, { type: "say", text: "Wormwood, said the Monarch" });
  await page.getByRole("region", { name: "Search results" }).getByText("Wormwood, said").waitFor();
  const { at } = bot.heard.findLast(({ kind }) => kind === "said")!;
  await must(bot, { type: "endSession" });
  await must(bot, { type: "startSession" });
  await page.getByText("As things stand.").waitFor();
  await screenshot(page, "recap");

  const { origin } = new URL(page.url());
  await page.goto(origin);
  await page.getByLabel("Your link").fill(`${origin}/table?of=${/#(\w+)/.exec(links.gm)![1]}&at=${at}`);
  await press(page, "Go");
  const bar = page.getByRole("region", { name: "Replay" });
  await bar.getByText("Session 1").first().waitFor();
  await expect.poll(() => Number(new URL(page.url()).searchParams.get("at"))).toBeGreaterThanOrEqual(at);
  await page.reload();
  await press(bar, "Back to live");
  await expect.poll(() => new URL(page.url()).search).toBe("");
});
