import { generateLair } from "../../shared/map/generator/generate.ts";
import { Random } from "../../shared/map/generator/random.ts";
import { forecast } from "../../shared/rules/pack/forecast/simulate.ts";
import { stageOf } from "../../shared/rules/pack/forecast/stage.ts";
import { PLAYS } from "../../shared/rules/pack/forecast/tally.ts";
import { LocalTable } from "../support/local-table.ts";

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** On one thread. The page shares the plays among up to four workers. */
export async function bench(): Promise<Record<string, number>> {
  const { game, scene } = new LocalTable("demo", 1);
  const demoForecast = (): unknown => forecast(stageOf(game, scene), PLAYS, new Random("bench"));
  return {
    "forecast of the demo, first run (ms)": millisecondsOf(demoForecast),
    "forecast of the demo, warm (ms)": millisecondsOf(demoForecast),
    "vast catacombs generated (ms)": millisecondsOf(() => generateLair({ kind: "catacombs", size: "vast", seed: "a" })),
  };
}
