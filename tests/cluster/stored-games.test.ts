import Sqlite from "libsql";
import pg from "pg";
import { afterAll } from "vitest";
import { layRichStore } from "../fixtures/rich.ts";
import { storedGamesSuite } from "../support/stored-games.ts";
import { startPostgres } from "./services.ts";

const postgres = await startPostgres();
afterAll(() => postgres.stop());

async function connected(url: string, work: (client: pg.Client) => Promise<unknown>) {
  const client = new pg.Client(url);
  await client.connect();
  await work(client).finally(() => client.end());
}

/** The released build made both databases from one set of definitions, so its SQLite file has them word for word. */
async function copyStore(path: string, client: pg.Client) {
  const file = new Sqlite(path);
  const rowsOf = (query: string) => file.prepare(query).all() as Record<string, unknown>[];
  for (const { sql, type, name } of rowsOf("select * from sqlite_master where sql is not null order by type desc")) {
    await client.query(String(sql).replace("bytes blob", "bytes bytea"));
    for (const row of type === "table" ? rowsOf(`select * from ${name}`) : []) {
      const values = Object.values(row).map((it) => (it instanceof ArrayBuffer ? Buffer.from(it) : it));
      await client.query(`insert into ${name} values (${values.map((_, index) => `$${index + 1}`)})`, values);
    }
  }
  file.close();
}

let count = 0;
storedGamesSuite(async ({ data }) => {
  const name = `games${++count}`;
  await connected(postgres.url, (client) => client.query(`create database ${name}`));
  const url = postgres.url.replace(/postgres$/, name);
  return {
    location: { kind: "postgres", url },
    lay: () => connected(url, (client) => copyStore(layRichStore(data), client)),
  };
});
