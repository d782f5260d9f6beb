import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

process.send!("ready");
const [{ options }] = (await once(process, "message")) as [{ options: { bytes: number } }];
const message = Buffer.alloc(options.bytes);
const tables = new Map<string, WebSocket[]>();

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket, { url = "" }) => {
  const viewers = tables.get(url) ?? [];
  tables.set(url, viewers);
  viewers.push(socket);
  socket.on("message", () => {
    for (const viewer of viewers) viewer.send(message);
  });
});
await once(server, "listening");
process.send!({ port: (server.address() as AddressInfo).port });
