import { resolve } from "node:path";
import { newGame } from "../../shared/content/templates.ts";
import type { Reach } from "../../shared/protocol/contract.ts";
import { type Running, type Settings, startServer } from "../server.ts";
import type { TableRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { linksOf } from "../table/links.ts";
import { worldNow } from "../world.ts";

const WHO_CAN_REACH: Record<Reach, string> = {
  computer: "Only this computer can reach it. Add --host 0.0.0.0 for your network, or --share for the internet.",
  network: "Anyone on your network can reach it.",
  internet: "Anyone on the internet can reach it.",
};

/** The same table from one start to the next, until the host deletes it. */
async function demoTable(store: Store): Promise<TableRow> {
  const noted = await store.db.selectFrom("meta").select("value").where("name", "=", "demo").executeTakeFirst();
  const existing = noted && (await store.find(noted.value));
  if (existing) return existing;
  const table = await store.create(newGame("The Drowned Crypt", "demo", worldNow()));
  const note = store.db.insertInto("meta").values({ name: "demo", value: table.id });
  await note.onConflict((conflict) => conflict.column("name").doUpdateSet({ value: table.id })).execute();
  return table;
}

async function greeting({ address, store, hostKey }: Running, settings: Settings, demo: boolean): Promise<string> {
  const { origin, reach } = address();
  const lines = [`Ossuary is running at ${origin}`, WHO_CAN_REACH[reach], ""];
  if (demo) {
    const table = await demoTable(store);
    const { gm, player, spectator } = linksOf(origin, table, (await store.latest(table)).game);
    lines.push(`  GM          ${gm}`, `  Players     ${player}`, `  Spectators  ${spectator}`, "");
  }
  const key =
    process.stdout.isTTY && !settings.hostKey
      ? hostKey
      : `in ${settings.hostKey ? "OSSUARY_HOST_KEY" : resolve(settings.data, "host-key")}`;
  return [...lines, `Make and reopen tables on the front page. The host key is ${key}`].join("\n");
}

export async function serve(options: Omit<Settings, "hostKey"> & { demo?: true }): Promise<void> {
  const settings = { ...options, hostKey: process.env.OSSUARY_HOST_KEY?.trim() || undefined };
  const running = await startServer(settings);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => running.stop().finally(() => process.exit(0)));
  console.log(await greeting(running, settings, options.demo ?? false));
}
