import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";
import { SUBJECTS } from "../../shared/game.ts";

/** Every import between source files, those of types included. */
const IMPORTS = ["shared", "server", "client"]
  .flatMap((top) => readdirSync(top, { recursive: true, encoding: "utf8" }).map((it) => `${top}/${it}`))
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((from) => {
    const { staticImports, staticExports } = parseSync(from, readFileSync(from, "utf8")).module;
    return [...staticImports, ...staticExports.flatMap(({ entries }) => entries)]
      .flatMap(({ moduleRequest }) => (moduleRequest?.value.startsWith(".") ? moduleRequest.value : []))
      .map((path) => ({ from, to: posix.join(posix.dirname(from), path) }));
  });

/** The two folders, or files, of one parent that an import runs between. */
function siblings({ from, to }: (typeof IMPORTS)[number]) {
  const [one, other] = [from.split("/"), to.split("/")];
  const depth = one.findIndex((part, index) => part !== other[index]) + 1;
  return [one, other].map((parts) => parts.slice(0, depth).join("/")) as [string, string];
}

test("no folder imports itself by way of others", () => {
  const edges = new Map<string, Map<string, string>>();
  for (const line of IMPORTS) {
    const [from, to] = siblings(line);
    edges.set(from, (edges.get(from) ?? new Map()).set(to, `${line.from} → ${line.to}`));
  }
  const circles: string[] = [];
  const done = new Set<string>();
  const visit = (path: string[]) => {
    const at = path.at(-1)!;
    for (const next of done.has(at) ? [] : (edges.get(at)?.keys() ?? [])) {
      const circle = [...path.slice(path.indexOf(next)), next];
      if (!path.includes(next)) visit([...path, next]);
      else if (circle.some((it) => !it.includes(".")))
        circles.push(
          circle
            .slice(1)
            .map((it, index) => edges.get(circle[index]!)!.get(it))
            .join("\n"),
        );
    }
    done.add(at);
  };
  for (const start of edges.keys()) visit([start]);
  expect(edges.size).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});

test("a subject imports only those that the game lists before it", () => {
  const order = Object.keys(SUBJECTS).map((name) => `shared/rules/${name}`);
  const upward = IMPORTS.filter((line) => {
    const [from, to] = siblings(line);
    return order.includes(from) && order.indexOf(to) > order.indexOf(from);
  });
  expect(upward).toEqual([]);
});
