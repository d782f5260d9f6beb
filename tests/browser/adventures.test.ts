import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { openSection, PHONE, press, screenshot, Venue } from "../support/browser.ts";
import { eventually, sit, started } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { HOST_KEY } from "../support/process.ts";

const WIDE = { viewport: { width: 1280, height: 720 } };
const venue = await Venue.open({ webgl: false });
afterAll(() => venue.close());

async function chooseAdventure(page: Page, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, /^From a file/)]);
  await chooser.setFiles(path);
}

test("a GM builds two scenes and saves them, and another server's GM imports, plays and puts them back", async () => {
  const [{ links }, other] = await Promise.all([venue.server.createTable("blank"), started()]);
  const [author, bot] = await Promise.all([venue.enter(links.gm, WIDE), sit(links.gm)]);
  author.setDefaultTimeout(15_000);
  const hall = bot.view.spotlight.the.scene!;
  await openSection(author, "Scenes");
  await press(author, "+ New scene");
  await author.getByRole("dialog").getByLabel("Name").fill("The eel cellar");
  await press(author, "A blank map");
  await eventually(() => Object.keys(bot.view.scenes).length).toBe(2);
  const cellar = Object.values(bot.view.scenes).find(({ id }) => id !== hall)!.id;
  await must(bot, { type: "editScene", scene: hall, name: "The ferry stairs" });
  await must(bot, { type: "placeCreatures", kind: "feral", scene: cellar, at: { x: 30, y: 22 } });

  await openSection(author, "Scenes");
  await press(author, "Save as an adventure");
  await press(author, "Begin in The ferry stairs");
  await author.getByText("“The eel cellar” cannot be reached").waitFor();
  await author.getByLabel("Title").fill("Low Water");
  await screenshot(author, "adventure-save");
  await author.keyboard.press("Escape");
  const options = [{ label: "Go down", effects: [{ kind: "send" as const, scene: cellar }] }, { label: "Wait" }];
  await must(bot, { type: "setChoice", scene: hall, question: "Down the hatch?", options });
  await screenshot(author, "adventure-scenes");
  await press(author, "Save as an adventure");
  await author.getByText("2 scenes, as prepared. Nothing is amiss.").waitFor();
  const [download] = await Promise.all([author.waitForEvent("download"), press(author, "Save the file")]);
  expect(download.suggestedFilename()).toBe("Low Water.adventure");
  const file = await download.path();

  const there = (await other.createTable("blank")).links;
  const [gm, second, mira] = await Promise.all([venue.enter(there.gm, WIDE), sit(there.gm), sit(there.player, "Mira")]);
  gm.setDefaultTimeout(15_000);
  await must(mira, { type: "takeReadyMade", key: "mahaut" });
  await openSection(gm, "Scenes");
  await press(gm, "Import an adventure");
  await gm.getByRole("button", { name: /^From a file/ }).waitFor();
  await screenshot(gm, "adventure-import");
  await chooseAdventure(gm, file);
  await gm.getByText("Low Water is here, with 2 scenes.").first().waitFor();
  const sceneOfMira = () => Object.values(mira.view.scenes)[0]?.name;
  expect(sceneOfMira()).toBe("The gathering");
  await press(gm, /^Bring everyone/);
  await eventually(sceneOfMira).toBe("The ferry stairs");
  await must(second, { type: "offerChoice", choice: Object.keys(second.view.choices)[0]! });
  await eventually(() => Object.keys(mira.view.openChoices).length).toBe(1);
  await must(mira, { type: "choose", choice: Object.keys(mira.view.openChoices)[0]!, option: 0 });
  await eventually(sceneOfMira).toBe("The eel cellar");
  const feral = () => Object.values(mira.view.creatures).find(({ kind }) => kind === "feral");
  await must(second, { type: "hurtCreatures", creatures: [feral()!.id], damage: 99 });
  await eventually(() => feral()?.state).toBe("dead");
  await openSection(gm, "Scenes");
  await gm.locator(".scenes-card > button", { hasText: "The eel cellar" }).click();
  await gm.getByText("Rename, export, put back, delete").click();
  await press(gm, "Put back as prepared");
  await eventually(() => feral()?.state).toBe("up");
  await screenshot(gm, "adventure-put-back");

  const host = await venue.visit(other.origin, PHONE);
  await host.getByLabel("Host key").fill(HOST_KEY);
  await host.keyboard.press("Enter");
  await press(host, "Start an adventure…");
  await host.getByRole("button", { name: /^From a file/ }).waitFor();
  await screenshot(host, "adventure-start");
  await chooseAdventure(host, file);
  await expect.poll(() => host.title(), { timeout: 30_000 }).toContain("Low Water");
  expect(venue.errors).toEqual([]);
});
