import { mkdirSync } from "node:fs";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { findBrowser } from "./find-browser.ts";
import { ServerProcess } from "./process.ts";

export const LAPTOP = { viewport: { width: 1440, height: 810 } };
export const SMALL = { viewport: { width: 1100, height: 680 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A real server and a real Chromium. Pages open at http://table.test, an insecure context like a LAN's. */
export class Venue {
  /** Uncaught errors and breaches of the content policy, from every page. */
  readonly errors: string[] = [];
  readonly server: ServerProcess;
  readonly browser: Browser;
  readonly defaults: BrowserContextOptions;

  private constructor(server: ServerProcess, browser: Browser, defaults: BrowserContextOptions) {
    this.server = server;
    this.browser = browser;
    this.defaults = defaults;
  }

  static async open({ webgl = true, server = new ServerProcess() } = {}) {
    const args = [
      "--host-resolver-rules=MAP table.test 127.0.0.1",
      "--no-proxy-server",
      "--disable-quic",
      "--disable-gpu",
      webgl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis",
    ];
    const [, browser] = await Promise.all([server.start(), chromium.launch({ executablePath: findBrowser(), args })]);
    // With no GPU, drawing a style's animations is a third of a test's work. Tests that draw the map keep them.
    return new Venue(server, browser, webgl ? {} : { reducedMotion: "reduce" });
  }

  /** Opens a link in a browser of its own, with nothing remembered. */
  async visit(link: string, options: BrowserContextOptions = SMALL) {
    const context = await this.browser.newContext({ ...this.defaults, ...options });
    context.setDefaultTimeout(45_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.errors.push(message.text());
    });
    await page.goto(link.replace("127.0.0.1", "table.test"));
    return page;
  }

  /** Opens a GM's, a spectator's or a seat's own link, and waits for the table. */
  async enter(link: string, options?: BrowserContextOptions) {
    const page = await this.visit(link, options);
    await page.locator(".table").waitFor();
    return page;
  }

  /** Follows the players' link and gives a name. */
  async join(link: string, name: string, options?: BrowserContextOptions) {
    const page = await this.visit(link, options);
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Join the table" }).click();
    await page.locator(".table").waitFor();
    return page;
  }

  async close() {
    await this.browser.close();
    await this.server.stop();
  }
}

/** A button ignores clicks until its last command has been answered, so this waits for that. */
export const click = (button: Locator) => button.locator(':scope:not([aria-busy="true"])').click();

/** Clicks the first button of exactly that name. */
export const press = (within: Page | Locator, name: string | RegExp) =>
  click(within.getByRole("button", { name, exact: true }).first());

/** Saves a picture for a person to look at, when the tests are run with SCREENSHOTS=1. */
export async function screenshot(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync("test-results", { recursive: true });
  await page.screenshot({ path: `test-results/${name}.png` });
}

/** Keeps each text that an element shows from now on, for one that may come and go between two polls. */
export async function noteTexts(page: Page, selector: string) {
  const seen = await page.evaluateHandle((wanted) => {
    const texts = new Set<string | null>();
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(wanted)) texts.add(element.textContent);
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
    return texts;
  }, selector);
  return () => seen.evaluate((texts) => [...texts].join("\n"));
}

/** Two clicks at a control's place, as a hand makes them: the second goes to whatever is there by then. */
export async function doubleClick(control: Locator) {
  const page = control.page();
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox())!;
  const at = { x: x + width / 2, y: y + height / 2, button: "left" } as const;
  const devtools = await page.context().newCDPSession(page);
  const send = (type: "mousePressed" | "mouseReleased", clickCount: number) =>
    devtools.send("Input.dispatchMouseEvent", { type, clickCount, ...at });
  // The page's timers are held, or a busy machine would turn this into two separate clicks.
  const release = await page.evaluateHandle(() => {
    const { setTimeout: later } = window;
    const put: (() => void)[] = [];
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => later(ms < 250 ? run : () => put.push(run), ms),
    });
    return () => {
      Object.assign(window, { setTimeout: later });
      put.push = (run) => later(run);
      for (const run of put) run();
    };
  });
  await send("mousePressed", 1);
  await send("mouseReleased", 1);
  await page.waitForTimeout(120);
  await send("mousePressed", 2);
  await send("mouseReleased", 2);
  // The first click may have left the page.
  await release.evaluate((run) => run()).catch(() => undefined);
}

/** Opens a section of a drawer or a tab by its name, wherever it lies. */
export async function openSection(page: Page, label: string) {
  await page.locator(".rail").waitFor();
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog", { name: "Find" }).getByRole("combobox").fill(label);
  await page
    .getByRole("option", { name: new RegExp(`^Open ${label}`) })
    .first()
    .press("Enter");
}
