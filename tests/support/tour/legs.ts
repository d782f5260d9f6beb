import { hauntingFor } from "../../../shared/rules/hauntings/offers.ts";
import { openSection, press, type Venue } from "../browser.ts";
import { painted } from "../maps.ts";
import { passUntil } from "../orders.ts";
import { HOST_KEY } from "../process.ts";
import { Guide, type Look } from "./guide.ts";

async function founding(guide: Guide) {
  const { links, gm } = await guide.table("blank");
  const page = await guide.open(new URL(links.player).origin);
  await guide.stop(page, "front page", ".entry-layout");
  await page.getByLabel("Host key").fill(HOST_KEY);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Your tables" }).waitFor();
  await guide.stop(page, "the host's tables");
  await page.getByLabel("Your link").fill(links.player);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your name").fill("Mira");
  await guide.stop(page, "joining");
  await page.keyboard.press("Enter");
  await guide.stop(page, "choosing", ".necromancer-chooser");
  await guide.dialog(page, "making", "Make my own Necromancer", ["Heart", "The rest"]);
  await press(page, "Play Isaut");
  await (await guide.seat(links.player, "Tom")).send({ type: "takeReadyMade", key: "odo" });

  const desk = await guide.open(links.gm);
  await guide.stop(desk, "a new table", ".hud-prompts .panel");
  await guide.dialog(desk, "founding", "Found the cult", [/Paris, 1349/, "Ghouls"]);
  await guide.stop(page, "the vote", '[aria-label="The cult\'s vote"]');
  await guide.dialog(page, "bonds", "Choose an Ally and a secret Rival");
  await gm.send({ type: "editTable", locked: true });
  await page.goto(links.player.replace("127.0.0.1", "table.test"));
  await page.getByLabel("Your name").fill("Jon");
  await page.keyboard.press("Enter");
  await guide.stop(page, "knocking", ".entry-layout [role=status]");
  await guide.stop(desk, "a knock", '[aria-label="Jon knocks"]');
}

async function player(guide: Guide) {
  const { links, gm, scene } = await guide.table();
  const page = await guide.open((await guide.seat(links.player, "Mira")).link);
  await press(page, "Play Mahaut");
  await page.getByRole("region", { name: "Actions" }).waitFor();
  await guide.sections(page, "player");
  await guide.dialog(page, "finding", "Find");
  await page.keyboard.press("?");
  await guide.dialog(page, "help", null);
  await page.getByRole("tab", { name: "Sheet" }).click();
  await guide.dialog(page, "a secret", "Show a secret");
  await guide.dialog(page, "editing the sheet", /^Edit/);
  await guide.dialog(page, "Ally and Rival", "Edit Ally and Rival");
  await guide.dialog(page, "spells", /^Cast/, [/^Summon/, /^Enchant/, /^Invent/]);
  await guide.dialog(page, "alchemy", "Work Alchemy");
  await gm.send({ type: "setRule", path: ["will", "enabled"], value: true });
  await guide.dialog(page, "rituals", "Choose a ritual");
  await page.getByRole("tab", { name: "Cult" }).click();
  await guide.dialog(page, "a sacrifice", "Make a sacrifice");
  await gm.send({ type: "askForPlans" });
  await guide.dialog(page, "the week", "Plan the week");
  await gm.send({ type: "askForPlans", asking: false });
  await gm.send({ type: "correctSheet", creature: gm.idOf("Mahaut"), depravity: 7 });
  await guide.stop(page, "a mark", '[aria-label="A mark"]');
  await gm.send({
    type: "setChoice",
    scene,
    question: "Which door?",
    options: [{ label: "Left" }, { label: "Right" }],
  });
  const choice = Object.values(gm.table.view.choices).find(({ question }) => question === "Which door?")!.id;
  await gm.send({ type: "offerChoice", choice });
  await guide.stop(page, "a choice", ".choice");
  await press(page, "Left");
  await page.locator(".choice").waitFor({ state: "detached" });
  await gm.send({ type: "startHaunting", haunting: hauntingFor(gm.table.view, 1)!.id });
  await guide.stop(page, "a haunting", '[aria-label="Haunting"]');
  await gm.send({ type: "unleashJailers" });
  await gm.send({ type: "grantLastStand", rounds: 3 });
  await guide.stop(page, "a last stand", ".stand-banner");
  await press(page, "3 rounds left");
  await guide.stop(page, "the Jailers' next moves", ".stand-card");
  await press(page, /^Pause/);
  await guide.stop(page, "pause", ".paused");
}

async function fight(guide: Guide) {
  const { links, gm, scene } = await guide.table();
  const page = await guide.open((await guide.seat(links.player, "Mira")).link);
  await press(page, "Play Mahaut");
  await page.getByRole("region", { name: "Actions" }).waitFor();
  const creature = gm.idOf("Mahaut");
  await gm.send({ type: "startFight", scene, creatures: [creature, gm.idOf("Monarch"), gm.idOf("Feral 1")] });
  await guide.stop(page, "initiative", ".rolls-prompt");
  await press(page, /^Roll initiative/);
  await page.locator(".combat-waiting").getByText("Round 1").waitFor();
  await passUntil(gm.table, scene, ({ id }) => id === creature);
  await page.getByRole("heading", { name: "Your turn" }).waitFor();
  await guide.stop(page, "your turn");
  for (const [key, name] of Object.entries({ 1: "targets", w: "walking", i: "influence", x: "more" })) {
    await page.keyboard.press(key);
    await guide.stop(page, name, ".combat-card");
    await page.keyboard.press("Escape");
  }
  await press(page, /^Mahaut, /);
  await guide.stop(page, "a creature's menu");
  await page.keyboard.press("Escape");
  // At +12 every throw is a Triumph but double ones, so it is called until one waits for a choice.
  do {
    await gm.send({
      type: "callRoll",
      creatures: [creature],
      task: "bar the door",
      stakes: "more get in",
      modifier: 12,
    });
    await guide.stop(page, "a called roll", ".rolls-prompt .rolls-odds");
    await gm.send({ type: "throwCalledRoll", roll: Object.keys(gm.table.view.rolls)[0]! });
  } while (Object.keys(gm.table.view.rolls).length === 0);
  await guide.stop(page, "a Triumph", ".rolls-prompt:has(.rolls-options)");
}

