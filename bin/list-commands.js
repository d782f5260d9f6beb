// Lists every command of the rules in one file, so that a new command need not be registered anywhere.
// prepare.js calls this before anything is installed, so it imports only Node.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const RULES = fileURLToPath(new URL("../shared/rules", import.meta.url));

/** Writes `commands.ts` in the folder, unless it is right already: a needless write would restart every watcher. */
export function listCommands(folder = RULES) {
  const homes = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (!/\w\.ts$/.test(file)) continue;
    const path = file.replaceAll(sep, "/");
    for (const [, name] of readFileSync(join(folder, file), "utf8").matchAll(/^export const (\w+) = command\(/gm)) {
      if (homes.has(name)) throw new Error(`Two commands are called ${name}: in ${homes.get(name)} and ${path}.`);
      homes.set(name, path);
    }
  }
  const text = [
    "// Written by bin/list-commands.js. Do not edit.",
    ...[...homes].map(([name, path]) => `import { ${name} } from "./${path}";`),
    "\nexport const COMMANDS = {",
    ...[...homes.keys()].map((name) => `  ${name},`),
    "};\n",
  ].join("\n");
  const list = join(folder, "commands.ts");
  if (!existsSync(list) || readFileSync(list, "utf8") !== text) writeFileSync(list, text);
}
