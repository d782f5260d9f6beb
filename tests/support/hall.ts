import { join as pathOf } from "node:path";
import Sqlite from "libsql";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { join, type Table } from "../../client/net/library.ts";
import type { Entry } from "../../shared/engine/chronicle.ts";
import { linkTo } from "../../shared/protocol/links.ts";
import { painted } from "./maps.ts";
import { answerTo } from "./orders.ts";
import { ServerProcess } from "./process.ts";
import { Relay } from "./relay.ts";

export type Seated = Table & { heard: Entry[] };

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 25_000, interval: 20 });

export const ownLink = (table: Table) => linkTo(table.origin, table.token);

export const named = (table: Table, name: RegExp) =>
  Object.values(table.view.creatures).find((it) => name.test(it.name))!;

export const saidTo = (table: Seated) => table.heard.flatMap((entry) => (entry.kind === "said" ? entry.text : []));

/** Joins a table until the test ends. */
export async function sit(link: string, name?: string): Promise<Seated> {
  const table = await join(link, { name });
  const heard: Entry[] = [];
  table.on("update", ({ news }) => heard.push(...news));
  onTestFinished(() => table.leave());
  return Object.assign(table, { heard });
}

/** Gives the Monarch a portrait, and resolves with its address. */
export async function uploadPortrait(gm: Table): Promise<string> {
  const body = new Uint8Array(
    await painted(8, 8, (x) => [x * 30, 0, 0])
      .png()
      .toBuffer(),
  );
  const address = `${gm.origin}/api/pictures?use=portrait&creature=${named(gm, /Monarch/).id}`;
  return (await (await callApi(address, gm.token, { method: "POST", body })).json()).url;
}

/** Talks until the store is full. Resolves with the line that could not be saved, and the promise of its answer. */
export async function fillStore(table: Table) {
  const isFull = new Promise<null>((resolve) =>
    table.on("status", ({ state }) => state === "unsaved" && resolve(null)),
  );
  for (let count = 0; count < 2000; count++) {
    const text = `Line ${count} ${"x".repeat(1900)}`;
    const held = answerTo(table, { type: "say", text });
    if (!(await Promise.race([held, isFull]))) return { held, text };
  }
  throw new Error("The store never filled");
}

/** A server for one test. */
export function started(options?: ConstructorParameters<typeof ServerProcess>[0]) {
  const server = new ServerProcess(options);
  onTestFinished(() => server.stop());
  return server.start();
}

/** A server for one test file. Whatever a test joins or relays through it is shut when that test ends. */
export function useHall(options?: ConstructorParameters<typeof ServerProcess>[0]) {
  const server = new ServerProcess(options);
  beforeAll(() => server.start().then(() => undefined));
  afterAll(() => server.stop());

  async function relay() {
    const made = await Relay.to(server.port);
    onTestFinished(() => made.close());
    return made;
  }

  async function demo() {
    const { id, links } = await server.createTable();
    return { id, links, gm: await sit(links.gm) };
  }

  /** A ticket for one socket, to be used without the client library. */
  async function reservation(link: string) {
    const headers = { authorization: `Bearer ${link.split("#")[1]}` };
    return (await (await fetch(`${server.origin}/api/join?protocol=2`, { method: "POST", headers })).json())
      .reservation;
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

  return { server, sit, relay, demo, reservation, stored };
}
