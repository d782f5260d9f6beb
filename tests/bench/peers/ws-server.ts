import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import Sqlite from "libsql";
import { type WebSocket, WebSocketServer } from "ws";

process.send!("ready");
const [{ options }] = (await once(process, "message")) as [{ options: { bytes: number; folder?: string } }];
const message = Buffer.alloc(options.bytes);
const tables = new Map<string, WebSocket[]>();

/** The least that "stored before shown" can cost: one synced row, with no index. */
function storeIn(folder: string) {
  const file = new Sqlite(join(folder, "floor.db"));
  file.exec("pragma journal_mode = wal; pragma synchronous = full; create table journal (body text)");
  const insert = file.prepare("insert into journal values (?)");
  return () => insert.run(["x".repeat(options.bytes)]);
}
const store = options.folder ? storeIn(options.folder) : () => {};

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket, { url = "" }) => {
  const viewers = tables.get(url) ?? [];
  tables.set(url, viewers);
  viewers.push(socket);
  socket.on("message", () => {
    store();
    for (const viewer of viewers) viewer.send(message);
  });
});
await once(server, "listening");
process.send!({ port: (server.address() as AddressInfo).port });
