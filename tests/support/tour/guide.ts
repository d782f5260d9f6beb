import type { Page } from "playwright-core";
import { join, type Order, type Table } from "../../../client/net/library.ts";
import { linkTo } from "../../../shared/protocol/links.ts";
import { LAPTOP, press, type Venue } from "../browser.ts";
import { must } from "../orders.ts";

/** Called at each stop. `part` selects what is new on the screen. */
export type Look = (page: Page, screen: string, part: string) => Promise<void>;

// Nothing is then half faded in when it is looked at.
const STILL = { ...LAPTOP, reducedMotion: "reduce" } as const;

/** Leads one leg of the tour: it has a table of its own, with a GM who needs no browser. */
export class Guide {
  readonly venue: Venue;
  readonly #look: Look;
  readonly #pages: Page[] = [];
  readonly #seats: Table[] = [];

  constructor(venue: Venue, look: Look) {
    this.venue = venue;
    this.#look = look;
  }

  async table(template = "demo") {
    const { links } = await this.venue.server.createTable(template);
    const gm = await this.seat(links.gm);
    return { links, gm, scene: gm.table.view.spotlight.the.scene! };
  }

  async seat(link: string, name?: string) {
    const table = await join(link, { name });
    this.#seats.push(table);
    return {
      table,
      link: linkTo(table.origin, table.token),
      idOf: (part: string) => Object.values(table.view.creatures).find((it) => it.name.includes(part))!.id,
      send: (order: Order) => must(table, order),
    };
  }

  async open(link: string) {
    const page = await this.venue.visit(link, STILL);
    this.#pages.push(page);
    return page;
  }

  async stop(page: Page, screen: string, part = "html") {
    await page.locator(part).first().waitFor({ state: "attached" });
    await this.#look(page, screen, part);
  }

  /** Opens a dialog, unless one is open by itself, stops at it and at each of the named pages, and shuts it. */
  async dialog(page: Page, screen: string, opener: string | RegExp | null, pages: readonly (string | RegExp)[] = []) {
    if (opener) await press(page, opener);
    await this.stop(page, screen, "dialog[open]");
    for (const [index, name] of pages.entries()) {
      await press(page.getByRole("dialog"), name);
      await this.stop(page, `${screen} ${index + 2}`, "dialog[open]");
    }
    await page.keyboard.press("Escape");
    await page.locator("dialog[open]").waitFor({ state: "detached" });
  }

  /** Stops at the page, and at each tab and drawer that it has. */
  async sections(page: Page, role: string) {
    await page.locator(".table").waitFor();
    await this.stop(page, role);
    // The drawers come first, since on a phone an open tab covers them.
    for (const opener of await page.locator(".rail [data-drawer]").all()) {
      await opener.click();
      await this.#parts(page, `${role} ${await opener.textContent()}`, ".drawer");
    }
    await press(page.locator(".drawer"), "Close");
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await this.#parts(page, `${role} ${await tab.textContent()}`, ".side");
    }
  }

  async #parts(page: Page, screen: string, place: string) {
    await this.stop(page, screen, place);
    const others = page.locator(`${place} .sections [aria-current="false"]`);
    for (const name of await others.allTextContents()) {
      await press(page.locator(`${place} .sections`), name);
      await this.stop(page, `${screen}: ${name}`, place);
    }
  }

  async end() {
    for (const seat of this.#seats) seat.leave();
    for (const page of this.#pages) await page.context().close();
  }
}
