import { parseArgs } from "node:util";
import { DEMO_STORY } from "../../shared/content/adventures/drowned-crypt/index.ts";
import { whole } from "../../shared/engine/values.ts";
import { type Evening, playEvening } from "./evening.ts";

const SEEDS = 200;

const { values } = parseArgs({ options: { seeds: { type: "string" }, from: { type: "string", default: "0" } } });
const seeds = whole(1, 100_000).parse(Number(values.seeds ?? SEEDS));
const from = whole(0, 1_000_000).parse(Number(values.from));

const evenings: Evening[] = [];
for (let seed = from; seed < from + seeds; seed++) {
  try {
    evenings.push(playEvening(seed));
  } catch (error) {
    console.error(String(error));
    process.exitCode = 1;
  }
}

function tally(of: (evening: Evening) => string) {
  const names = evenings.map(of);
  for (const name of [...new Set(names)].sort())
    console.log(`${String(names.filter((it) => it === name).length).padStart(5)}  ${name}`);
}

const median = (of: (evening: Evening) => number) => evenings.map(of).sort((a, b) => a - b)[evenings.length >> 1] ?? 0;

console.log(`${evenings.length} of ${seeds} games came to an ending.`);
tally(({ ending }) => ending || "(all were lost on the way)");
tally(({ players, lapse }) => `${players} playing, ${lapse}`);
console.log(
  `Median: ${median((it) => it.commands)} commands, and ${Math.round(median((it) => it.waitedMs) / 1000)} s of timers.`,
);

const { choices = [], triggers = [] } = DEMO_STORY.make().records;
const written = [...choices.flatMap(({ options }) => options), ...triggers].flatMap(({ effects }) => effects);
for (const title of new Set(written.flatMap((it) => (it.kind === "ending" ? it.title : [])))) {
  if (seeds < SEEDS || evenings.some(({ ending }) => ending === title)) continue;
  console.error(`No game ended as “${title}”.`);
  process.exitCode = 1;
}
