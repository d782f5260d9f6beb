import { chromium } from "playwright-core";
import { build, type Rolldown } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { BACKDROPS } from "../../shared/rules/scenes/records.ts";
import { findBrowser } from "../support/find-browser.ts";
import type * as Tapes from "../support/tapes.ts";

declare const tapes: typeof Tapes;

const decibels = (a: number, b: number) => 20 * Math.log10(a / b);
const mean = (levels: number[]) => levels.reduce((sum, it) => sum + it) / levels.length;

test("ambience neither clips nor jumps, tightens in a fight and falls silent at an omen, and no sting clips", async () => {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const lib = { entry: "tests/support/tapes.ts", name: "tapes", formats: ["iife" as const] };
  const [bundle] = (await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle!.output[0].code });

  const calms: number[] = [];
  for (const place of BACKDROPS) {
    const { peak, levels } = await page.evaluate((it) => tapes.evening(it), place);
    const during = (from: number, to: number) => mean(levels.slice(from * 2, to * 2));
    const calm = during(3, 8);
    calms.push(calm);
    expect.soft(peak, place).toBeLessThan(0.4);
    expect.soft(calm, place).toBeGreaterThan(0.01);
    expect.soft(decibels(during(11, 14), calm), `${place} in a fight`).toBeGreaterThan(1);
    expect.soft(decibels(during(11, 14), calm), `${place} in a fight`).toBeLessThan(6);
    expect.soft(decibels(during(19, 23), calm), `${place} at an omen`).toBeLessThan(-30);
    expect.soft(decibels(during(28, 30), calm), `${place} afterwards`).toBeGreaterThan(-3);
    expect.soft(during(35, 36), `${place} once stopped`).toBeLessThan(0.0005);
    const steps = levels.map((level, index) => Math.abs(level - (levels[index - 1] ?? 0)));
    expect
      .soft(Math.max(...steps) / Math.max(...levels), `${place}'s largest step in half a second`)
      .toBeLessThan(0.45);
  }
  expect(decibels(Math.max(...calms), Math.min(...calms)), "from one place to the next").toBeLessThan(4);

  for (const [name, peak] of await page.evaluate(() => tapes.stings())) {
    expect.soft(peak, name).toBeGreaterThan(0.2);
    expect.soft(peak, name).toBeLessThan(1);
  }
});
