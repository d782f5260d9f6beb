import { settled } from "./board.ts";
import type { Venue } from "./browser.ts";
import { Relay } from "./relay.ts";

/** A new player follows a link and takes a character, and comes back. Counts every byte sent to them, with headers and the socket. */
export async function firstVisit(venue: Venue, link: string) {
  const relay = await Relay.to(venue.server.port);
  const page = await venue.visit(relay.via(link));
  await page.getByLabel("Your name").waitFor();
  await page.evaluate("document.fonts.ready.then(() => 0)");
  // The table's code is fetched behind the form, which does not wait for it.
  const formBytes = await page.evaluate<number>(`performance.getEntries()
    .filter(({ transferSize, name }) => transferSize && !/assets\\/(?!index)[^/]*\\.(js|css)$/.test(name))
    .reduce((sum, { transferSize }) => sum + transferSize, 0)`);
  await page.getByLabel("Your name").fill("Mira");
  await page.getByRole("button", { name: "Join the table" }).click();
  await page.getByRole("button", { name: "Play Isaut" }).click();
  await page.getByRole("button", { name: "Play Isaut" }).waitFor({ state: "detached" });
  await settled(page);
  await page.waitForLoadState("networkidle");
  const allBytes = relay.received.length;
  await page.goto("about:blank");
  await page.goBack();
  await settled(page);
  await page.waitForLoadState("networkidle");
  const againBytes = relay.received.length - allBytes;
  await page.context().close();
  relay.close();
  return { formBytes, allBytes, againBytes };
}
