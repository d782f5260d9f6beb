import type { Locator, Page } from "playwright-core";
import sharp from "sharp";
import { placeOf, settled } from "../board.ts";
import { openSection, press, type Venue } from "../browser.ts";
import { pass, passUntil } from "../orders.ts";
import { HOST_KEY } from "../process.ts";
import { Guide } from "./guide.ts";

/** The demo's fight, some blows in, on the turn of `acting`. */
async function fight(guide: Guide, acting: string) {
  const { links, gm, scene } = await guide.table();
  const turnOf = (name: string) => passUntil(gm.table, scene, ({ id }) => id === gm.idOf(name));
  const order = ["Feral 3", "Aubin", "Talker", "Isaut", "Odo", "Feral 1", "Monarch", "Mahaut", "Feral 2", "Feral 4"];
  await gm.send({ type: "say", as: gm.idOf("Monarch"), text: "Seven nights, Pontiff, and our table bare." });
  await gm.send({ type: "startFight", scene, creatures: order.map(gm.idOf), initiative: "set" });
  for (const [name, target] of Object.entries({ "Feral 3": "Odo", Aubin: "Feral 3", Talker: "Aubin" })) {
    await turnOf(name);
    await gm.send({ type: "setModifier", creature: gm.idOf(name), value: 2 });
    await gm.send({ type: "attack", creature: gm.idOf(name), target: gm.idOf(target), auto: true });
  }
  await pass(gm.table, scene);
  await turnOf(acting);
  return { links, gm };
}

/** The GM's page at the ready evening, on the scene of that name. */
async function evening(guide: Guide, name: string) {
  const response = await fetch(`${guide.venue.server.origin}/api/tables`, {
    method: "POST",
    headers: { authorization: `Bearer ${HOST_KEY}` },
    body: JSON.stringify({ name: "No Burials This Week", adventure: "no-burials" }),
  });
  const { links } = (await response.json()) as { links: { gm: string } };
  const gm = await guide.seat(links.gm);
  const scene = Object.values(gm.table.view.scenes).find((it) => it.name === name)!.id;
  if (scene !== gm.table.view.spotlight.the.scene) await gm.send({ type: "sendToScene", scene, cut: true });
  return guide.open(links.gm);
}

/** For each page of the manual, sets up what its picture shows. */
const PICTURES = {
  async playing(guide) {
    const { links, gm } = await fight(guide, "Isaut");
    const player = await guide.seat(links.player, "Mira");
    await player.send({ type: "takeReadyMade", key: "isaut" });
    const page = await guide.open(player.link);
    const foe = await placeOf(page, gm.table.view.creatures[gm.idOf("Feral 2")]!);
    await page.mouse.move(foe.x, foe.y);
    await page.locator(".hint").waitFor();
    await settled(page);
    return page;
  },
  async running(guide) {
    const { links } = await guide.table();
    for (const [name, key] of Object.entries({ Mira: "isaut", Tom: "odo" }))
      await (await guide.seat(links.player, name)).send({ type: "takeReadyMade", key });
    const page = await guide.open(links.gm);
    await openSection(page, "Invite");
    await settled(page);
    return page;
  },
  async fights(guide) {
    const page = await guide.open((await fight(guide, "Feral 1")).links.gm);
    await openSection(page, "Bestiary");
    await settled(page);
    return page;
  },
  async maps(guide) {
    const { links, gm } = await guide.table();
    const source = { from: "generated", kind: "crypt", size: "small", seed: "manual" } as const;
    await gm.send({ type: "layMap", source, pack: true, scene: gm.table.view.spotlight.the.scene! });
    const page = await guide.open(links.gm);
    await openSection(page, "Build");
    await press(page, "Show the whole map");
    await settled(page);
    return page;
  },
  async preparing(guide) {
    const page = await evening(guide, "The hop fair");
    await openSection(page, "Page");
    return page;
  },
  async adventures(guide) {
    const page = await evening(guide, "Under St. Osyth's");
    await openSection(page, "Scenes");
    await press(page, "Save as an adventure");
    await page.getByLabel("Title").fill("No Burials This Week");
    await page.getByText("Nothing is amiss").waitFor();
    return page.locator("dialog[open]");
  },
  async campaign(guide) {
    const page = await evening(guide, "Under St. Osyth's");
    await page.getByRole("tab", { name: "Cult" }).click();
    await openSection(page, "Leads");
    return page;
  },
  async watching(guide) {
    const { links, gm } = await fight(guide, "Odo");
    await gm.send({ type: "openPoll", question: "Whom does the Monarch hunt?", options: ["Isaut", "Odo"] });
    const page = await guide.open(links.spectator);
    await page.locator(".poll").waitFor();
    await settled(page);
    return page;
  },
  async rules(guide) {
    const page = await evening(guide, "Under St. Osyth's");
    await openSection(page, "Settings");
    await press(page, /ruleset/i);
    await page.getByRole("button", { name: "Save to a file" }).waitFor();
    return page.locator("dialog[open]");
  },
  async hosting(guide) {
    await guide.table();
    const page = await guide.open(guide.venue.server.origin);
    await page.getByLabel("Host key").fill(HOST_KEY);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Your tables" }).waitFor();
    return page;
  },
} satisfies Record<string, (guide: Guide) => Promise<Page | Locator>>;

export const PICTURE_NAMES = Object.keys(PICTURES) as (keyof typeof PICTURES)[];

/** Takes one of the pictures in docs/images. */
export async function takePicture(name: keyof typeof PICTURES, venue: Venue) {
  const guide = new Guide(venue, async () => {});
  try {
    const shown = await PICTURES[name](guide);
    const page = "page" in shown ? shown.page() : shown;
    await page.waitForLoadState("networkidle");
    await page.evaluate("document.fonts.ready.then(() => 0)");
    await sharp(await shown.screenshot())
      .webp({ quality: 82 })
      .toFile(`docs/images/${name}.webp`);
  } finally {
    await guide.end();
  }
}
