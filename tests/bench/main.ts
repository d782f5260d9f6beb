import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { Argument, program } from "commander";
import { chartOf, rounded } from "./rig/chart.ts";
import type { Figures } from "./rig/measure.ts";

const PARTS = [
  "peers",
  "crowd",
  "history",
  "commands",
  "scale",
  "scope",
  "lair",
  "pack",
  "scenes",
  "tenfold",
  "page",
  "replay",
];

program
  .addArgument(
    new Argument("[parts...]", "what to measure; all but soak, scope-packs and page-memory by default").choices([
      ...PARTS,
      "soak",
      "scope-packs",
      "page-memory",
    ]),
  )
  .option("--quick", "only a short comparison with boardgame.io and default Colyseus")
  .option("--json", "end with the figures as one line of JSON")
  .option("--chart <file>", "draw the comparison as SVG")
  .parse();
const { quick = false, json, chart } = program.opts();
const parts = program.args.length > 0 ? program.args : quick ? ["peers"] : PARTS;

async function comparison(): Promise<Figures> {
  const { results, ratios } = await (await import("./compare.ts")).compare(quick);
  const rows = Object.entries(results).map(([name, { cpu, p50, p99, bytes }]) => {
    const shown = { "CPU (µs)": cpu, "median (ms)": p50, "p99 (ms)": p99, "bytes a viewer": bytes };
    return [name, Object.fromEntries(Object.entries(shown).map(([key, value]) => [key, Number(value.toPrecision(3))]))];
  });
  console.table(Object.fromEntries(rows));
  if (chart) writeFileSync(chart, chartOf(results));
  return ratios;
}

async function measure(part: string): Promise<Figures> {
  if (part === "peers") return comparison();
  if (part === "scope-packs") return (await import("./scope.ts")).bench(true);
  return part === "soak" ? (await import("./scale.ts")).bench(20) : (await import(`./${part}.ts`)).bench();
}

/** Each part gets a process of its own, so that none collects the garbage of the one before while it times. */
async function apart(part: string): Promise<Figures> {
  const child = fork(new URL(import.meta.url), [
    part,
    ...(quick ? ["--quick"] : []),
    ...(chart ? ["--chart", chart] : []),
  ]);
  let figures: Figures = {};
  child.on("message", (message) => {
    figures = message as Figures;
  });
  if ((await once(child, "close"))[0] !== 0) process.exitCode = 1;
  return figures;
}

// Some peers' clients keep timers running after they have left, so each way out ends the process itself.
if (process.send) process.send(await measure(parts[0]!), () => process.exit());
else {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  const all: Record<string, unknown> = {};
  for (const part of parts) {
    console.log(`\n${part}`);
    const figures = await (parts.length > 1 ? apart(part) : measure(part));
    for (const [name, value] of Object.entries(figures)) console.log(`  ${rounded(value).padStart(10)}  ${name}`);
    Object.assign(all, part === "peers" ? figures : { [part]: figures });
  }
  process.stdout.write(json ? `${JSON.stringify(all)}\n` : "", () => process.exit());
}
