import { afterAll, beforeAll, expect, onTestFailed, onTestFinished, test } from "vitest";
import { placeOf } from "../support/board.ts";
import { screenshot, Venue } from "../support/browser.ts";
import { eventually, named, ownLink, sit } from "../support/hall.ts";
import { must, passUntil } from "../support/orders.ts";
import { Relay } from "../support/relay.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open();
});
afterAll(() => venue.close());

/** The page's long timers never fire, so however slow the machine, it does not give up on a link that is held. */
const PATIENT = `for (const name of ["setTimeout", "setInterval"]) {
  const real = window[name];
  window[name] = (run, ms) => real(run, ms >= 2000 ? 1e9 : ms);
}`;

test("your token walks and your dice tumble while the server's answer is held, and both end as the server says", async () => {
  const { links } = await venue.server.createTable("demo");
  const [gm, mira, relay] = await Promise.all([sit(links.gm), sit(links.player, "Mira"), Relay.to(venue.server.port)]);
  onTestFinished(() => relay.close());
  const [scene, odo, feral] = [gm.view.spotlight.the.scene!, named(gm, /Odo/), named(gm, /Feral 2/)];
  const east = (cells: number) => ({ x: odo.x + cells, y: odo.y });
  const page = await venue.visit("about:blank", { viewport: { width: 820, height: 520 } });
  await page.addInitScript(PATIENT);
  await page.goto(relay.via(ownLink(mira)));
  await page.getByRole("button", { name: "Play Odo" }).click();
  await page.getByRole("region", { name: "Actions" }).waitFor();
  onTestFailed(() => screenshot(page, "foresight"));
  const canvas = page.locator(".board canvas");
  const standsAt = (cells: number) =>
    eventually(() => canvas.getAttribute("data-own")).toBe(`${odo.x + cells} ${odo.y}`);
  const dice = () => eventually(() => canvas.getAttribute("data-dice"));
  const clickOn = async (cells: number) => {
    const { x, y } = await placeOf(page, east(cells));
    await page.mouse.click(x, y);
  };

  // Quick steps each start where the last one ends.
  await page.keyboard.press("w");
  await page.getByRole("button", { name: "Step west" }).waitFor();
  await standsAt(0);
  relay.stall();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await standsAt(-2);
  expect(await page.getByText(`Column ${odo.x + 1},`).count()).toBe(1);
  relay.resume();
  await page.getByText(`Column ${odo.x - 1},`).waitFor({ state: "attached" });
  await page.keyboard.press("w");

  await page.getByRole("button", { name: "Step west" }).waitFor({ state: "detached" });

  // A hidden trap halts the walk, and the token comes back to it.
  const triggers = [{ when: "enter" as const, effects: [{ kind: "harm" as const, amount: 1 }] }];
  await must(gm, {
    type: "setZone",
    scene,
    name: "Snare",
    hidden: true,
    cells: [-1, 0, 1].map((y) => ({ x: odo.x - 1, y: odo.y + y })),
    triggers,
  });
  relay.stall();
  await clickOn(1);
  await standsAt(1);
  relay.resume();
  await standsAt(-1);

  const snare = Object.values(gm.view.zones).find(({ name }) => name === "Snare")!;
  await must(gm, { type: "removeZone", zone: snare.id });
  const moves = [
    { creature: odo.id, to: east(-3) },
    { creature: feral.id, to: east(0) },
  ];
  await must(gm, { type: "moveCreatures", moves });
  await must(gm, { type: "startFight", scene, creatures: [odo.id, feral.id], initiative: "roll" });
  await passUntil(gm, scene, ({ id }) => id === odo.id);
  await page.getByRole("heading", { name: "Your turn" }).waitFor();
  const screen = () => page.locator(".hud").ariaSnapshot();
  const approach = async () => {
    await clickOn(0);
    await dice().toBe("waiting");
    await eventually(() => canvas.getAttribute("data-own")).toMatch(new RegExp(`^${odo.x - 1} \\d+$`));
  };

  // Play is paused before the attack gets there, so the dice are taken away.
  await standsAt(-3);
  relay.stall();
  await must(gm, { type: "setPaused", paused: true });
  await approach();
  relay.resume();
  await dice().toBe("");
  await standsAt(-3);
  await must(gm, { type: "setPaused", paused: false });
  await eventually(() => page.getByText("Play goes on").count()).toBeGreaterThan(0);

  const before = await screen();
  relay.stall();
  await approach();
  await eventually(() => gm.heard.some(({ kind }) => kind === "actionRoll")).toBe(true);
  expect(await screen()).toBe(before);
  await screenshot(page, "foresight");
  relay.resume();
  const faces = gm.heard.find(({ kind }) => kind === "actionRoll")!.dice!.map(({ face }) => face);
  await dice().toMatch(new RegExp(`^${faces.join(" ")}`));
  await eventually(screen).not.toBe(before);
  expect(venue.errors).toEqual([]);
});
