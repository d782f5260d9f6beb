import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { DAY } from "../../shared/rules/time/calendar.ts";
import { doubleClick, openSection, press, Venue } from "../support/browser.ts";
import { eventually, sit } from "../support/hall.ts";
import { caughtUp, must } from "../support/orders.ts";
import { HOST_KEY } from "../support/process.ts";
import { Relay } from "../support/relay.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(async () => {
  for (const context of venue.browser.contexts()) await context.close();
  expect(venue.errors).toEqual([]);
});
afterAll(() => venue.close());

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).first();

async function demo() {
  const { links } = await venue.server.createTable("demo");
  const bot = await sit(links.gm);
  const relay = await Relay.to(venue.server.port);
  onTestFinished(() => relay.close());
  const gm = await venue.enter(relay.via(links.gm));
  const scene = bot.view.spotlight.the.scene!;
  const idOf = (name: string) => Object.values(bot.view.creatures).find((it) => it.name.includes(name))!.id;
  /** Once a line from the page has arrived, so has all that the page sent before it. */
  async function flush() {
    const text = `Line ${bot.heard.length}`;
    await gm.getByRole("tab", { name: "Chronicle" }).click();
    await gm.getByLabel("Say something").fill(text);
    await gm.keyboard.press("Enter");
    await gm.getByRole("log").getByText(text).waitFor();
    await gm.getByLabel("Say something").blur();
    await caughtUp(bot);
  }
  const fight = (...names: string[]) =>
    must(bot, { type: "startFight", scene, creatures: names.map(idOf), initiative: "set" });
  return { links, bot, gm, relay, idOf, flush, fight, acting: () => actingIn(bot.view, scene)[0]?.name };
}

test("a double click gives one result, whatever takes the button's place", async () => {
  const { links, bot, gm, flush, fight, acting } = await demo();
  await doubleClick(button(gm, "End session 1"));
  await openSection(gm, "Time");
  const before = bot.view.clock.the.seconds;
  await doubleClick(button(gm, "A day"));
  await press(gm, "Scenes");
  await doubleClick(button(gm, "+ New scene"));
  const scenes = Object.keys(bot.view.scenes).length;
  await doubleClick(button(gm, "cemetery"));
  await flush();
  expect(bot.view.gameSession.the).toMatchObject({ number: 1, open: false });
  expect(bot.view.clock.the.seconds - before).toBe(DAY);
  expect(Object.keys(bot.view.scenes)).toHaveLength(scenes + 1);

  await press(gm, "Back to live");
  await gm.keyboard.press("Escape");
  await fight("Feral 1", "Feral 2", "Feral 3", "Odo");
  await doubleClick(button(gm, "End turn"));
  await flush();
  expect(acting()).toBe("Feral 2");

  const host = await venue.visit(new URL(links.gm).origin);
  await host.getByLabel("Host key").fill(HOST_KEY);
  await host.keyboard.press("Enter");
  await host.getByLabel("Name of a new table").fill("Once");
  await doubleClick(button(host, "New demo"));
  await host.locator(".table").waitFor();
  await host.goto(new URL(host.url()).origin);
  await button(host, "Open Once").waitFor();
  expect(await host.getByRole("button", { name: "Open Once" }).count()).toBe(1);
});

test("in an outage Save pressed twice writes one note, and a stepper counts each press", async () => {
  const { bot, gm, relay, idOf, flush, fight } = await demo();
  await fight("Monarch", "Odo");
  const endurance = () => bot.view.creatures[idOf("Monarch")]!.endurance;
  const full = endurance();
  await gm.getByRole("tab", { name: "Notes" }).click();
  await press(gm, "Write a note");
  await gm.getByLabel("Title").fill("Once");
  relay.isShut = true;
  relay.cut();
  for (const _ of [1, 2]) await button(gm, "Save").click();
  await gm.getByLabel("Title").press("Enter");
  await press(gm, /Monarch, acting/);
  await button(gm, "Lower Endurance").click({ clickCount: 3 });
  relay.isShut = false;
  await flush();
  expect(Object.values(bot.view.privateNotes).map(({ title }) => title)).toEqual(["Once"]);
  expect(endurance()).toBe(full - 3);
});

test("what cannot be undone asks first, and names whom it touches", async () => {
  const { links, bot, gm, idOf, flush } = await demo();
  await Promise.all([sit(links.player, "Jon"), sit(links.player, "Mira")]);
  const seated = () => Object.values(bot.view.seats).map(({ name }) => name);
  await openSection(gm, "Invite");
  await doubleClick(button(gm, "Remove Jon"));
  await press(gm.getByRole("dialog", { name: "Remove Jon from the table?" }), "Cancel");
  await press(gm, "Replace the GM's link");
  await press(gm.getByRole("dialog", { name: "Replace your own link?" }), "Cancel");
  await flush();
  expect(seated()).toContain("Jon");
  await press(gm, "Remove Jon");
  await doubleClick(gm.getByRole("dialog").getByRole("button", { name: "Remove Jon" }));
  await flush();
  expect(seated().sort()).toEqual(["GM", "Mira"]);

  await must(bot, {
    type: "correctSheet",
    creature: idOf("Odo"),
    depravity: bot.view.ruleset.the.thresholds.short.ghoul,
  });
  await openSection(gm, "Jailers and Law");
  await press(gm, "Ruleset");
  await press(gm, "Short");
  await press(gm.getByRole("dialog", { name: /End the story of .*Odo/ }), "Change the rules");
  await eventually(() => bot.view.fates[idOf("Odo")]?.fate).toBe("ghoul");
});

