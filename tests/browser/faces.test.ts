import { expect, onTestFinished, test } from "vitest";
import { press, Venue } from "../support/browser.ts";
import { eventually, named, ownLink, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

test("a player shapes a face, and a secret sacrifice is staged for those who know of it until they click", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable();
  const [gm, mira, tom] = await Promise.all([sit(links.gm), sit(links.player, "Mira"), sit(links.player, "Tom")]);
  await must(tom, { type: "takeReadyMade", key: "odo" });
  const [page, other] = await Promise.all([venue.enter(ownLink(mira)), venue.enter(ownLink(tom))]);

  await press(page, "Make my own Necromancer");
  await page.getByLabel("Name", { exact: true }).fill("Ysabeau");
  await press(page, "Roll another");
  for (const choice of ["old woman", "Hat", "fillet"]) await press(page, choice);
  await press(page, "The rest");
  await press(page, "Join the cult");
  await eventually(() => named(gm, /Ysabeau/)?.face).toMatch(/^\w+ necromancer woman old fillet$/);
  const { id, face, scene, x, y } = named(gm, /Ysabeau/);
  await other.locator(`img[data-face="${face}"]`).first().waitFor({ state: "attached" });

  await must(gm, { type: "placeCreatures", kind: "victim", scene: scene!, at: { x, y } });
  const captive = named(gm, /Victim/).id;
  await must(gm, { type: "editCreatures", creatures: [captive], fields: { bound: true, face: "seen man young" } });
  const { name } = gm.view.creatures[captive]!;
  expect(name).not.toContain("Victim");
  // The page's clock stands still, so only the click can end it.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await must(gm, { type: "offerSacrifice", by: id, captive, concealed: true });
  await must(gm, { type: "say", text: "All is quiet." });
  await other.getByText("All is quiet.").first().waitFor();
  expect(await other.locator(".rite").count()).toBe(0);
  await page.locator('.rite img[data-face="seen man young"]').waitFor({ state: "attached" });
  expect(await page.locator(".rite").textContent()).toContain(name);
  await page.mouse.click(500, 300);
  await page.locator(".rite").waitFor({ state: "detached" });
  expect(venue.errors).toEqual([]);
});
