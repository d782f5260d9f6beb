import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Table } from "../../client/net/library.ts";
import { LiveTable } from "../../server/table/live-table.ts";
import { Projector } from "../../server/views/project.ts";
import { random } from "../../server/world.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { MAX_SEATS } from "../../shared/rules/table/records.ts";
import { campaignOf, type Size } from "../support/campaign-size.ts";
import { type Figures, median, pooled, probe, receivedFrom } from "./rig/measure.ts";
import { benchServer, join, linkOf, withStore } from "./rig/ossuary.ts";

/** Two snapshots and most of the way to a third, which is the most that opening a table replays. */
const PAST = 740;
const STEPS = 80;
const SEEKS = [0.05, 0.15, 0.25, 0.4, 0.5, 0.6, 0.75, 0.85];
const ROUNDS = 3;

const ALONE = { scenes: 1, necromancers: MAX_SEATS - 1 };
const SIZES: Record<string, Size> = {
  "one scene": ALONE,
  "100 scenes": { scenes: 100, necromancers: 100 },
};

async function measure(size: Size): Promise<Figures> {
  const { game, scenes, seats, walker, step } = campaignOf(size);
  const server = benchServer();
  const times: number[] = [];
  const [warm, row] = await withStore(server, async (store) => {
    await sql`pragma synchronous = off`.execute(store.db);
    return pooled([campaignOf(ALONE), { game, step }], 1, async (campaign) => {
      const made = await store.create(campaign.game);
      const table = (await LiveTable.open(store, { table: made.id, epoch: made.epoch }, "bench"))!;
      // A table that was built by commands has taken snapshots on the way.
      await store.snapshots.save(made.id, table.version);
      const projector = new Projector(walker, () => "");
      for (let count = 0; count < (campaign.game === game ? PAST : STEPS); count++) {
        const order = { id: random(16), intent: campaign.step(count) };
        const { result } = await table.inTurn(() => table.submit(order, walker, projector.project(table.version.game)));
        if (!result.ok) throw new Error(result.reason);
        times[count] = table.version.at;
      }
      return made;
    });
  });
  const joined: Table[] = [];
  const enter = async (holder: string | null, at = row!) => {
    const table = await join(linkOf(server, at, holder));
    joined.push(table);
    return table;
  };
  try {
    await server.start();
    const figures: Figures = {};
    /** The longest that one turn of the server's event loop takes meanwhile. */
    async function hold<T>(name: string, work: () => Promise<T>): Promise<T> {
      await probe(server.child, "watch");
      const result = await work();
      await sleep(20);
      figures[`longest hold: ${name} (ms)`] = (await probe(server.child)).hold / 1000;
      return result;
    }
    async function cpu(count: number, work: (index: number) => Promise<unknown>): Promise<number> {
      const rounds = await pooled(Array(ROUNDS), 1, async () => {
        const before = await probe(server.child);
        await pooled(Array(count), 1, (_, index) => work(index));
        return ((await probe(server.child)).cpu - before.cpu) / count / 1000;
      });
      return median(rounds);
    }
    const get = (path: string, { token }: Table) =>
      fetch(server.origin + path, { headers: { authorization: `Bearer ${token}` } }).then((it) => it.arrayBuffer());

    // The code is compiled at another table first, as on any server that is in use.
    for (const holder of [GM.seat, seats[0]!, null]) await (await enter(holder, warm)).footage(Date.now());
    await get("/api/loops/none", joined[0]!);
    const first = await hold("opening the table", () => enter(seats[0]!));
    const before = receivedFrom(server.port);
    const gm = await hold("the GM's join", () => enter(GM.seat));
    figures["the GM's join (kB)"] = (receivedFrom(server.port) - before) / 1000;
    const players = [first, ...(await pooled(seats.slice(1), 1, (seat) => enter(seat)))];
    const watcher = await hold("opening a gallery", () => enter(null));

    const walk = async (count: number) => {
      const result = await players.at(-1)!.send(step(count));
      if (!result.ok) throw new Error(result.reason);
      await sleep(5);
    };
    figures["a step (ms of CPU)"] = await cpu(STEPS, walk);
    await hold("steps and a snapshot", () => pooled(Array(2 * STEPS), 1, (_, count) => walk(count)));
    const seek = (by: Table) => async (index: number) => {
      await by.footage(times[Math.floor(SEEKS[index]! * PAST)]!);
      await sleep(150);
    };
    figures["a spectator's seek (ms of CPU)"] = await cpu(SEEKS.length, seek(watcher));
    figures["the GM's seek (ms of CPU)"] = await cpu(SEEKS.length, seek(gm));
    await hold("8 seeks at once", () => Promise.all(players.slice(0, 8).map((by, index) => seek(by)(index))));
    await hold("40 requests for a missing loop", () => pooled(Array(40), 40, () => get("/api/loops/none", watcher)));
    await hold("the scene list's plans", () => pooled(scenes.slice(0, 12), 6, (id) => get(`/api/maps/${id}/plan`, gm)));
    return figures;
  } finally {
    for (const table of joined) table.leave();
    await server.stop();
  }
}

/** What a campaign of a hundred vast scenes costs beside one of those scenes alone, with every seat taken. With `packs`, each has its Ghouls. */
export async function bench(packs = false): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, size] of Object.entries(SIZES)) {
    for (const [figure, value] of Object.entries(await measure({ ...size, packs })))
      figures[`${name}: ${figure}`] = value;
  }
  return figures;
}
