import { Option, program } from "commander";
import * as z from "zod";
import { startCluster } from "../cluster/cluster.ts";
import { chaos, oneServer } from "./chaos.ts";

const FULL = { tables: 12, kills: 200, commands: 100_000 };
const QUICK = { tables: 4, kills: 5, commands: 2000 };

const { quick, cluster, broken, seed } = program
  .name("npm run chaos --")
  .option("--quick", "a short run")
  .option("--seed <number>", "decides the commands, kills and faults", (text) => z.coerce.number().int().parse(text), 1)
  .option("--cluster", "three processes behind nginx, on PostgreSQL and Redis")
  .addOption(
    new Option("--broken <how>", "break the server on purpose")
      .choices(["hasty", "forgetful", "mute"])
      .conflicts("cluster"),
  )
  .parse()
  .opts();

// The Colyseus SDK warns of each connection that is cut.
console.warn = () => undefined;
process.once("SIGINT", () => process.exit(130));
const target = await (cluster ? startCluster() : oneServer(broken));
const plan = { ...(quick ? QUICK : FULL), seed, report: console.error, patienceMs: broken ? 2000 : undefined };
const tally = await chaos(target, plan).finally(() => target.stop());
console.log(JSON.stringify(tally));
process.exit(tally.lost + tally.duplicated + tally.diverged > 0 ? 1 : 0);
