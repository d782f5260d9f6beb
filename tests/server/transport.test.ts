import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, type WebSocketServer } from "ws";
import { GuardedTransport } from "../../server/colyseus/transport.ts";

/** Both ends of a socket that no room has. */
async function pair() {
  const server = createServer();
  class Bare extends GuardedTransport {
    override async onConnection() {}
    get sockets(): WebSocketServer {
      return this.wss;
    }
  }
  const transport = new Bare({ server });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const near = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [[far]] = await Promise.all([once(transport.sockets, "connection"), once(near, "open")]);
  onTestFinished(() => {
    near.terminate();
    transport.shutdown();
  });
  return { near, far: far as WebSocket };
}

test("a socket that has yet to take one vast message is kept, and one that falls further behind is dropped", async () => {
  const { near, far } = await pair();
  near.pause();
  far.send(Buffer.alloc(40e6));
  for (let count = 0; count < 100; count++) far.send(Buffer.alloc(1000));
  expect([far.bufferedAmount > 20e6, far.readyState]).toEqual([true, WebSocket.OPEN]);
  for (let count = 0; count < 30; count++) far.send(Buffer.alloc(1e6));
  expect(far.readyState).toBe(WebSocket.CLOSING);
});

test("a message that its reader throws on closes only that socket", async () => {
  const { near, far } = await pair();
  far.on("message", () => {
    throw new RangeError();
  });
  near.send("?");
  expect(String((await once(near, "close"))[1])).toBe("That message could not be read.");
});
