import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = (ending: string) =>
  readdirSync("client", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ name, text: readFileSync(`client/${name}`, "utf8") }));

test("no style asks what the page's frame holds, which would restyle it at every click: a Flag says so", () => {
  const frame = /(:root|\bhtml|\bbody|\.table|\.hud)(:not\()?:has\(/;
  expect(sources(".css").flatMap(({ name, text }) => (frame.test(text) ? name : []))).toEqual([]);
});
