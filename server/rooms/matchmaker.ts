import { matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { log, scrubbed } from "../log.ts";
import { PlainError } from "../problem.ts";
import { GalleryRoom } from "./gallery-room.ts";
import type { Services } from "./services.ts";
import { TableRoom } from "./table-room.ts";

const writerAt =
  (level: "debug" | "warn") =>
  (...parts: unknown[]): void =>
    log[level]({ from: "colyseus" }, scrubbed(parts.filter((part) => typeof part === "string").join(" ")));

async function onRedis(url: string): Promise<Parameters<typeof matchMaker.setup>> {
  const [{ Redis }, { RedisPresence }, { RedisDriver }] = await Promise.all([
    import("ioredis"),
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  // Colyseus awaits few of its calls, so one that gave up during an outage would end the process.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  await new Promise((resolve, reject) => redis.once("error", reject).connect().then(resolve, reject)).catch((error) => {
    throw new PlainError("store", `Redis cannot be used (${scrubbed(error.message)}): check REDIS_URL.`);
  });
  return [new RedisPresence(redis), new RedisDriver(redis)];
}

/** `name` gives this process a path of its own, by which a proxy brings each socket to the process with its room. */
export async function startMatchmaker(services: Services, redisUrl?: string, name?: string): Promise<void> {
  const [debug, warn] = [writerAt("debug"), writerAt("warn")];
  setLogger({ trace: debug, debug, info: debug, warn, error: warn });
  const [presence, driver] = redisUrl ? await onRedis(redisUrl) : [];
  await matchMaker.setup(presence, driver, name && `process/${name}`);
  // Colyseus copies a room's options, so the services go in a function.
  matchMaker.defineRoomType("table", TableRoom, { services: () => services } as never);
  matchMaker.defineRoomType("gallery", GalleryRoom, { services: () => services } as never);
  await matchMaker.accept();
}
