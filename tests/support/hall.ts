import { join as pathOf } from "node:path";
import Sqlite from "libsql";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { join, type Order, type Table } from "../../client/net/library.ts";
import type { Entry } from "../../shared/engine/chronicle.ts";
import { linkTo } from "../../shared/protocol/contract.ts";
import { ServerProcess } from "./process.ts";
import { Relay } from "./relay.ts";

export type Seated = Table & { heard: Entry[] };

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 25_000, interval: 20 });

export async function must(table: Table, order: Order) {
  expect(await table.send(order)).toEqual({ ok: true });
}

export const ownLink = (table: Table) => linkTo(table.origin, table.token);

export const named = (table: Table, name: RegExp) =>
  Object.values(table.view.creatures).find((it) => name.test(it.name))!;

export const saidTo = (table: Seated) => table.heard.flatMap((entry) => (entry.kind === "said" ? entry.text : []));

/** A server for one test file. Whatever a test joins or relays through it is shut when that test ends. */
export function useHall(options?: ConstructorParameters<typeof ServerProcess>[0]) {
  const server = new ServerProcess(options);
  const cleanups: (() => void)[] = [];
  beforeAll(() => server.start().then(() => undefined));
  afterEach(() => {
    for (const cleanup of cleanups.splice(0)) cleanup();
  });
  afterAll(() => server.stop());

  async function sit(link: string, name?: string): Promise<Seated> {
    const table = await join(link, { name });
    const heard: Entry[] = [];
    table.on("update", ({ news }) => heard.push(...news));
    cleanups.push(() => table.leave());
    return Object.assign(table, { heard });
  }

  async function relay() {
    const made = await Relay.to(server.port);
    cleanups.push(() => made.close());
    return made;
  }

  async function demo() {
    const { id, links } = await server.createTable();
    return { id, links, gm: await sit(links.gm) };
  }

  /** Reads the server's own database file. */
  function stored(sql: string, ...values: unknown[]) {
    const file = new Sqlite(pathOf(server.data, "ossuary.db"), { timeout: 5000 });
    try {
      return file.prepare(sql).all(values) as Record<string, unknown>[];
    } finally {
      file.close();
    }
  }

  return { server, sit, relay, demo, stored };
}
