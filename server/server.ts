import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage, RequestListener } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { matchMaker } from "@colyseus/core";
import { addressOf, localOrigin } from "./address.ts";
import { createApp } from "./app.ts";
import { GuardedTransport } from "./colyseus/transport.ts";
import { Gate, type GateSettings } from "./gate.ts";
import type { Context } from "./http/access.ts";
import { createPatientServer } from "./http/stalls.ts";
import { log } from "./log.ts";
import { PlainError } from "./problem.ts";
import { Directory } from "./rooms/directory.ts";
import { startMatchmaker } from "./rooms/matchmaker.ts";
import { type Location, lock, openDatabase, unwritable } from "./store/database.ts";
import { Store } from "./store/store.ts";
import { sweepUnfinished } from "./store/sweep.ts";
import { openTunnel } from "./tunnel.ts";
import { random } from "./world.ts";

export interface Settings extends GateSettings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly location: Location;
  readonly redisUrl?: string;
  readonly processName?: string;
  readonly publicUrl?: string;
  readonly share?: boolean;
  readonly hostKey?: string;
}

export interface Running extends Context {
  stop(): Promise<void>;
}

const PAGE = join(dirname(createRequire(import.meta.url).resolve("ossuary/package.json")), "dist", "page");
const HOUR_MS = 3_600_000;
const LONGEST_UPLOAD_MS = 12 * HOUR_MS;

function storedHostKey(folder: string): string {
  const file = join(folder, "host-key");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // A crash between making the file and filling it must not leave a server with an empty key.
    const stored = existsSync(file) && readFileSync(file, "utf8").trim();
    const key = stored || random(32);
    if (!stored) writeFileSync(file, `${key}\n`, { mode: 0o600, flush: true });
    return key;
  } catch (error) {
    throw unwritable(folder, error);
  }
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

function keepTidy(store: Store, { kind }: Location): void {
  const tidy = (unfinishedBefore: number): Promise<void> =>
    store
      .emptyBin(Date.now())
      .then(() => sweepUnfinished(store, unfinishedBefore))
      .catch((error) => log.warn({ err: error }, "could not tidy the store"));
  // On PostgreSQL a recent upload may be another process's, and still under way.
  void tidy(kind === "sqlite" ? performance.timeOrigin : Date.now() - LONGEST_UPLOAD_MS);
  setInterval(() => tidy(Date.now() - LONGEST_UPLOAD_MS), HOUR_MS).unref();
}

/** Colyseus keeps its rooms in one global matchmaker, so a process runs one server, and ends if it cannot start. */
export async function startServer(settings: Settings): Promise<Running> {
  const gate = new Gate(settings);
  // Whoever comes while the store is still opening waits, and is answered once it is open.
  const early: Parameters<RequestListener>[] = [];
  let app: RequestListener = (...exchange) => void early.push(exchange);
  let publicOrigin = "";
  const server = createPatientServer((request, response) => app(request, response));
  const transport = new GuardedTransport({
    server,
    verifyClient({ req }: { req: IncomingMessage }, done: (isLetIn: boolean, status?: number, why?: string) => void) {
      try {
        gate.openSocket(req, publicOrigin);
      } catch (error) {
        return done(false, (error as PlainError).status, (error as PlainError).message);
      }
      done(true);
    },
  });
  server.removeAllListeners("error");
  await once(server.listen(settings.port, settings.host), "listening").catch((error) => {
    throw cannotListen(error, settings);
  });
  const { port } = server.address() as AddressInfo;

  const unlock = lock(settings.location);
  const store = new Store(await openDatabase(settings.location));
  const publicUrl = settings.share ? await openTunnel(localOrigin(settings.host, port)) : settings.publicUrl;
  const context: Context = {
    store,
    gate,
    address: addressOf(settings.host, port, publicUrl),
    directory: new Directory(store),
    hostKey: settings.hostKey ?? storedHostKey(settings.data),
    build: hash("sha256", readFileSync(join(PAGE, "index.html"))).slice(0, 12),
  };
  await startMatchmaker(context, settings.redisUrl, settings.processName);
  publicOrigin = context.address.origin;
  app = createApp(context, PAGE);
  for (const exchange of early.splice(0)) app(...exchange);
  keepTidy(store, settings.location);
  log.info({ host: settings.host, port, store: settings.location.kind }, "listening");

  const stop = async (): Promise<void> => {
    transport.shutdown();
    await matchMaker.gracefullyShutdown();
    server.closeAllConnections();
    await store.db.destroy();
    unlock();
    log.info("stopped");
  };
  return { ...context, stop };
}
