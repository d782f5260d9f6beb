import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { scrubbed } from "../../server/log.ts";
import { eventually, sit, started, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { asHost, HOST_KEY, metricsOf, ossuary } from "../support/process.ts";

const { server, demo } = useHall();
const ELSEWHERE = "https://elsewhere.test";

function askToJoin(link: string, headers: Record<string, string> = {}) {
  const { origin, hash } = new URL(link);
  return fetch(`${origin}/api/join?protocol=2`, {
    method: "POST",
    headers: { authorization: `Bearer ${hash.slice(1)}`, ...headers },
  });
}

async function socketAddress(link: string, headers?: Record<string, string>) {
  const { processId, roomId, sessionId } = (await (await askToJoin(link, headers)).json()).reservation;
  return `ws://${new URL(link).host}/${processId}/${roomId}?sessionId=${sessionId}`;
}

/** Resolves with the socket, or with why it was refused. */
function dial(address: string, headers: Record<string, string> = {}) {
  const socket = new WebSocket(address, { headers });
  onTestFinished(() => socket.terminate());
  return once(socket, "open").then(
    () => socket,
    (error: Error) => error.message,
  );
}

test("no route answers another site's page, and the content policy is strict", async () => {
  for (const [method, path] of [
    ["OPTIONS", "/api/join"],
    ["GET", "/healthz"],
    ["GET", "/"],
    ["POST", "/api/seats"],
  ]) {
    const { headers } = await fetch(server.origin + path, { method, headers: { origin: ELSEWHERE } });
    expect([...headers.keys()].filter((name) => name.startsWith("access-control"))).toEqual([]);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|https?:/);
  }
});

test("a socket opens only from the server's own page, and never with a token in its address", async () => {
  const { links } = await server.createTable();
  const address = await socketAddress(links.gm);
  for (const origin of [ELSEWHERE, "null", "http://127.0.0.1:1"])
    expect(await dial(address, { origin })).toContain("403");
  expect(await dial(`${address}&_authToken=x`)).toContain("404");
  expect(await dial(address, { origin: server.origin })).toBeInstanceOf(WebSocket);
});

test("nobody can make a room or join one by its id, and a ticket works once", async () => {
  const { links } = await server.createTable();
  const address = await socketAddress(links.gm);
  const room = new URL(address).pathname.split("/").at(-1);
  for (const path of ["create/table", "joinOrCreate/gallery", `joinById/${room}`]) {
    expect((await fetch(`${server.origin}/matchmake/${path}`, { method: "POST", body: "{}" })).status).toBe(404);
  }
  const stranger = (await dial(address.replace(/=.*/, "=guessed"))) as WebSocket;
  await eventually(() => stranger.readyState).toBe(WebSocket.CLOSED);
  const [first, second] = [(await dial(address)) as WebSocket, (await dial(address)) as WebSocket];
  await eventually(() => [first.readyState, second.readyState]).toEqual([WebSocket.OPEN, WebSocket.CLOSED]);
});

test("an address's sockets are limited in words, and X-Forwarded-For from a stranger changes nothing", async () => {
  const small = await started({ args: ["--per-address", "2"] });
  const { links } = await small.createTable("blank");
  const spare = await socketAddress(links.spectator);
  const [, watcher] = [await sit(links.gm), await sit(links.spectator)];
  const refused = await askToJoin(links.spectator, { "x-forwarded-for": "203.0.113.9" });
  expect([refused.status, (await refused.json()).error]).toEqual([
    429,
    "Your address has reached its limit of 2 open pages.",
  ]);
  expect(await dial(spare)).toContain("429");
  watcher.leave();
  await sit(links.spectator);

  const proxied = await started({ args: ["--per-address", "1", "--trust-proxy", "loopback"] });
  const { spectator } = (await proxied.createTable("blank")).links;
  const from = (address: string) => ({ "x-forwarded-for": address });
  for (const address of ["203.0.113.1", "2001:db8::1"])
    await dial(await socketAddress(spectator, from(address)), from(address));
  const statusFor = async (address: string) => (await askToJoin(spectator, from(address))).status;
  expect(await Promise.all(["203.0.113.1", "203.0.113.2, 203.0.113.1", "2001:db8::2"].map(statusFor))).toEqual([
    429, 429, 429,
  ]);
  const joins = [];
  for (let count = 0; count < 11; count++) joins.push(await statusFor("203.0.113.2"));
  expect(joins).toEqual([...Array(10).fill(200), 429]);
});