async function gm(guide: Guide) {
  const { links } = await guide.table();
  const page = await guide.open(links.gm);
  await press(page, "Start the fight");
  await page.getByRole("list", { name: "Initiative" }).waitFor();
  await openSection(page, "Audience");
  for (const name of ["Poll", "OBS", "Replays"]) {
    await press(page, name);
    await guide.stop(page, `GM Watch ${name}`, ".drawer");
  }
  await press(page, "On air");
  await press(page, "Table");
  await press(page, /^Feral 1, /);
  await guide.stop(page, "GM a creature's menu", ".table-layer");
  await page.keyboard.press("Escape");
  await guide.sections(page, "GM");
}

async function preparing(guide: Guide) {
  const { links, gm: bot } = await guide.table();
  const page = await guide.open(links.gm);
  await openSection(page, "Settings");
  await guide.dialog(page, "the ruleset", /ruleset/i);
  await openSection(page, "Invite");
  await guide.dialog(page, "a question", "Replace the players' link");
  await page.getByRole("tab", { name: "Sheet" }).click();
  await guide.dialog(page, "overruling", "Edit numbers and player");
  await openSection(page, "Bestiary");
  await guide.dialog(page, "a new kind", /your own/i);
  await press(page, "Scenes");
  await guide.dialog(page, "a new scene", /New scene/i);

  const picture = painted(600, 400, (x, y) => (x % 40 === 7 || y % 40 === 13 ? [20, 20, 20] : [150, 140, 120]));
  const bytes = [...(await picture.png().toBuffer())];
  const drop = () =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], "plan.png", { type: "image/png" }));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    }, bytes);
  await drop();
  await guide.dialog(page, "a picture", null, ["A map"]);
  await drop();
  await press(page, "A handout");
  await guide.stop(page, "handing out", "dialog[open]");
  await press(page.getByRole("dialog"), /Hand it over|Keep it/);
  await press(page.locator(".drawer"), /^Plan/);
  await guide.dialog(page, "a handout", null);
  await bot.send({ type: "endSession" });
  await bot.send({ type: "startSession" });
  await guide.dialog(page, "the recap", null);
}

async function watching(guide: Guide) {
  const { links, gm: bot, scene } = await guide.table();
  await bot.send({ type: "startFight", scene, creatures: ["Odo", "Talker", "Isaut"].map(bot.idOf), initiative: "set" });
  await bot.send({ type: "attack", creature: bot.idOf("Odo"), target: bot.idOf("Talker"), auto: true });
  const page = await guide.open(links.spectator);
  await bot.send({ type: "openPoll", question: "Whom does the Monarch hunt?", options: ["Isaut", "Odo"] });
  await guide.stop(page, "a poll", ".poll");
  await press(page, "Put aside");
  await page.locator(".poll").waitFor({ state: "hidden" });
  await guide.stop(page, "a prompt that waits", ".hud-queue button");
  await openSection(page, "Audience");
  await press(page, "Replay");
  await guide.stop(page, "a replay", ".replay");
  await press(page, "Back to live");
  await bot.send({ type: "setBroadcast", curtain: true });
  await guide.stop(page, "the curtain", ".interval");
  await bot.send({ type: "setBroadcast", curtain: false });
  await page.locator(".interval").waitFor({ state: "detached" });
  await guide.sections(page, "spectator");
  const overlay = await guide.open(links.gm.replace(/#.*/, `?overlay=hud#${bot.table.desk.invites!.tokens.overlay}`));
  await guide.stop(overlay, "the overlay", ".overlay .caption");
}

async function ending(guide: Guide) {
  const { links, gm: bot } = await guide.table();
  const page = await guide.open(links.gm);
  await page.locator(".table").waitFor();
  await bot.send({ type: "unleashJailers" });
  await page.locator(".doom-curtain:focus").waitFor();
  const seen = new Set<string>();
  for (;;) {
    const { phase, step } = bot.table.view.veil.the;
    if (!seen.has(phase)) await guide.stop(page, `the Jailers ${phase}`, `.doom-curtain[data-phase="${phase}"]`);
    if (phase === "epilogue") return;
    seen.add(phase);
    await bot.send({ type: "advanceJailers", step });
  }
}

const LEGS = { founding, player, fight, gm, preparing, watching, ending };
export const LEG_NAMES = Object.keys(LEGS) as (keyof typeof LEGS)[];

/** Between them, the legs stop at every screen and dialog that the page has. */
export async function walk(leg: keyof typeof LEGS, venue: Venue, look: Look) {
  const guide = new Guide(venue, look);
  await LEGS[leg](guide).finally(() => guide.end());
}
