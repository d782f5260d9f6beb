import { expect, onTestFinished, test } from "vitest";
import { join } from "../../client/net/library.ts";
import { openLeads } from "../../shared/rules/hunts/leads.ts";
import { tokenOf } from "../../shared/rules/people/people.ts";
import { openSection, PHONE, press, screenshot, Venue } from "../support/browser.ts";

const SCREEN = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" } as const;

test("H1 H2 a GM shows a lead, opens its place, sends the party and brings the captive home, typing nothing", async () => {
  const venue = await Venue.open({ webgl: Boolean(process.env.WITH_MAP) });
  const { links } = await venue.server.createTable("blank");
  const scout = await join(links.gm);
  onTestFinished(() => Promise.all([scout.leave(), venue.close()]).then());
  await scout.send({
    type: "describeCult",
    locus: "Cairo",
    lair: "Tunnels",
    start: { year: 1951, month: 10, day: 15 },
  });
  const [gm, mira] = await Promise.all([venue.enter(links.gm, SCREEN), venue.join(links.player, "Mira", PHONE)]);
  for (const page of [gm, mira]) page.setDefaultTimeout(20_000);
  await mira.getByRole("button", { name: "Play Nazli" }).waitFor();
  await screenshot(mira, "people-chooser");
  await press(mira, "Play Nazli");
  await expect.poll(() => Object.keys(scout.view.profiles)).toHaveLength(1);
  await scout.send({ type: "foundCult" });
  const home = scout.view.spotlight.the.scene;

  await openSection(gm, "Leads");
  const [lead, other] = openLeads(scout.view).map((it) => scout.view.people[it.person]!);
  const card = gm.getByRole("region", { name: "This week's leads" }).getByRole("article", { name: lead!.name });
  await press(card, "Show");
  await openSection(mira, "Cult");
  await mira.getByRole("article", { name: lead!.name }).scrollIntoViewIfNeeded();
  expect(await mira.content()).not.toContain(other!.name);
  await screenshot(gm, "people-leads");
  await screenshot(mira, "people-lead-phone");

  await press(card, /^Open the (street|house)$/);
  await gm.getByText("Everyone is in place.").waitFor({ state: "attached" });
  await screenshot(gm, "people-place");
  await press(gm, "Send the party");
  const token = () => tokenOf(scout.view, lead!.id)!;
  await expect.poll(() => scout.view.spotlight.the.scene).not.toBe(home);
  await gm.getByRole("button", { name: /^Back to/ }).waitFor();
  await screenshot(gm, "people-hunt");
  await scout.send({ type: "editCreatures", creatures: [token().id], fields: { state: "unconscious" } });
  await press(gm, /^Back to/);
  await expect.poll(token).toMatchObject({ scene: home, bound: true, name: lead!.name });

  await openSection(gm, "Notes");
  await press(gm, "A stranger");
  const row = gm.getByRole("region", { name: "People" }).getByRole("article", { name: lead!.name });
  await row.getByRole("button").first().click();
  await row.getByText("Captive").waitFor();
  await openSection(gm, "Setting");
  await gm.getByRole("combobox", { name: "List" }).selectOption({ label: "News" });
  await press(gm, "Add one");
  await expect.poll(() => scout.view.lore.the?.events?.[0]?.text).toContain("Something happens");
  await screenshot(gm, "people-lists");
  expect(venue.errors).toEqual([]);
});
