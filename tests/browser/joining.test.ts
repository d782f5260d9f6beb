import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { LAPTOP, PHONE, press, Venue } from "../support/browser.ts";
import { eventually, saidTo, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { HOST_KEY } from "../support/process.ts";
import { Relay } from "../support/relay.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(() => venue.close());

const alertOf = (page: Page) => expect.poll(() => page.getByRole("alert").first().textContent());

async function enterText(page: Page, label: string, text: string) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

async function shownLink(page: Page, name: string) {
  await press(page, `Show ${name} and its QR code`);
  return page.getByRole("textbox", { name }).inputValue();
}

test("the front page turns away a wrong key and half a link, makes a table, and remembers the seat", async () => {
  const { links } = await venue.server.createTable("blank");
  const page = await venue.visit(new URL(links.gm).origin, LAPTOP);
  await enterText(page, "Host key", "not the key");
  await alertOf(page).toMatch(/host key/i);
  await enterText(page, "Your link", links.player.split("#")[0]!);
  await alertOf(page).toContain("That link is not whole");

  await enterText(page, "Host key", HOST_KEY);
  await enterText(page, "Name of a new table", "<i>Rats</i> & ruin");
  await expect.poll(() => page.title()).toBe("<i>Rats</i> & ruin · Ossuary");
  expect(new URL(page.url()).hash).toBe("");

  await page.goto(new URL(page.url()).origin);
  await page.getByRole("link", { name: "<i>Rats</i> & ruin GM" }).click();
  await page.getByRole("button", { name: "Invite" }).first().waitFor();
});

test("a player knocks, keeps the seat through a reload and a change of device, and loses it with the link", async () => {
  const { links } = await venue.server.createTable();
  const gm = await sit(links.gm);
  const seats = () => Object.values(gm.view.seats).filter(({ role }) => role === "player");
  await must(gm, { type: "editTable", locked: true });

  const phone = await venue.visit(links.player, PHONE);
  await enterText(phone, "Your name", "Mira");
  await phone.getByRole("status").getByText(/GM/).waitFor();
  await eventually(seats).toMatchObject([{ name: "Mira", knocking: true }]);
  expect(await phone.locator(".table").count()).toBe(0);
  const seat = seats()[0]!.id;
  await must(gm, { type: "admitSeat", seat });
  await phone.getByRole("button", { name: "Play Odo" }).tap();

  const bar = (page: Page) => page.getByRole("region", { name: "Actions" }).getByRole("heading", { name: "Odo" });
  await bar(phone).waitFor();
  await phone.reload();
  await bar(phone).waitFor();
  await phone.goto(links.player.replace("127.0.0.1", "table.test"));
  await press(phone, "Go on as Mira");
  await phone.getByRole("tab", { name: "Sheet" }).tap();
  // A phone shows one panel at a time.
  await phone.getByRole("button", { name: "Tools" }).tap();
  await phone.getByRole("button", { name: "Dice", exact: true }).tap();
  await phone.getByRole("tabpanel").waitFor({ state: "hidden" });
  await phone.getByRole("tab", { name: "Sheet" }).tap();
  await phone.getByRole("region", { name: "Dice" }).waitFor({ state: "detached" });
  await phone.getByRole("button", { name: "Tools" }).tap();
  await phone.getByRole("button", { name: "Table", exact: true }).tap();
  await phone.getByRole("button", { name: "Settings" }).tap();
  const laptop = await venue.enter(await shownLink(phone, "your own link"));
  await bar(laptop).waitFor();
  expect(seats()).toHaveLength(1);

  await must(gm, { type: "replaceLink", holder: seat });
  for (const page of [phone, laptop]) await alertOf(page).toMatch(/link.*GM/);
  await expect.poll(() => laptop.evaluate("JSON.stringify(localStorage)")).not.toContain("Mira");
  await laptop.getByRole("link", { name: "Go to the front page" }).click();
  await laptop.getByRole("heading", { name: "Playing?" }).waitFor();

  await must(gm, { type: "replaceLink", holder: "invite" });
  await laptop.goto(links.player.replace("127.0.0.1", "table.test"));
  await alertOf(laptop).toMatch(/link.*GM/);
  await laptop.goto(links.player.replace("127.0.0.1", "table.test").replace(/#.*/, "#torn"));
  await alertOf(laptop).toContain("This link is not whole");
});

test("S1 a pause and a left-out theme name nobody, a whisper reaches one seat, and markup stays text", async () => {
  const { links } = await venue.server.createTable();
  const gm = await sit(links.gm);
  const jon = await sit(links.player, "<b>Jon</b>");
  const page = await venue.join(links.player, "Mira");
  const log = page.getByRole("log");

  await press(page, /^Pause/);
  const card = page.getByRole("region", { name: "Play is paused" });
  await card.getByLabel("A theme to leave out").fill("<u>spiders</u>");
  await page.keyboard.press("Enter");
  await card.getByText("<u>spiders</u>").waitFor();
  await eventually(() => jon.view.care.the).toMatchObject({ paused: true, themes: ["<u>spiders</u>"] });
  await press(page, "We are ready to go on");
  const pauses = () => gm.heard.filter(({ kind }) => kind === "paused");
  await eventually(pauses).toHaveLength(2);
  expect(JSON.stringify(pauses())).not.toContain("Mira");

  await page.getByLabel("Speak to").selectOption("Whisper to <b>Jon</b>");
  await enterText(page, "Say something", "Trust nobody");
  await eventually(() => saidTo(jon)).toEqual(["Trust nobody"]);
  const markup = '<img src="x" onerror="document.title=1">';
  await must(jon, { type: "say", text: markup });
  await log.getByText(markup).waitFor();
  await eventually(() => saidTo(gm)).toEqual([markup]);
  expect(await log.textContent()).toContain("whispers to <b>Jon</b>");
  expect(await log.locator("img").count()).toBe(0);
});

test("a phone whose link died while it was locked rejoins on waking, without waiting for the heartbeat", async () => {
  const { links } = await venue.server.createTable();
  const gm = await sit(links.gm);
  const relay = await Relay.to(venue.server.port);
  onTestFinished(() => relay.close());
  const page = await venue.join(relay.via(links.player), "Mira", PHONE);
  await page.getByRole("tab", { name: "Chronicle" }).tap();
  await page.getByRole("log").getByText("Mira takes a seat").waitFor();

  // With its timers gone the page has no heartbeat, so only waking can find the link dead.
  await page.evaluate("for (let id = setTimeout(() => {}); id > 0; id--) clearInterval(id)");
  relay.silence();
  await must(gm, { type: "say", text: "While you slept" });
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await page.getByRole("log").getByText("While you slept").waitFor();
  await enterText(page, "Say something", "Back again");
  await eventually(() => saidTo(gm)).toEqual(["While you slept", "Back again"]);
});
