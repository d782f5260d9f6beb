import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { Venue } from "../support/browser.ts";
import { LEG_NAMES, walk } from "../support/tour/legs.ts";

let venue: Venue;
beforeAll(async () => {
  venue = await Venue.open({ webgl: false });
});
afterEach(() => expect(venue.errors).toEqual([]));
afterAll(() => venue.close());

/** Has axe look at a part of the page. The content policy bars script tags, so it goes in by `evaluate`. */
async function check(page: Page, screen: string, part: string) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { faults, passed } = await page.evaluate<{ faults: string[]; passed: number }>(`axe
    .run(${JSON.stringify(part)}, { resultTypes: ["violations"], preload: false })
    .then(({ violations, passes }) => ({
      passed: passes.length,
      faults: violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(" "))),
    }))`);
  expect(passed, screen).toBeGreaterThan(0);
  expect.soft(faults, screen).toEqual([]);
}

test.for(LEG_NAMES)("axe finds nothing serious on any screen or dialog: %s", (leg) => walk(leg, venue, check));
