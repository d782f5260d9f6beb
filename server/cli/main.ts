import { InvalidArgumentError, Option, program } from "commander";
import { PlainError } from "../problem.ts";

// Express and mutative choose their checked, slower builds unless they are told otherwise.
process.env.NODE_ENV ??= "production";

const upTo =
  (max: number) =>
  (text: string): number => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a number from 0 to ${max}.`);
  };

function pathPart(text: string): string {
  if (/^[\w-]{1,40}$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError("Give up to 40 letters, digits and dashes.");
}

function origin(text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/") {
    throw new InvalidArgumentError("Give an address with no path, like https://table.example.org.");
  }
  return url.origin;
}

const dataOption = (): Option =>
  new Option("--data <folder>", "where tables are kept").env("OSSUARY_DATA").default("data");

program.name("ossuary").description("A live online table for the Necromancer role-playing game");

// Each action loads its own code, so that none pays for another's start.
program
  .command("serve")
  .description("run the server")
  .addOption(
    new Option("--port <number>", "the port; 0 picks a free one").env("PORT").default(2567).argParser(upTo(65_535)),
  )
  .addOption(new Option("--host <address>", "0.0.0.0 lets your network in").env("OSSUARY_HOST").default("127.0.0.1"))
  .addOption(dataOption())
  .addOption(new Option("--public-url <url>", "where others reach it").env("OSSUARY_PUBLIC_URL").argParser(origin))
  .addOption(new Option("--share", "open it to the internet through cloudflared").conflicts("publicUrl"))
  .addOption(
    new Option("--trust-proxy <addresses>", "proxies whose X-Forwarded-For to believe, such as loopback")
      .env("OSSUARY_TRUST_PROXY")
      .argParser((text) => text.split(/[\s,]+/).filter(Boolean)),
  )
  .addOption(
    new Option("--per-address <sockets>", "the most sockets from one address; 0 for no limit")
      .env("OSSUARY_PER_ADDRESS")
      .default(5000)
      .argParser(upTo(1_000_000)),
  )
  .addOption(
    new Option("--max-store-mb <size>", "the most that the SQLite file may grow to; 0 for no limit")
      .env("OSSUARY_MAX_STORE_MB")
      .argParser(upTo(10_000_000)),
  )
  .addOption(
    new Option("--process-name <name>", "in a cluster: sockets come here by way of /process/<name>/")
      .env("OSSUARY_PROCESS_NAME")
      .argParser(pathPart),
  )
  .option("--demo", "open the demo table and print its links")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("backup")
  .description("copy every table to one file, even while the server runs")
  .argument("[file]", "a new file; named after the time if left out")
  .addOption(dataOption())
  .action(async (file: string | undefined, options) => (await import("./backup.ts")).backup(file, options));

program
  .command("restore")
  .description("put a backup's tables into a stopped server's store")
  .argument("<file>")
  .addOption(dataOption())
  .option("--replace", "erase the tables that are there now")
  .action(async (file: string, options) => (await import("./backup.ts")).restore(file, options));

program
  .command("check-map")
  .description("read a map as an import would, and print what is in it")
  .argument("<file>")
  .action(async (file: string) => (await import("../pictures/check-map.ts")).checkMap(file));

program
  .command("check-adventure")
  .description("read an adventure as an import would, and print its broken links and unreachable scenes")
  .argument("<file>")
  .action(async (file: string) => (await import("./check-adventure.ts")).checkAdventure(file));

program
  .command("verify")
  .description("check the dice record of a game session")
  .argument("<file>")
  .option("--commitment <hash>", "as the table showed it when the session began")
  .option("--seal <hash>", "as the table showed it when the session ended")
  .action(async (file: string, anchors) => (await import("./verify.ts")).verify(file, anchors));

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  process.exit(1);
});
