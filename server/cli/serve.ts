import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newTable } from "../../shared/content/templates.ts";
import type { Game } from "../../shared/engine/game.ts";
import { DAMAGED } from "../../shared/protocol/http.ts";
import { linkTo, type Reach } from "../../shared/protocol/links.ts";
import { playerSeats } from "../../shared/rules/table/control.ts";
import { runsItself } from "../../shared/rules/table/no-gm.ts";
import type { Address } from "../address.ts";
import { PlainError } from "../problem.ts";
import { type Running, type Settings, startServer } from "../server.ts";
import type { TableRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { linksOf, tokenFor } from "../table/links.ts";
import { worldNow } from "../world.ts";
import { fromEnvironment, locationOf, type StoreOptions } from "./location.ts";

/** All that was acknowledged is on disk already, so a socket that never answers its close need not be waited for. */
const DRAIN_MS = 5000;

const WHO_CAN_REACH: Record<Reach, string> = {
  computer:
    "Only this computer can reach it. For your network: npm run lan (or --host 0.0.0.0). For the internet: npm run share (or --share).",
  network: "Anyone on your network can reach it.",
  internet: "Anyone on the internet can reach it.",
};

/** The same table from one start to the next, until the host deletes it. */
async function demoTable(store: Store): Promise<TableRow> {
  const noted = await store.db.selectFrom("meta").select("value").where("name", "=", "demo").executeTakeFirst();
  const existing = noted && (await store.find(noted.value));
  if (existing) return existing;
  const { game, news } = newTable("The Drowned Crypt", "demo", worldNow());
  const table = await store.create(game, news);
  const note = store.db.insertInto("meta").values({ name: "demo", value: table.id });
  await note.onConflict((conflict) => conflict.column("name").doUpdateSet({ value: table.id })).execute();
  return table;
}

async function lastPlayed(store: Store): Promise<TableRow | undefined> {
  const last = (await store.list()).find(({ deletedAt }) => !deletedAt);
  return last && store.find(last.id);
}

/** A browser remembers its seat by address, and a tunnel's is new each time, so each seat's own link is printed too. */
function linkLines(origin: string, table: TableRow, game: Game, withSeats: boolean): string[] {
  const { gm, player, spectator } = linksOf(origin, table, game);
  const lines = [`  GM          ${gm}`, `  Players     ${player}`, `  Spectators  ${spectator}`, ""];
  const seats = playerSeats(game).map(
    ({ id, name }) => `  ${name.padEnd(10)}  ${linkTo(origin, tokenFor(table, game, id))}`,
  );
  if (!withSeats || seats.length === 0) return lines;
  return [...lines, `To keep their seats at ${table.name}, send each player their own link:`, ...seats, ""];
}

const aloneLines = (game: Game): string[] =>
  runsItself(game) || playerSeats(game).length > 0
    ? []
    : ['On your own? Open the first link and press "Play the story". It runs itself.', ""];

function otherAddresses({ others }: Address): string[] {
  const lines = others.map(({ adapter, origin }) => `  ${origin}  (${adapter})`);
  return lines.length > 0
    ? ["If friends cannot, pick another of this computer's addresses under Table, Invite:", ...lines]
    : [];
}

const keyPlace = ({ hostKey, data }: Settings): string => (hostKey ? "OSSUARY_HOST_KEY" : resolve(data, "host-key"));

async function greeting({ address, store, hostKey }: Running, settings: Settings, demo: boolean): Promise<string> {
  const lines = [
    `Ossuary is running at ${address.origin}`,
    WHO_CAN_REACH[address.reach],
    ...otherAddresses(address),
    "",
  ];
  const table = demo ? await demoTable(store) : settings.share && (await lastPlayed(store));
  if (table) {
    const links = await store.latest(table, []).then(
      ({ game }) => [
        ...linkLines(address.origin, table, game, settings.share ?? false),
        ...(demo ? aloneLines(game) : []),
      ],
      () => [`${table.name}: ${DAMAGED}`, ""],
    );
    lines.push(...links);
  }
  const key = process.stdout.isTTY && !settings.hostKey ? hostKey : `in ${keyPlace(settings)}`;
  return [...lines, `Make and reopen tables on the front page. The host key is ${key}`].join("\n");
}

type Options = Omit<Settings, "hostKey" | "location" | "redisUrl"> & StoreOptions & { demo?: true };

export async function serve(options: Options): Promise<void> {
  const settings: Settings = {
    ...options,
    location: locationOf(options),
    redisUrl: fromEnvironment("REDIS_URL"),
    hostKey: fromEnvironment("OSSUARY_HOST_KEY"),
    trustProxy: options.trustProxy ?? (options.share ? ["loopback"] : []),
  };
  if (settings.redisUrl && settings.location.kind === "sqlite") {
    throw new PlainError("input", "REDIS_URL needs DATABASE_URL too: several processes cannot share a SQLite folder.");
  }
  let running: Running | undefined;
  let isStopping = false;
  // A signal often comes twice, from the terminal and from npm, and the second must not cut the stop short.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      void Promise.race([running?.stop(), sleep(DRAIN_MS)]).finally(() => process.exit(0));
    });
  }
  running = await startServer(settings);
  console.log(await greeting(running, settings, options.demo ?? false));
}
