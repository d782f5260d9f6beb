// Installs Ossuary outside the checkout, from `npm pack` and from a git URL, and uses it there as a stranger would.
import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { ServerProcess, scratchFolder } from "../support/process.ts";

const ROOT = join(import.meta.dirname, "../..");
const BOT = `import { join, type Table } from "ossuary/client";
export async function greet(link: string): Promise<string> {
  const table: Table = await join(link);
  const result = await table.send({ type: "say", text: "Hello" });
  // @ts-expect-error: with its types missing, anything would pass.
  (() => table.send({ type: "say", text: 7 }));
  const name: string = table.view.table.the.name;
  table.leave();
  return result.ok ? name : result.reason;
}`;

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, timeout: 600_000 })).stdout.trim();

async function check(how: string, specifier: (folder: string) => Promise<string>, ...flags: string[]) {
  const folder = scratchFolder();
  const server = new ServerProcess({ args: ["--demo"] });
  try {
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    // As npm 12 has it by default.
    writeFileSync(join(folder, ".npmrc"), "allow-git=none\n");
    await run(
      folder,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      ...flags,
      await specifier(folder),
    );
    server.cli = join(folder, "node_modules/.bin/ossuary");
    await server.start();
    const page = await (await fetch(`${server.origin}/table`)).text();
    const script = await fetch(server.origin + /src="([^"]+\.js)"/.exec(page)?.[1]);
    if (!script.ok) throw new Error(`From ${how}, the page has no script`);

    writeFileSync(join(folder, "bot.ts"), BOT);
    const strictly = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
    await run(folder, process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), ...strictly, "bot.ts");
    const use = 'console.log(await (await import("./bot.js")).greet(process.argv[1]))';
    const said = await run(
      folder,
      process.execPath,
      "--input-type=module",
      "-e",
      use,
      /http\S+#\S+/.exec(server.output)![0],
    );
    if (said !== "The Drowned Crypt") throw new Error(`From ${how}, the bot got: ${said}`);
    console.log(`From ${how}: the demo runs, and ossuary/client imports with its types.`);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

await Promise.all([
  check("npm pack", async (folder) =>
    join(folder, await run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder)),
  ),
  // This installs what is committed.
  check(
    "a git URL",
    async () => `git+${pathToFileURL(ROOT)}#${await run(ROOT, "git", "rev-parse", "HEAD")}`,
    "--allow-git=all",
  ),
]);
