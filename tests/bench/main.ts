import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { Argument, program } from "commander";
import { chartOf, rounded } from "./rig/chart.ts";
import type { Figures } from "./rig/measure.ts";

const PARTS = ["peers", "crowd", "history", "commands", "scale", "lair", "pack", "scenes", "page", "replay"];

program
  .addArgument(new Argument("[parts...]", "what to measure; all but the soak by default").choices([...PARTS, "soak"]))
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
  return part === "soak" ? (await import("./scale.ts")).bench(20) : (await import(`./${part}.ts`)).bench();
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
const all: Record<string, unknown> = {};
for (const part of parts) {
  console.log(`\n${part}`);
  const figures = await measure(part);
  for (const [name, value] of Object.entries(figures)) console.log(`  ${rounded(value).padStart(10)}  ${name}`);
  Object.assign(all, part === "peers" ? figures : { [part]: figures });
}
// Some peers' clients keep timers running after they have left.
process.stdout.write(json ? `${JSON.stringify(all)}\n` : "", () => process.exit());
