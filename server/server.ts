import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MAX_MESSAGE_BYTES } from "../shared/protocol/contract.ts";
import { type Address, addressOf } from "./address.ts";
import type { Context } from "./http/access.ts";
import { createApp } from "./http/app.ts";
import { log } from "./log.ts";
import { PlainError } from "./problem.ts";
import { Directory } from "./rooms/directory.ts";
import { GalleryRoom } from "./rooms/gallery-room.ts";
import { TableRoom } from "./rooms/table-room.ts";
import { lockFolder, openDatabase } from "./store/database.ts";
import { Store } from "./store/store.ts";
import { random } from "./world.ts";

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly publicUrl?: string;
  readonly hostKey?: string;
}

export interface Running extends Context {
  readonly port: number;
  stop(): Promise<void>;
}

const PAGE = join(dirname(createRequire(import.meta.url).resolve("ossuary/package.json")), "dist", "page");

function storedHostKey(folder: string): string {
  const file = join(folder, "host-key");
  if (!existsSync(file)) writeFileSync(file, `${random(32)}\n`, { mode: 0o600, flush: true });
  return readFileSync(file, "utf8").trim();
}

function cannotListen({ code }: NodeJS.ErrnoException, { host, port }: Settings): PlainError {
  if (code === "EADDRINUSE") {
    return new PlainError(
      "input",
      `Port ${port} is in use: stop the other program, or choose another port with --port.`,
    );
  }
  return new PlainError("input", `Cannot listen on ${host} port ${port} (${code}): choose another --host or --port.`);
}

/** Colyseus keeps its rooms in one global matchmaker, so a process runs one server at a time. */
export async function startServer(settings: Settings): Promise<Running> {
  const server = createServer();
  const transport = new WebSocketTransport({
    server,
    // Room for a message over the limit to arrive and be refused in words.
    maxPayload: 4 * MAX_MESSAGE_BYTES,
    pingInterval: 15_000,
  });
  server.removeAllListeners("error");
  await once(server.listen(settings.port, settings.host), "listening").catch((error) => {
    throw cannotListen(error, settings);
  });
  const { port } = server.address() as AddressInfo;

  try {
    const unlock = lockFolder(settings.data);
    const store = new Store(await openDatabase({ kind: "sqlite", folder: settings.data }));
    const where = addressOf(settings.host, port, settings.publicUrl);
    const address = (): Address => where;
    const context: Context = {
      store,
      address,
      directory: new Directory(store),
      hostKey: settings.hostKey ?? storedHostKey(settings.data),
      build: hash("sha256", readFileSync(join(PAGE, "index.html"))).slice(0, 12),
    };
    await matchMaker.setup();
    matchMaker.defineRoomType("table", TableRoom, { services: () => context } as never);
    matchMaker.defineRoomType("gallery", GalleryRoom, { services: () => context } as never);
    await matchMaker.accept();
    server.on("request", createApp(context, PAGE));
    log.info({ host: settings.host, port }, "listening");

    const stop = async (): Promise<void> => {
      transport.shutdown();
      await matchMaker.gracefullyShutdown();
      server.closeAllConnections();
      await store.db.destroy();
      unlock();
    };
    return { ...context, port, stop };
  } catch (error) {
    transport.shutdown();
    throw error;
  }
}
