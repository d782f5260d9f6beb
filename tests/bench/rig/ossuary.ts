import { sql } from "kysely";
import type { Intent, Table } from "../../../client/net/library.ts";
import { openDatabase } from "../../../server/store/database.ts";
import type { TableRow } from "../../../server/store/schema.ts";
import { Store } from "../../../server/store/store.ts";
import { tokenFor } from "../../../server/table/links.ts";
import { LiveTable } from "../../../server/table/live-table.ts";
import { Projector } from "../../../server/views/project.ts";
import { random } from "../../../server/world.ts";
import { linkTo } from "../../../shared/protocol/links.ts";
import { ServerProcess } from "../../support/process.ts";
import { lightViewer } from "./bare-viewer.ts";
import { built } from "./built.ts";
import type { Fight } from "./fight.ts";
import { Bout, PROBED, pooled } from "./measure.ts";
import { retold } from "./retold.ts";

export const { join } = (await built("client/net/library")) as typeof import("../../../client/net/library.ts");

export const benchServer = () => new ServerProcess({ nodeArgs: PROBED, args: ["--per-address", "0"] });

/** Works on a server's data folder before that server starts. */
export async function withStore<T>(server: ServerProcess, work: (store: Store) => Promise<T>) {
  const store = new Store(await openDatabase({ kind: "sqlite", folder: server.data }));
  return work(store).finally(() => store.db.destroy());
}

/** Plays a fight into the store through the server's own path, but without waiting for the disk. */
export async function playInto(store: Store, fight: Fight, count: number) {
  await sql`pragma synchronous = off`.execute(store.db);
  const row = await store.create(fight.games[0]!);
  const table = (await LiveTable.open(store, { table: row.id, epoch: row.epoch }, "bench"))!;
  const context = fight.viewers.map((viewer) => new Projector(viewer, () => ""));
  const times: number[] = [];
  for (const { sender, intent } of fight.steps.slice(0, count)) {
    const view = context[sender]!.project(table.version.game);
    const order = { id: random(16), intent: retold(intent, view) };
    const { result } = await table.inTurn(() => table.submit(order, fight.viewers[sender]!, view));
    if (!result.ok) throw new Error(result.reason);
    times.push(table.version.at);
  }
  return { row, times, count };
}

export const linkOf = (server: ServerProcess, table: TableRow, holder: string | null) =>
  linkTo(server.origin, tokenFor(table, { links: {} }, holder ?? "spectator"));

export async function sendAs(seat: Table, intent: Intent) {
  const result = await seat.send(retold(intent, seat.view));
  if (!result.ok) throw new Error(`${intent.type} was refused: ${result.reason}`);
}

/** Joins the fight's viewers to a table through `ossuary/client`. */
export async function boutAt(server: ServerProcess, table: TableRow, fight: Fight, start: number, viewers = 6) {
  const bout = new Bout(fight.steps, start);
  const seats: Table[] = await Promise.all(
    fight.viewers.slice(0, viewers).map(({ seat }) => join(linkOf(server, table, seat))),
  );
  for (const [index, seat] of seats.entries()) {
    let { view } = seat;
    seat.on("update", (update) => {
      if (update.view !== view || update.news.length > 0) bout.heard(index);
      view = update.view;
    });
  }
  bout.send = ({ sender, intent }) => sendAs(seats[sender]!, intent);
  bout.leave = () => seats.map((seat) => seat.leave());
  // The GM stays whole, since the next command needs the ids of the turn and the roll.
  bout.lighten = async () => {
    const [gm, ...others] = seats as [Table, ...Table[]];
    for (const seat of others) seat.leave();
    const rooms = await pooled(fight.viewers.slice(1, viewers), 5, ({ seat }, index) =>
      lightViewer(linkOf(server, table, seat), () => bout.heard(index + 1)),
    );
    bout.send = async ({ sender, intent }) => {
      const result = await (rooms[sender - 1]?.request("command", retold(intent, gm.view)) ??
        gm.send(retold(intent, gm.view)));
      if (!result.ok) throw new Error(`${intent.type} was refused: ${result.reason}`);
    };
    bout.leave = () => [gm, ...rooms].map((it) => it.leave());
  };
  return bout;
}

/** The built server, with its store on, and a table at each of the given places in the fight. */
export async function standOssuary(fight: Fight, starts: readonly number[], viewers = 6) {
  const server = benchServer();
  const tables = await withStore(server, (store) => pooled(starts, 1, (start) => store.create(fight.games[start]!)));
  await server.start();
  const stand = {
    server,
    tables,
    child: server.child,
    port: server.port,
    bouts: [] as Bout[],
    async seat(from = 0, to = starts.length) {
      const indexes = [...starts.keys()].slice(from, to);
      stand.bouts.push(
        ...(await pooled(indexes, 4, (index) => boutAt(server, tables[index]!, fight, starts[index]!, viewers))),
      );
      return stand;
    },
    async stop() {
      for (const bout of stand.bouts) bout.leave();
      await server.stop();
    },
  };
  return stand;
}
