import { LocalTable } from "../support/local-table.ts";
import { built } from "./rig/built.ts";
import { type Figures, timed } from "./rig/measure.ts";

const { Random }: typeof import("../../shared/map/generator/random.ts") = await built("shared/map/generator/random");
const { forecast }: typeof import("../../shared/rules/pack/forecast/simulate.ts") = await built(
  "shared/rules/pack/forecast/simulate",
);
const { stageOf }: typeof import("../../shared/rules/pack/forecast/stage.ts") = await built(
  "shared/rules/pack/forecast/stage",
);
const { PLAYS }: typeof import("../../shared/rules/pack/forecast/tally.ts") = await built(
  "shared/rules/pack/forecast/tally",
);

/** On one thread. The page shares the plays among up to four workers, and each gets a copy of the game. */
export async function bench(): Promise<Figures> {
  const { game, scene } = new LocalTable("demo", 1);
  const demoForecast = () => forecast(stageOf(structuredClone(game), scene), PLAYS, new Random("bench"));
  return {
    "forecast of the demo, first run (ms)": await timed(demoForecast),
    "forecast of the demo, warm (ms)": await timed(demoForecast),
  };
}
