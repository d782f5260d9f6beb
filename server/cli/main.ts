import { InvalidArgumentError, Option, program } from "commander";
import { PlainError } from "../problem.ts";

function portNumber(text: string): number {
  if (!/^\s*\d+\s*$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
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
    new Option("--port <number>", "the port; 0 picks a free one").env("PORT").default(2567).argParser(portNumber),
  )
  .addOption(new Option("--host <address>", "0.0.0.0 lets your network in").env("OSSUARY_HOST").default("127.0.0.1"))
  .addOption(dataOption())
  .addOption(new Option("--public-url <url>", "where others reach it").env("OSSUARY_PUBLIC_URL").argParser(origin))
  .option("--demo", "open the demo table and print its links")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("check-map")
  .description("read a map as an import would, and print what is in it")
  .argument("<file>")
  .action(async (file: string) => (await import("../pictures/check-map.ts")).checkMap(file));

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
