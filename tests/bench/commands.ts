import { GM } from "../../shared/engine/viewer.ts";
import type { CommandType } from "../../shared/game.ts";
import { COMMANDS } from "../../shared/game.ts";
import { Random } from "../../shared/map/generator/random.ts";
import { playCampaign } from "../campaign/campaign.ts";
import { ERRANDS } from "./commands/errands.ts";
import { editLargestMap, hurtFullestScene } from "./commands/largest.ts";
import { Party } from "./commands/party.ts";
import { Stopwatch } from "./commands/stopwatch.ts";
import { type Figures, median } from "./rig/measure.ts";

const TYPES = Object.keys(COMMANDS) as CommandType[];
/** After one of these few others are accepted, so random play leaves them to the errands. */
const ENDINGS: CommandType[] = ["removeSeat", "setPaused", "unleashJailers", "callEpilogue"];
const GOAL_MS = 1;

/** Every errand, then each type of command at random, out of a fight and in one. */
function playOn(seed: number, isLarge: boolean) {
  const party = new Party(seed, isLarge);
  const { table, monkey } = party;
  const start = table.game;
  for (const errand of Object.values(ERRANDS)) {
    errand(party);
    table.game = start;
  }
  for (const isFight of [false, true]) {
    if (isFight) table.gm({ type: "startFight", scene: table.scene, initiative: "roll" });
    for (const type of new Random(`${seed} ${isFight}`).shuffled(TYPES).filter((it) => !ENDINGS.includes(it))) {
      party.send(type, {}, COMMANDS[type].by === "seated" && monkey.random() < 0.5 ? monkey.pick(party.seats) : GM);
    }
    table.refusal(GM, { type: "advanceTime", unit: "days", amount: 7 });
    table.game = start;
  }
}

function measure(seeds: number[], play: (seed: number) => void) {
  const { times } = new Stopwatch().watch(() => seeds.forEach(play));
  return [...times].map(([type, all]) => ({ type, median: median(all), worst: Math.max(...all) }));
}

function summary(size: string, rows: ReturnType<typeof measure>): Figures {
  const missed = TYPES.filter((type) => !rows.some((row) => row.type === type));
  if (missed.length > 0) {
    console.error(`${size}: never timed ${missed.join(", ")}. Add each to tests/bench/commands/errands.ts.`);
    process.exitCode = 1;
  }
  const slow = rows.filter((row) => row.median > GOAL_MS);
  const shown = rows.filter((row) => slow.includes(row) || /^undo|week/.test(row.type));
  const longest = rows.reduce((a, b) => (b.worst > a.worst ? b : a));
  return {
    [`${size}: command types timed, of ${TYPES.length}`]: TYPES.length - missed.length,
    [`${size}: types whose median is over ${GOAL_MS} ms`]: slow.length,
    [`${size}: the median type's median (ms)`]: median(rows.map((row) => row.median)),
    ...Object.fromEntries(
      shown.sort((a, b) => b.median - a.median).map((row) => [`${size}: ${row.type}, median (ms)`, row.median]),
    ),
    [`${size}: longest single command, ${longest.type} (ms)`]: longest.worst,
  };
}

const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);

/** Every type of command, on the demo and at ten times the map and the creatures, and the widest edits there are. */
export async function bench(): Promise<Figures> {
  // For the compiler's sake.
  measure(range(1, 18), (seed) => playOn(seed, seed % 3 === 0));
  measure([1], editLargestMap);
  measure([1], hurtFullestScene);
  const usual = measure(range(20, 24), (seed) => {
    playOn(seed, false);
    if (seed % 4 === 0) playCampaign(seed, "short");
  });
  const large = measure(range(50, 16), (seed) => playOn(seed, true));
  const largest = measure(range(70, 3), editLargestMap).filter(({ type }) =>
    /Floor|Rock|Wall|Fog|setMap|walk/.test(type),
  );
  const fullest = measure(range(80, 3), hurtFullestScene).filter(({ type }) => /^(hurt|edit|start)/.test(type));
  return {
    ...summary("demo and campaigns", usual),
    ...summary("vast map, 100 Ghouls", large),
    ...Object.fromEntries(largest.map(({ type, worst }) => [`all of a 256×256 map: ${type}, longest (ms)`, worst])),
    ...Object.fromEntries(fullest.map(({ type, worst }) => [`490 creatures: ${type}, longest (ms)`, worst])),
  };
}
