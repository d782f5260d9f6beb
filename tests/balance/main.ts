import { parseArgs } from "node:util";
import { GREEN, LOFT, YARD } from "../../shared/content/adventures/no-burials/fights.ts";
import { READY_ENCOUNTERS } from "../../shared/content/encounters/index.ts";
import { whole } from "../../shared/engine/values.ts";
import { MAX_PARTY, USUAL_PARTY } from "../../shared/rules/encounters/script.ts";
import { careful } from "./careful.ts";
import { careless } from "./careless.ts";
import { medianRounds, playOut, setStage, winsIn } from "./match.ts";
import { weighStand } from "./stand.ts";

const SEEDS = 200;
const QUICK_SEEDS = 80;
const STAND = "The last stand";
/** The last stand has many states, so each gets a share of the seeds. */
const SEEDS_TO_A_STAND = 20;

const { values } = parseArgs({
  options: {
    quick: { type: "boolean" },
    json: { type: "boolean" },
    seeds: { type: "string" },
    party: { type: "string" },
    only: { type: "string", default: "" },
  },
});
const seeds = whole(1, 100_000).parse(Number(values.seeds ?? (values.quick ? QUICK_SEEDS : SEEDS)));
const party = whole(1, MAX_PARTY).parse(Number(values.party ?? USUAL_PARTY));
const isWanted = (name: string) => name.toLowerCase().includes(values.only.toLowerCase());
const scripts = [...READY_ENCOUNTERS.map(({ script }) => script), YARD, GREEN, LOFT].filter(({ name }) =>
  isWanted(name),
);
if (scripts.length === 0 && !isWanted(STAND)) throw new Error(`No encounter has "${values.only}" in its name`);

const percent = (share: number) => `${(100 * share).toFixed(1)}%`.padStart(6);
const within = (value: number, least: number, most: number) => value >= least && value <= most;

const encounters = scripts.map((script) => {
  const stage = setStage(script, party);
  const play = (bot: typeof careful) => Array.from({ length: seeds }, (_, seed) => playOut(stage, bot, seed));
  const [rash, wary] = [play(careless), play(careful)];
  const [low, high] = [winsIn(rash), winsIn(wary)];
  const medians = [rash, wary].map(medianRounds);
  const isFair =
    within(low, 0.15, 0.55) && within(high, 0.6, 0.9) && high - low >= 0.25 && medians.every((it) => within(it, 3, 6));
  const figures = `careless ${percent(low)}  careful ${percent(high)}  rounds ${medians.join(" and ")}`;
  console.log(`${script.name.padEnd(27)} ${figures}${isFair ? "" : "  OUT OF BOUNDS"}`);
  // The bounds are set for the usual party, and fewer seeds are too noisy to be held to them.
  if (!isFair && party === USUAL_PARTY && seeds >= SEEDS) process.exitCode = 1;
  return { name: script.name, careless: low, careful: high, rounds: medianRounds([...rash, ...wary]) };
});

const stand = isWanted(STAND) ? weighStand(Math.ceil(seeds / SEEDS_TO_A_STAND)) : undefined;
if (stand) {
  const { together, alone } = stand;
  const isFair = within(together, 0.4, 0.7) && together - alone >= 0.15;
  console.log(
    `${STAND.padEnd(24)} together ${percent(together)}  alone ${percent(alone)}${isFair ? "" : "  OUT OF BOUNDS"}`,
  );
  if (!isFair && seeds >= SEEDS) process.exitCode = 1;
}

if (values.json) console.log(JSON.stringify({ seeds, party, encounters, stand }));