test("2,000 spectators behind one address meet no limit", async () => {
  const { links } = await server.createTable("blank");
  const arrive = async () => {
    for (let count = 0; count < 100; count++)
      expect(await dial(await socketAddress(links.spectator))).toBeInstanceOf(WebSocket);
  };
  await Promise.all(Array.from({ length: 20 }, arrive));
}, 180_000);

test("guessing is slowed, and a guesser at the same address locks out neither the table nor the host", async () => {
  const own = await started();
  const { links } = await own.createTable("blank");
  const wrongLink = links.gm.replace(/\w{8}$/, "00000000");
  const statuses = [];
  for (let count = 0; count < 31; count++) {
    const byKey = await fetch(`${own.origin}/api/tables`, { headers: { authorization: `Bearer guess${count}` } });
    statuses.push([(await askToJoin(wrongLink)).status, byKey.status]);
  }
  expect(statuses).toEqual([...Array(30).fill([401, 401]), [429, 429]]);
  expect([(await askToJoin(links.gm)).status, (await asHost(own.origin, "")).status]).toEqual([200, 200]);
});

test("a short host key works, but a guesser cannot tell it from a wrong one past the limit", async () => {
  const own = await started({ env: { OSSUARY_HOST_KEY: "necromancer" } });
  const tryKey = async (key: string) =>
    (await fetch(`${own.origin}/api/tables`, { headers: { authorization: `Bearer ${key}` } })).status;
  expect(await tryKey("necromancer")).toBe(200);
  for (let guess = 0; guess < 31; guess++) await tryKey(`guess ${guess}`);
  expect([await tryKey("ghoul"), await tryKey("necromancer")]).toEqual([429, 429]);
});

test("metrics are behind the host key, and count commands", async () => {
  await must((await demo()).gm, { type: "say", text: "Counted" });
  expect((await fetch(`${server.origin}/metrics`)).status).toBe(401);
  const text = await metricsOf(server.origin);
  expect(text).toMatch(/^ossuary_command_seconds_count\{outcome="stored"\} [1-9]/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+/m);
});

test("logs are JSON lines with no link, seat or words in them, Colyseus's own included", async () => {
  const own = await started({ env: { OSSUARY_LOG: "debug" } });
  const { links } = await own.createTable();
  const player = await sit(links.player, "Mirabel");
  await must(player, { type: "leaveOutTheme", theme: "spiders" });
  await askToJoin(`${links.gm}x`);
  const socket = (await dial(await socketAddress(links.gm))) as WebSocket;
  socket.send(Buffer.alloc(300_000, "spiders"));
  await eventually(() => own.output).toContain('"from":"colyseus"');
  await own.kill("SIGTERM");
  const lines = own.output.split("\n").filter((line) => line && !/^(Ossuary is|Only this|Make and)/.test(line));
  for (const line of lines) expect(JSON.parse(line)).toHaveProperty("level");
  expect(own.output).not.toMatch(new RegExp(`${HOST_KEY}|Mirabel|spiders|\\bs_|\\w{32}`));
});

test("what other programs quote in their errors is cut out", async () => {
  expect(scrubbed('timed out, requesting "admit with args [{"holder":"s_abc"}]"')).toBe(
    'timed out, requesting "admit…',
  );
  expect(scrubbed(`Unexpected token 'x', "{"text":"psst"x"... is not valid JSON`)).not.toContain("psst");
  expect(scrubbed("No record s_abc in seats at redis://me:pw@cache")).toBe("No record … in seats at redis://…@cache");
  const serve = (env: Record<string, string>, ...args: string[]) => ossuary(["serve", "--port", "0", ...args], env);
  expect(await serve({ REDIS_URL: "redis://:hush@127.0.0.1:1" })).toEqual({
    status: 1,
    output: "REDIS_URL needs DATABASE_URL too: several processes cannot share a SQLite folder.",
  });
  expect((await serve({}, "--trust-proxy", "nginx")).output).toContain("invalid IP address: nginx");
});
