import { expect, onTestFinished, test } from "vitest";
import type { Order } from "../../client/net/library.ts";
import { press, Venue } from "../support/browser.ts";
import { named, ownLink, sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const RATE = 16_000;
/** Each sound gets this many seconds of the tape to itself. */
const SLOT = 10;

/** The page plays onto a tape in place of the speakers, at full volume and with the same noise every time. */
const tapeOf = (slots: number) => `{
  localStorage.setItem("ossuary.volume", "100");
  localStorage.setItem("ossuary.ambience", "off");
  Object.assign(window, { slot: 0, seed: 1, voices: [] });
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, ${slots * SLOT * RATE}, ${RATE}); window.tape = this; }
    get currentTime() { voices.push(slot); return slot * ${SLOT} + 0.5; }
    async resume() {}
  };
}`;

/** For each slot: the loudest sample, for how many seconds it can be heard, and how often it crosses zero in one. */
const MEASURE = `tape.startRendering().then((buffer) => Array.from({ length: buffer.duration / ${SLOT} }, (_, slot) => {
  const samples = buffer.getChannelData(0).subarray(slot * ${SLOT * RATE}, (slot + 1) * ${SLOT * RATE});
  const peak = samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
  const isHeard = (it) => Math.abs(it) > peak / 20;
  const heard = samples.subarray(samples.findIndex(isHeard), samples.findLastIndex(isHeard));
  const seconds = heard.length / ${RATE};
  return { peak, seconds, pitch: heard.filter((it, index) => it > 0 && heard[index - 1] <= 0).length / seconds };
}))`;

test("dice, blows, doors, a turn and the Veil each have a sound of their own, neither silent nor clipped", async () => {
  const venue = await Venue.open({ webgl: false });
  onTestFinished(() => venue.close());
  const { links } = await venue.server.createTable();
  const [gm, mira] = await Promise.all([sit(links.gm), sit(links.player, "Mira")]);
  const scene = gm.view.spotlight.the.scene!;
  const page = await venue.enter(ownLink(mira));
  const [isaut, feral, odo] = [/Isaut/, /Feral 2/, /Odo/].map((name) => named(gm, name).id);
  const door = Object.values(mira.view.portals).find(({ kind, open, locked }) => kind === "door" && !open && !locked)!;
  const causes: Record<string, () => Order> = {
    dice: () => ({ type: "rollFree", count: 5, sides: 6 }),
    blow: () => ({ type: "hurtCreatures", creatures: [feral!], damage: 1 }),
    death: () => ({ type: "hurtCreatures", creatures: [feral!], damage: 9 }),
    door: () => ({ type: "useDoor", creature: odo!, portal: door.id, action: "open" }),
    fight: () => ({ type: "startFight", scene, creatures: [odo!, isaut!, named(gm, /Monarch/).id], initiative: "set" }),
    turn: () => ({ type: "endTurn", scene, turn: gm.view.turns[scene]!.key }),
    veil: () => ({ type: "unleashJailers" }),
  };
  const names = Object.keys(causes);
  await page.addInitScript(tapeOf(names.length));
  await page.reload();
  await press(page, "Play Isaut");
  await page.getByRole("region", { name: "Actions" }).waitFor();
  for (const [slot, name] of names.entries()) {
    await page.evaluate(`slot = ${slot}; seed = 1`);
    await must(gm, causes[name]!());
    await expect.poll(() => page.evaluate("voices"), { message: name }).toContain(slot);
  }

  const sounds = await page.evaluate<{ peak: number; seconds: number; pitch: number }[]>(MEASURE);
  const ratio = (a: number, b: number) => Math.max(a / b, b / a);
  for (const [index, { peak, seconds, pitch }] of sounds.entries()) {
    expect.soft(peak, names[index]).toBeGreaterThan(0.1);
    expect.soft(peak, names[index]).toBeLessThan(1);
    for (const [other, it] of sounds.slice(0, index).entries()) {
      const apart = Math.max(ratio(seconds, it.seconds), ratio(pitch, it.pitch));
      expect.soft(apart, `${names[index]} and ${names[other]}`).toBeGreaterThan(1.3);
    }
  }
  expect(venue.errors).toEqual([]);
});
