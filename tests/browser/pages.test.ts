import { afterAll, beforeAll, expect, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { openSection, PHONE, press, screenshot, Venue } from "../support/browser.ts";
import { ownLink } from "../support/hall.ts";
import { must } from "../support/orders.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterAll(() => venue.close());

test("the GM writes a page and plays from it, and a player on a phone gets only what is told", async () => {
  const { links } = await venue.server.createTable("blank");
  const mira = await join(links.player, { name: "Mira" });
  await must(mira, { type: "takeReadyMade", key: "isaut" });
  mira.leave();
  const [gm, player] = await Promise.all([venue.enter(links.gm), venue.enter(ownLink(mira), PHONE)]);

  await openSection(gm, "Page");
  await gm.getByLabel("Your own title").fill("The verger did it");
  await gm.getByRole("textbox", { name: /^Notes/ }).fill("He keeps the **quince** <b>here</b>");
  await gm.getByLabel("What you read aloud").fill(`The door is *ajar*. ${"Something drips. ".repeat(9)}`);
  await press(gm, /^Add the passage/);
  await gm.getByLabel("What they learn").fill("The mud is red.");
  await gm.keyboard.press("Control+Enter");
  await gm.getByRole("group", { name: "clue 1" }).waitFor();
  await gm.getByLabel("What they learn").last().fill("Typed, and never added.");
  await screenshot(gm, "page-writing");
  await press(gm, "Type a handout");
  const form = gm.getByRole("dialog");
  await form.getByLabel("Title").fill("A note");
  await form.getByLabel("Text").fill("Come at moonset.\nAlone.");
  await press(form, "Save");
  await press(gm, "Done");
  await expect.poll(() => gm.locator(".page-notes strong").textContent()).toBe("quince");
  expect(await gm.locator(".page-notes").textContent()).toContain("<b>here</b>");

  await gm.getByRole("article", { name: /^Typed, and/ }).waitFor();
  await press(gm, "Read aloud");
  await gm.getByText("✓ Read").waitFor();
  await player.getByRole("region", { name: "Narration" }).locator("em").waitFor();
  await press(gm, "To some…");
  await press(gm.getByRole("group", { name: "Who holds it" }), "Mira");
  await press(gm, "Hand out A note");
  await player.locator(".letter").getByText("Alone.").waitFor();
  await player.keyboard.press("Escape");
  await player.reload();
  await player.getByRole("tab", { name: "Notes" }).click();
  await press(player, "Clues");
  await player.getByRole("list", { name: "Clues" }).getByText("The mud is red.").waitFor();
  expect(await player.content()).not.toMatch(/verger|quince/);

  await gm.getByRole("tab", { name: "Chronicle" }).click();
  await gm.keyboard.press("Control+k");
  await gm.getByRole("dialog", { name: "Find" }).getByRole("combobox").fill("quince");
  await gm.keyboard.press("Enter");
  await gm.getByRole("heading", { name: "The verger did it" }).waitFor();
  expect(venue.errors).toEqual([]);
});
