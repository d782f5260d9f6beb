// Writes the two source files that list every command and every collection, so that neither is registered by hand.
// prepare.js calls this before anything is installed, so it imports only Node.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const SHARED = fileURLToPath(new URL("../shared", import.meta.url));

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\w\.ts$/.test(file))
    .sort()
    .map((file) => [file.replaceAll(sep, "/"), readFileSync(join(folder, file), "utf8")]);

/** Leaves a file that is right already, since a needless write would restart every watcher. */
function write(file, lines) {
  const text = ["// Written by bin/lists.js. Do not edit.", ...lines, ""].join("\n");
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

export function listCommands(folder) {
  const homes = new Map();
  for (const [path, source] of sourcesIn(folder)) {
    for (const [, name] of source.matchAll(/^export const (\w+) = command\(/gm)) {
      if (homes.has(name)) throw new Error(`Two commands are called ${name}: in ${homes.get(name)} and ${path}.`);
      homes.set(name, path);
    }
  }
  write(join(folder, "commands.ts"), [
    ...[...homes].map(([name, path]) => `import { ${name} } from "./${path}";`),
    "export const COMMANDS = {",
    ...[...homes.keys()].map((name) => `  ${name},`),
    "};",
  ]);
}

/**
 * A command copies and compares a game dozens of times, and V8 reads a field that is spelt out many times faster than
 * one that is spread or named by a variable. The compiler refuses the result if a collection was missed.
 */
function listCollections() {
  const names = sourcesIn(SHARED).flatMap(([, source]) => source.match(/\w+(?=: (?:many|one)\()/g) ?? []);
  write(join(SHARED, "engine", "copy.ts"), [
    'import type { Collection, Records } from "./game.ts";',
    "/** A shallow copy of a game or a view. Every copy has one hidden class and one order of keys. */",
    "export function copyOf<T extends Records>(from: T): T {",
    `  const copy: Records = { ${names.map((name) => `${name}: from.${name}`).join(", ")} };`,
    "  return copy as T;",
    "}",
    "/** The collections that are not the very same object in both. */",
    "export function differingCollections(one: Records, other: Records): Collection[] {",
    "  const names: Collection[] = [];",
    "  const add = (name: Collection): number => names.push(name);",
    ...names.map((name) => `  if (one.${name} !== other.${name}) add("${name}");`),
    "  return names;",
    "}",
  ]);
}

export function writeLists() {
  listCommands(join(SHARED, "rules"));
  listCollections();
}
