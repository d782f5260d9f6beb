import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { noteTexts, openSection, press, screenshot, Venue } from "../support/browser.ts";
import { named } from "../support/hall.ts";
import { must } from "../support/orders.ts";

test("E8 E7 a ritualist holds his circle while a clock ticks, and the fight is lost when it fills", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("blank");
  const referee = await join(links.gm);
  onTestFinished(() => void referee.leave());
  const [gm, mira, overlay] = await Promise.all([
    venue.enter(links.gm),
    venue.join(links.player, "Mira"),
    venue.enter(links.gm.replace(/#.*/, `?overlay=hud#${referee.desk.invites!.tokens.overlay}`)),
  ]);
  for (const page of [gm, mira, overlay]) page.setDefaultTimeout(15_000);
  // His armor keeps him standing for two rounds on any dice.
  await press(mira, "Play Odo");

  await openSection(gm, "Bestiary");
  await press(gm, /^Zealot/);
  await press(gm, "Bring on");
  await expect.poll(() => named(referee, /^Zealot 1$/)).toBeDefined();
  const { id, scene } = named(referee, /^Zealot 1$/);
  await gm.locator(`[data-creature="${id}"]`).click({ button: "right" });
  await press(gm.getByRole("group", { name: "Order" }), "Hold");
  await gm.getByLabel("Autopilot", { exact: true }).check();
  await gm.getByText("Name, portrait and every number").click();
  await gm.getByLabel("Name", { exact: true }).fill("The Ritualist");
  await gm.keyboard.press("Enter");
  await gm.keyboard.press("Escape");

  await openSection(gm, "Encounter");
  await press(gm, "Give the fight an objective");
  await gm.getByLabel("What the cult must do").selectOption({ label: "stop a clock" });
  await gm.getByLabel("its name").fill("The Calling");
  await gm.getByLabel("It fills at").fill("2");
  await gm.keyboard.press("Tab");
  await screenshot(gm, "objective-form");
  await press(gm, "Set the objective");
  await gm.getByText("Stop The Calling by felling The Ritualist").waitFor();
  await expect.poll(() => referee.view.orders[id]?.kind).toBe("hold");
  expect(await mira.locator("body").innerText()).not.toContain("Calling");
  await press(gm, "Roll for all");
  await press(gm.locator(".drawer"), "Start the fight");

  const line = (page: typeof gm) => page.locator(".objectives-line");
  for (const count of [0, 1]) {
    for (const page of [mira, overlay]) await line(page).getByText(`${count} of 2`).waitFor();
    await mira.getByText(`Round ${count + 1} · Your turn`).waitFor();
    if (count === 1) await screenshot(mira, "objective-progress");
    await press(mira, "End turn");
  }
  const offer = gm.getByRole("region", { name: "The cult has lost" });
  await offer.getByText("They did not stop The Calling.").waitFor();
  await gm.locator("[data-covers]").waitFor({ state: "detached" });
  await screenshot(gm, "objective-offer");
  const results = await Promise.all([gm, mira, overlay].map((page) => noteTexts(page, ".objectives-result")));
  await gm.keyboard.press("y");
  for (const result of results) await expect.poll(result).toContain("The cult losesThey did not stop The Calling.");
  await Promise.all([screenshot(mira, "objective-result"), screenshot(overlay, "objective-overlay")]);
  await expect.poll(() => referee.view.turns[scene!]).toBeUndefined();
  await must(referee, { type: "undo", step: referee.desk.undo!.seq });
  await offer.waitFor();
  await mira.locator(".objectives-result").waitFor({ state: "detached" });
  await press(offer, "End the fight");

  await openSection(gm, "Ready fights");
  await press(gm, /^The Ninth Name/);
  await screenshot(gm, "ready-fights");
  await press(gm, "Drop it in as a new scene");
  await gm.locator(".scenes-card[data-open]", { hasText: "The Ninth Name" }).waitFor();
  expect(await mira.locator("body").innerText()).not.toContain("Ninth");
  expect(venue.errors).toEqual([]);
});
