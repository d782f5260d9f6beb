import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const withoutBrackets = (text: string): string =>
  /\([^()]*\)/.test(text) ? withoutBrackets(text.replace(/\([^()]*\)/g, "")) : text;

// One such rule makes Chromium restyle all of the page whenever any element comes or goes.
test("no style picks elements of any kind from under a :has()", () => {
  const sheets = readdirSync("client", { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".css"));
  const selectors = sheets
    .flatMap(
      (it) =>
        readFileSync(`client/${it}`, "utf8")
          .replace(/\/\*.*?\*\//gs, "")
          .match(/[^{};]+(?=\{)/g) ?? [],
    )
    .flatMap((list) => withoutBrackets(list).split(","))
    .filter((selector) => selector.includes(":has"));
  expect(selectors.length).toBeGreaterThan(0);
  expect(selectors.filter((it) => /:has.*\s(\*|:(?!is)[\w-]+)$/s.test(it.trim()))).toEqual([]);
});
