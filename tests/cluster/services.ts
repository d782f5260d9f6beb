import { execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { claimPort } from "../support/ports.ts";
import { scratchFolder } from "../support/process.ts";

function answers(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** A real program on loopback, which ends with this process at the latest. */
async function launch(
  program: string,
  args: string[],
  isReady: (output: string) => unknown,
  signal: NodeJS.Signals,
  options?: SpawnOptions,
) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const reap = () => child.kill(signal);
  process.once("exit", reap);
  let output = "";
  child.on("error", (error) => (output += error.message));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  while (!(await isReady(output))) {
    await sleep(30);
    if (child.exitCode !== null) throw new Error(`${program} did not start: ${output}`);
  }
  return async () => {
    process.off("exit", reap);
    if (child.exitCode === null && child.signalCode === null && reap()) await once(child, "exit");
  };
}

/** A program with a port and a folder of its own, which it keeps through `halt` and `start`. */
async function service(prepare: (port: number, folder: string) => () => ReturnType<typeof launch>) {
  const [{ port, release }, folder] = [await claimPort(), scratchFolder()];
  const start = prepare(port, folder);
  let halt = await start();
  return {
    port,
    halt: () => halt(),
    async start() {
      halt = await start();
    },
    async stop() {
      await halt();
      release();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Debian keeps PostgreSQL's server off the PATH. */
function postgresFolder() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  return join("/usr/lib/postgresql", String(Math.max(...readdirSync("/usr/lib/postgresql").map(Number))), "bin");
}

export async function startPostgres() {
  const running = await service((port, folder) => {
    // It refuses to run as root.
    const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
    const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
    if (user) chownSync(folder, user.uid, user.gid);
    const options = { ...user, cwd: folder };
    const init = ["-D", "data", "-U", "ossuary", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
    execFileSync(join(postgresFolder(), "initdb"), init, options);
    const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""];
    // SIGQUIT stops it as a crash would.
    return () =>
      launch(join(postgresFolder(), "postgres"), args, (said) => said.includes("ready to accept"), "SIGQUIT", options);
  });
  return { ...running, url: `postgres://ossuary:hush-hush@127.0.0.1:${running.port}/postgres` };
}

/** In its strictest mode, in which each transaction may get another session. */
export async function startPgBouncer(upstream: number) {
  const running = await service((port, folder) => {
    chmodSync(folder, 0o755);
    const settings = [
      "[databases]",
      `postgres = host=127.0.0.1 port=${upstream} user=ossuary`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = any",
      "pool_mode = transaction",
      "server_round_robin = 1",
    ];
    writeFileSync(join(folder, "pgbouncer.ini"), `${settings.join("\n")}\n`);
    // It refuses to run as root, and Debian keeps it off an ordinary user's PATH.
    const args = [...(process.getuid?.() === 0 ? ["-u", "postgres"] : []), join(folder, "pgbouncer.ini")];
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
    return () => launch("pgbouncer", args, (said) => said.includes("process up"), "SIGKILL", { env });
  });
  return { ...running, url: `postgres://ossuary@127.0.0.1:${running.port}/postgres` };
}

export async function startRedis() {
  const running = await service((port, folder) => {
    const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", folder];
    return () => launch("redis-server", args, (said) => said.includes("Ready to accept"), "SIGKILL");
  });
  return { ...running, url: `redis://127.0.0.1:${running.port}` };
}

/** With the configuration in the manual. Only its ports are changed. */
export function startNginx(upstreams: number[]) {
  const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  return service((port, folder) => {
    const site = /```nginx\n(.*?)```/s
      .exec(manual)![1]!
      .replace("listen 80;", `listen 127.0.0.1:${port};`)
      .replace(/:260([123])\b/g, (_, number) => `:${upstreams[number - 1]}`);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((it) => `${it}_temp_path ${it};`)
      .join("");
    chmodSync(folder, 0o755);
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; pid pid; error_log stderr crit; events {} http { ${temporary}\n${site} }`,
    );
    return () => launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], () => answers(port), "SIGTERM");
  });
}
