import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export function findBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROMIUM ?? "", ...onPath, ...INSTALLED, chromium.executablePath()].find((it) => existsSync(it));
}

/** Vitest runs this before the browser tests. */
export function setup() {
  const installers = ["node node_modules/playwright-core/cli.js install --no-shell chromium"];
  if (process.getuid?.() === 0) installers.unshift("apt-get update -qq && apt-get install -y -qq chromium");
  for (const command of installers) {
    if (!findBrowser()) spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], timeout: 400_000 });
  }
  if (findBrowser()) return;
  throw new Error(
    "The browser tests need Chromium, and could not install it. Install Chrome or Chromium (on Debian: apt install chromium), or set CHROMIUM to its path.",
  );
}
