import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import type { Order } from "../../client/net/library.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { hauntingFor } from "../../shared/rules/hauntings/offers.ts";
import { click, noteTexts, PHONE, press, screenshot, Venue } from "../support/browser.ts";
import { eventually, named, sit } from "../support/hall.ts";
import { must, pass, passUntil } from "../support/orders.ts";

const STILL = { reducedMotion: "reduce" } as const;
const WIDE = { viewport: { width: 1280, height: 720 }, ...STILL };
const PANELS = ".combat-order, .combat-waiting, .stand-banner, .hud-prompt > [data-shown], .combat-bar, .side-tabs";

/** The pairs of panels that lie over each other, and any that is off the screen. */
const overlapsOn = (page: Page) =>
  page.locator(PANELS).evaluateAll((all) => {
    const boxes = all.map((it) => [it.className, it.getBoundingClientRect()] as const);
    return boxes.flatMap(([name, a], index) => [
      ...(a.right > innerWidth + 1 || a.bottom > innerHeight + 1 ? [name] : []),
      ...boxes
        .slice(index + 1)
        .filter(([, b]) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)
        .map(([other]) => `${name} / ${other}`),
    ]);
  });

test("J1 J3 J4 J5 J6 J7 a haunting, then a last stand with a grip, a rescue, a betrayal and an escape, through a kill -9", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable("stand");
  const bot = await sit(links.gm);
  const creatures = Object.values(bot.view.creatures).flatMap(({ id, scene }) => (scene ? id : []));
  await must(bot, { type: "createScene", name: "The chapel", backdrop: "chapel" });
  const scene = Object.values(bot.view.scenes).find(({ name }) => name === "The chapel")!.id;
  await must(bot, { type: "sendToScene", scene, creatures, cut: true });
  const [odo, isaut] = [named(bot, /Odo/).id, named(bot, /Isaut/).id];
  const [gm, mira, tom, watcher] = await Promise.all([
    venue.enter(links.gm, WIDE),
    venue.join(links.player, "Mira", { ...PHONE, ...STILL, viewport: { width: 375, height: 553 } }),
    venue.join(links.player, "Tom", { ...PHONE, ...STILL }),
    venue.enter(links.spectator, WIDE),
  ]);
  const pages = Object.entries({ gm, mira, tom, watcher });
  onTestFinished(async ({ task }) => {
    for (const [who, page] of task.result?.state === "fail" ? pages : []) await screenshot(page, `stand-failed-${who}`);
  });
  const heard = (text: string) => gm.getByText(text).first().waitFor({ state: "attached" });
  async function beat(name: string) {
    for (const [who, page] of pages) {
      await page.mouse.move(0, 0);
      await screenshot(page, `stand-${name}-${who}`);
      expect.soft(await overlapsOn(page), `${name}, for ${who}`).toEqual([]);
    }
  }
  /** Loads the next roll of a creature. Double ones fail whatever is added, so those are undone and thrown again. */
  async function surely(creature: CreatureId, deed: () => Promise<unknown>, isDone: () => unknown) {
    await must(bot, { type: "setModifier", creature, value: 12 });
    for (;;) {
      const step = bot.desk.undo!.seq;
      await deed();
      await eventually(() => bot.desk.undo?.seq).not.toBe(step);
      if (isDone()) return;
      await must(bot, { type: "undo", step: bot.desk.undo!.seq });
    }
  }
  const strike = (): Order => ({ type: "jailerStrikes", creature: actingIn(bot.view, scene)[0]!.id });
  await press(mira, "Play Odo");
  await press(tom, "Play Isaut");

  await must(bot, { type: "startHaunting", haunting: hauntingFor(bot.view, 1)!.id });
  const haunt = () => Object.values(bot.view.haunts)[0]!;
  while (haunt().phase === "telling")
    await bot.send({ type: "advanceHaunting", haunt: haunt().id, step: haunt().step });
  for (const roll of Object.keys(bot.view.rolls)) await must(bot, { type: "throwCalledRoll", roll });
  for (const roll of Object.keys(bot.view.rolls)) await must(bot, { type: "settleRoll", roll });
  await mira.locator("[data-shown] .choice-answers").waitFor();
  await beat("haunting");
  for (const page of [mira, tom]) await click(page.locator("[data-shown] .choice-answers button").first());
  await eventually(() =>
    Object.values(bot.view.openChoices).filter(({ chooser }) => chooser === odo || chooser === isaut),
  ).toEqual([]);
  await must(bot, { type: "endHaunting", haunt: haunt().id });

  await press(mira, "Face the Jailers");
  await eventually(() => bot.view.veil.the.phase).not.toBe("whole");
  await must(bot, { type: "paceJailers", running: false });
  await press(gm, "Grant a last stand of 4 rounds");
  await eventually(() => bot.view.veil.the.phase).toBe("stand");
  await must(bot, { type: "paceJailers", running: false });
  await pass(bot, scene);
  for (const [, page] of pages) await page.locator(".stand-banner").waitFor();
  for (const [, page] of pages) await page.keyboard.press("Escape");
  await press(gm, "Ask the audience whom the Turnkey hunts next");
  await watcher.getByText("Whom does the Turnkey hunt next?").first().waitFor({ state: "attached" });
  await press(gm.locator(".choice-answers"), "Odo");
  await watcher.getByRole("button", { name: /^The Turnkey, acting, will darken Odo/ }).waitFor();
  const turnkey = named(bot, /Turnkey/).id;
  await press(gm, /^Seize/);
  await eventually(() => actingIn(bot.view, scene)[0]?.id).not.toBe(turnkey);
  for (let left = 3; left > 0; left--) await must(bot, strike());
  await press(mira, /^Plead/);
  await passUntil(bot, scene, ({ id }) => id === odo);
  await mira.getByRole("heading", { name: "Your turn" }).waitFor();
  await beat("opening");
  expect((await mira.locator(".stand-banner").boundingBox())?.height).toBeLessThan(50);

  async function gripOdo() {
    await passUntil(bot, scene, ({ id }) => id === turnkey);
    await surely(
      turnkey,
      () => must(bot, strike()),
      () => bot.view.jailers[turnkey]?.grip,
    );
    await passUntil(bot, scene, ({ id }) => id === isaut);
  }
  await gripOdo();
  await heard("has hold of Odo");
  await venue.server.kill();
  await venue.server.start();
  await must(bot, { type: "say", text: "We are back." });
  await press(tom, /^Rescue/);
  await beat("grip");
  const rescue = async () => {
    if ((await tom.locator(".stand-card").count()) === 0) await press(tom, /^Rescue/);
    await press(tom.locator(".stand-card"), /^Odo/);
  };
  await surely(isaut, rescue, () => !bot.view.jailers[turnkey]?.grip);
  await heard("prises the long fingers off Odo");

  await gripOdo();
  await must(bot, { type: "correctSheet", creature: odo, knowledge: 15 });
  await must(bot, { type: "setModifier", creature: odo, value: -12 });
  await press(tom, /^Take/);
  await press(tom.locator(".stand-card"), /^Odo/);
  await heard("robs Odo of 15 Knowledge");
  await press(tom, /^Throw/);
  await beat("betrayal");
  await press(tom.locator(".stand-card"), /^Odo/);
  const briefs = await noteTexts(watcher, ".stand-news");
  await press(mira, "Whisper…");
  await mira.getByLabel("What they hear").fill("I am keeping your place.");
  await press(mira, "Hinder: −2");
  await beat("whisper");
  await press(mira, "Whisper to Isaut");
  await expect.poll(briefs).toContain("I am keeping your place.");

  await press(tom, "Transcend escape now");
  await eventually(() => bot.view.fates[isaut]?.fate).toBe("transcended");
  await beat("escape");
  while (bot.view.veil.the.phase !== "epilogue")
    await must(bot, { type: "advanceJailers", step: bot.view.veil.the.step });
  await watcher.locator('.doom-curtain[data-phase="epilogue"]').waitFor({ state: "attached" });
  const deeds = Object.values(bot.view.deeds).map(({ by, kind, other }) => [by, kind, other]);
  for (const kind of ["saved", "took", "threw"]) expect(deeds).toContainEqual([isaut, kind, odo]);
  expect(venue.errors).toEqual([]);
}, 180_000);
