import { fileURLToPath } from "node:url";
import { build, type Rollup } from "vite";
import { LocalTable } from "../support/local-table.ts";
import { type Figures, timed } from "./rig/measure.ts";

/** Bundled as it is for the page, since the server's build leaves the forecast out. */
async function bundledForecast(): Promise<typeof import("./pack/forecast.ts")> {
  const entry = fileURLToPath(new URL("pack/forecast.ts", import.meta.url));
  const lib = { entry, formats: ["es" as const] };
  const [bundle] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false },
  })) as Rollup.RollupOutput[];
  return import(`data:text/javascript;base64,${Buffer.from(bundle!.output[0].code).toString("base64")}`);
}

/** On one thread. The page shares the plays among up to four workers, and each gets a copy of the game. */
export async function bench(): Promise<Figures> {
  const { forecastOf } = await bundledForecast();
  const { game, scene } = new LocalTable("demo", 1);
  const demoForecast = () => forecastOf(JSON.parse(JSON.stringify(game)), scene);
  return {
    "forecast of the demo, first run (ms)": await timed(demoForecast),
    "forecast of the demo, warm (ms)": await timed(demoForecast),
  };
}
