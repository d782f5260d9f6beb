import { ServerProcess } from "../support/process.ts";
import { startNginx, startPostgres, startRedis } from "./services.ts";

/** Three processes behind nginx, on PostgreSQL and Redis, as the manual sets them up. */
export async function startCluster() {
  const parts: { stop(): Promise<void> }[] = [];
  const kept = <Part extends (typeof parts)[number]>(part: Part) => {
    parts.unshift(part);
    return part;
  };
  const stop = async () => {
    for (const part of parts) await part.stop();
  };
  try {
    const [postgres, redis] = [kept(await startPostgres()), kept(await startRedis())];
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, OSSUARY_TRUST_PROXY: "loopback" };
    const servers = await Promise.all(
      ["a", "b", "c"].map((name) => kept(new ServerProcess({ env, args: ["--process-name", name] })).start()),
    );
    const { port } = kept(await startNginx(servers.map((server) => server.port)));
    const location = { kind: "postgres", url: postgres.url } as const;
    return { servers, postgres, redis, port, origin: `http://127.0.0.1:${port}`, location, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
