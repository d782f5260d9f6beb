import { afterAll, beforeAll, expect, test } from "vitest";
import { press, Venue } from "../support/browser.ts";
import { HOST_KEY } from "../support/process.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterAll(() => venue.close());

test("G1 the host plays the demo alone from the front page, takes over as its GM, and hands it back", async () => {
  const page = await venue.visit(venue.server.origin);
  await page.getByLabel("Host key").fill(HOST_KEY);
  await press(page, "Unlock");
  const made = page.waitForResponse((it) => it.request().method() === "POST");
  await press(page, /^Play the demo/);
  expect((await made).status()).toBe(201);
  await page.getByLabel("Your name").fill("Ann");
  await press(page, "Join the table");
  await press(page, "Play Odo");
  const story = page.getByRole("region", { name: "The story" });
  await press(story.filter({ hasText: "Plague Stair" }), "Go on");
  await press(story.filter({ hasText: "The Monarch" }), "Go on");
  await page.getByRole("button", { name: "Roll initiative for Odo" }).waitFor();

  const headers = { authorization: `Bearer ${HOST_KEY}` };
  const ask = async (path: string) => (await fetch(`${venue.server.origin}/api/tables${path}`, { headers })).json();
  const { links } = await ask(`/${(await ask("")).tables[0].id}`);
  expect(Object.keys(links)).toEqual(["player", "spectator"]);

  const host = await page.context().newPage();
  await host.goto(new URL(page.url()).origin);
  await press(host, "Open The Drowned Crypt");
  await press(host, "Be the GM…");
  await press(host, "Be the GM");
  await page.getByText("A GM has taken over.").first().waitFor({ state: "attached" });
  await host
    .getByRole("tab", { name: "Table" })
    .or(host.getByRole("button", { name: "Table", exact: true }))
    .first()
    .click();
  await press(host, "Settings");
  await press(host, "Let the table run itself");
  await host.getByRole("button", { name: "Take over as the GM" }).waitFor();
  expect(venue.errors).toEqual([]);
});
