import { expect, onTestFinished, test } from "vitest";
import { screenshot, Venue } from "../support/browser.ts";
import { asHost } from "../support/process.ts";

test("a deleted table says so, and a browser still has its seat when the table is brought back", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { id, links } = await venue.server.createTable();
  const page = await venue.join(links.player, "Mira");
  const checked = page.waitForResponse("**/api/invitation");
  await asHost(venue.server.origin, `/${id}`, "DELETE");
  await page.getByText("This table has been deleted.").waitFor();
  await (await checked).finished();
  await screenshot(page, "deleted-table");

  await asHost(venue.server.origin, `/${id}/restore`, "POST");
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await page.getByRole("link", { name: /The Drowned Crypt.*Mira/ }).click();
  await page.locator(".table").waitFor();
  expect(venue.errors).toEqual([]);
});
