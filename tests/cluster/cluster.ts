import { ServerProcess } from "../support/process.ts";
import { startNginx, startPostgres, startRedis } from "./services.ts";

/** Three processes behind nginx, on PostgreSQL and Redis, as the manual sets them up. */
export async function startCluster() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  const servers = await Promise.all(
    ["a", "b", "c"].map((name) =>
      new ServerProcess({ env, args: ["--process-name", name, "--trust-proxy", "loopback"] }).start(),
    ),
  );
  const nginx = await startNginx(servers.map(({ port }) => port));
  return {
    servers,
    postgres,
    redis,
    port: nginx.port,
    origin: `http://127.0.0.1:${nginx.port}`,
    location: { kind: "postgres", url: postgres.url } as const,
    async stop() {
      for (const part of [nginx, ...servers, redis, postgres]) await part.stop();
    },
  };
}