test("no key acts under the Jailer event, and Space does not repeat a clicked button", async () => {
  const { bot, gm } = await demo();
  await must(bot, { type: "unleashJailers" });
  await press(gm, "Let them in");
  await press(gm, /^Hunt /);
  await button(gm, /^Seize /).waitFor();
  await press(gm.locator(".doom-bar"), /^Undo/);
  await button(gm, /^Hunt /).waitFor();
  await gm.keyboard.press("f");
  await gm.keyboard.press(" ");
  await button(gm, /^Seize /).waitFor();
  await caughtUp(bot);
  expect(bot.view.turns).toEqual({});
});

test("keys work by their place on Russian and AZERTY keyboards, and a held key acts once", async () => {
  const { gm, flush, fight, acting } = await demo();
  const devtools = await gm.context().newCDPSession(gm);
  const type = (key: string, code: string, more = {}) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, ...more });
  await fight("Feral 1", "Feral 2", "Feral 3", "Odo");
  await button(gm, "End turn").waitFor();
  await type("у", "KeyE");
  await gm.getByRole("heading", { name: "Feral 2", exact: true }).waitFor();
  await type("у", "KeyE", { autoRepeat: true });
  // Dvorak has a full stop there, and E elsewhere.
  await type(".", "KeyE");
  await flush();
  expect(acting()).toBe("Feral 2");
  await type("я", "KeyZ", { modifiers: 2 });
  await gm.getByRole("heading", { name: "Feral 1", exact: true }).waitFor();
  await type("&", "Digit1");
  await gm.getByRole("toolbar", { name: "Targets" }).waitFor();
});

test("typed text is kept until it is sent or discarded", async () => {
  const { bot, gm } = await demo();
  const textIn = (label: string) => expect.poll(() => gm.getByLabel(label, { exact: true }).inputValue());
  const CRIME = "What the next crime was";
  async function reload() {
    await gm.reload();
    await gm.getByRole("tab", { name: "Notes" }).click();
    await openSection(gm, "Jailers and Law");
  }
  await reload();
  await press(gm, "Write a note");
  await gm.getByLabel("Title").fill("Half a th");
  await gm.getByLabel(CRIME).fill("Arson");
  await openSection(gm, "Bestiary");
  await press(gm, "Your own");
  await gm.getByLabel("Name", { exact: true }).fill("Bone hound");
  await gm.getByLabel("Weapon", { exact: true }).pressSequentially("s");
  await textIn("Weapon").toMatch(/^(sBite|Bites)$/);
  await gm.mouse.click(3, 3);
  await gm.getByRole("dialog").waitFor({ state: "detached" });

  await reload();
  await textIn("Title").toBe("Half a th");
  await textIn(CRIME).toBe("Arson");
  await press(gm, "Record a crime");
  await textIn(CRIME).toBe("");
  await press(gm, "Cancel");
  await reload();
  await button(gm, "Write a note").waitFor();
  await textIn(CRIME).toBe("");
  await openSection(gm, "Bestiary");
  await press(gm, "Your own");
  await textIn("Name").toBe("Bone hound");
  await press(gm, "Discard");

  await must(bot, { type: "callEpilogue" });
  const words = gm.getByLabel(/Odo.* last words/);
  await words.fill("I was so cl");
  await words.blur();
  await gm.reload();
  await expect.poll(() => words.inputValue()).toBe("I was so cl");
  await words.press("Enter");
  await gm.locator("blockquote", { hasText: "I was so cl" }).waitFor();
});

test("saving a shared note that its author has made private meanwhile publishes nothing", async () => {
  const { links, bot, gm } = await demo();
  const jon = await sit(links.player, "Jon");
  const note = { type: "writeNote", title: "Plot", text: "Poison Odo" } as const;
  await must(jon, { ...note, shared: true, over: null });
  await gm.getByRole("tab", { name: "Notes" }).click();
  await press(gm.getByRole("article", { name: "Plot" }), "Edit");
  const { id, revision } = Object.values(jon.view.sharedNotes)[0]!;
  await must(jon, { ...note, shared: false, over: { note: id, revision } });
  await gm.getByText("burnt or made private").waitFor();
  await gm.getByLabel("Title").press("Enter");
  await eventually(() => Object.keys(bot.view.privateNotes)).toHaveLength(1);
  expect(bot.view.sharedNotes).toEqual({});
});
