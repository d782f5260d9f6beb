import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { keepPinging } from "../../server/colyseus/pings.ts";

test("sockets that opened together are pinged apart, and only one that never answers is dropped", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const ends: WebSocket[] = [];
  onTestFinished(() => {
    vi.useRealTimers();
    for (const end of ends) end.terminate();
    server.close();
  });
  for (const autoPong of [true, false]) {
    const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, { autoPong });
    const [[end]] = await Promise.all([once(server, "connection"), once(client, "open")]);
    ends.push(end);
  }
  const [alive, dead] = ends as [WebSocket, WebSocket];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const chance = vi.spyOn(Math, "random").mockReturnValueOnce(0.1).mockReturnValueOnce(0.4);
  for (const end of ends) keepPinging(end);
  chance.mockRestore();
  const pingsOfDead = vi.spyOn(dead, "ping");
  for (const wait of [10_000, 30_000, 30_000, 30_000]) {
    vi.advanceTimersByTime(wait);
    if (wait === 10_000) expect(pingsOfDead).not.toHaveBeenCalled();
    await once(alive, "pong");
  }
  expect([alive.readyState === WebSocket.OPEN, dead.readyState === WebSocket.OPEN]).toEqual([true, false]);
});
