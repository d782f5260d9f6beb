// Importing, upgrading and searching, at a usual size and at ten times that.
import { sql } from "kysely";
import { callApi } from "../../client/net/api.ts";
import type { Table } from "../../client/net/library.ts";
import { findEntries } from "../../client/panels/memory/find.ts";
import { openDatabase } from "../../server/store/database.ts";
import type { Entry } from "../../shared/engine/chronicle.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { layRichStore, RICH, richFile } from "../fixtures/rich.ts";
import { must } from "../support/orders.ts";
import { asHost, type ServerProcess } from "../support/process.ts";
import { scriptFight } from "./rig/fight.ts";
import { type Figures, median, pooled, probe, timed } from "./rig/measure.ts";
import { benchServer, join, linkOf, playInto, withStore } from "./rig/ossuary.ts";

const SIZES = [1, 10];
const ROUNDS = [1, 2, 3];

/** How long some work takes, and the longest that it holds the server. */
async function weighed(server: ServerProcess, work: () => Promise<unknown>) {
  await probe(server.child, "watch");
  return { ms: await timed(work), hold: (await probe(server.child)).hold / 1000 };
}

const noted = (name: string, rounds: { ms: number; hold: number }[]): Figures => ({
  [`${name} (ms)`]: median(rounds.map(({ ms }) => ms)),
  [`${name}: longest hold (ms)`]: median(rounds.map(({ hold }) => hold)),
});

async function serving(server: ServerProcess, work: () => Promise<Figures>) {
  await server.start();
  return work().finally(() => server.stop());
}

const post = (gm: Table, path: string, call: Parameters<typeof callApi>[2]) =>
  callApi(`${gm.origin}/api/adventures/${path}`, gm.token, { method: "POST", ...call });

async function saved(gm: Table) {
  const json = { title: "Many", author: "A benchmark", licence: "CC0", scenes: Object.keys(gm.view.scenes) };
  return new Uint8Array(await (await post(gm, "export", { json })).arrayBuffer());
}

/** The demo's scenes as one file, and ten times over. */
function adventures() {
  const server = benchServer();
  return serving(server, async () => {
    const figures: Figures = {};
    const source = await join((await server.createTable("demo")).links.gm);
    const once = await saved(source);
    for (const size of SIZES) {
      for (let copies = 1; copies < size; copies++) await post(source, "import", { body: once });
      const body = await saved(source);
      const rounds = await pooled(ROUNDS, 1, async () => {
        const gm = await join((await server.createTable("blank")).links.gm);
        const importing = await weighed(server, () => post(gm, "import", { body }));
        await must(gm, { type: "say", text: "All here" });
        const undoing = await weighed(server, () => must(gm, { type: "undo", step: gm.desk.undo!.seq }));
        gm.leave();
        return [importing, undoing];
      });
      const scenes = `an adventure of ${Object.keys(source.view.scenes).length} scenes`;
      for (const [index, deed] of ["import", "undo"].entries()) {
        const deeds = rounds.map((it) => it[index]!);
        Object.assign(figures, noted(`${deed} ${scenes}`, deeds));
      }
    }
    source.leave();
    return figures;
  });
}

/** A played store of format 1, with each of its tables `size` times. */
async function upgrade(size: number) {
  const server = benchServer();
  layRichStore(server.data);
  const db = await openDatabase({ kind: "sqlite", folder: server.data }, "read");
  for (const name of ["tables", "journal", "snapshots", "blobs"]) {
    const [table, id] = [sql.table(name), sql.ref(name === "tables" ? "id" : "table_id")];
    await sql`create temp table copies as select * from ${table}`.execute(db);
    for (let copy = 1; copy < size; copy++) {
      await sql`update copies set ${id} = ${`copy${copy}`} || substr(${id}, 6)`.execute(db);
      await sql`insert into ${table} select * from copies`.execute(db);
    }
    await sql`drop table copies`.execute(db);
  }
  await db.destroy();
  const start = performance.now();
  return serving(server, async () => {
    const store = `a store of format 1, ${size} times`;
    const started = { [`upgrade ${store}, and start (ms)`]: performance.now() - start };
    (await join((await server.createTable("demo")).links.gm)).leave();
    const opening = await weighed(server, async () => (await join(`${server.origin}/table#${RICH.night.gm}`)).leave());
    const body = new Uint8Array(richFile("table.ossuary"));
    const importing = await pooled(ROUNDS, 1, () =>
      weighed(server, async () => (await asHost(server.origin, "/import", "POST", body)).json()),
    );
    return {
      ...started,
      ...noted(`open a campaign in ${store}`, [opening]),
      ...noted(`import a campaign of format 1 into ${store}`, importing),
    };
  });
}

/** A word that is not there, so that all of the chronicle is read, as the page reads it. */
async function search(size: number) {
  const [server, commands] = [benchServer(), 2000 * size];
  const { row } = await withStore(server, (store) => playInto(store, scriptFight(commands, 1756, 1), commands));
  return serving(server, async () => {
    const gm = await join(linkOf(server, row, GM.seat));
    const rounds = await pooled(ROUNDS, 1, () =>
      weighed(server, async () => {
        let read: Entry[] = [];
        for (let more = true; more && findEntries(read, "nowhere").length === 0; ) {
          const page = await gm.older(read[0]?.at ?? Number.MAX_SAFE_INTEGER, 1000);
          [read, more] = [[...page.entries, ...read], page.more];
        }
        findEntries(read, "nowhere");
      }),
    );
    gm.leave();
    return noted(`search all of ${commands} commands`, rounds);
  });
}

export async function bench(): Promise<Figures> {
  const figures = await adventures();
  for (const part of [upgrade, search]) for (const size of SIZES) Object.assign(figures, await part(size));
  return figures;
}
