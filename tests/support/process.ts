import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Links } from "../../shared/protocol/links.ts";
import { claimPort } from "./ports.ts";

export const HOST_KEY = "test-host-key-of-some-length";
export const CLI = fileURLToPath(new URL("../../dist/server/cli/main.js", import.meta.url));

/** No test may touch a database that the developer's own shell points at. */
const { DATABASE_URL, REDIS_URL, ...INHERITED } = process.env;

/** Runs a subcommand to its end. */
export function ossuary(args: string[], env: Record<string, string> = {}) {
  return new Promise<{ status: number; output: string }>((resolve) => {
    const options = { env: { ...INHERITED, ...env }, timeout: 50_000 };
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, output: (stdout + stderr).trim() }),
    );
  });
}

export const asHost = (origin: string, path: string, method = "GET", body?: BodyInit) =>
  fetch(`${origin}/api/tables${path}`, { method, body, headers: { authorization: `Bearer ${HOST_KEY}` } });

export const metricsOf = async (origin: string) =>
  (await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${HOST_KEY}` } })).text();

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "ossuary-"));

export async function createTable(origin: string, template = "demo", name = "The Drowned Crypt") {
  const response = await fetch(`${origin}/api/tables`, {
    method: "POST",
    headers: { authorization: `Bearer ${HOST_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({ name, template }),
  });
  if (response.status !== 201) throw new Error(await response.text());
  return (await response.json()) as { id: string; links: Links };
}

/** The built server in a process of its own, on loopback. It keeps its port and folder through a restart. */
export class ServerProcess {
  readonly data = scratchFolder();
  /** One is claimed at the first start, unless this is set. */
  port!: number;
  cli = CLI;
  output = "";
  child!: ChildProcess;
  env: Record<string, string>;
  args: string[];
  readonly nodeArgs: string[];
  #claim: Awaited<ReturnType<typeof claimPort>> | undefined;

  constructor({
    env = {},
    args = [],
    nodeArgs = [],
  }: { env?: Record<string, string>; args?: string[]; nodeArgs?: string[] } = {}) {
    this.env = env;
    this.args = args;
    this.nodeArgs = nodeArgs;
  }

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    if (this.port === undefined) {
      this.#claim = await claimPort();
      this.port = this.#claim.port;
    }
    const args = [...this.nodeArgs, this.cli, "serve", "--port", String(this.port), "--data", this.data, ...this.args];
    const env = { ...INHERITED, OSSUARY_HOST_KEY: HOST_KEY, ...this.env };
    const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe", "ipc"] });
    const reap = () => child.kill("SIGKILL");
    process.once("exit", reap);
    this.child = child;
    await new Promise<void>((resolve, reject) => {
      let fresh = "";
      const hear = (chunk: Buffer) => {
        this.output += chunk;
        fresh += chunk;
        const port = /"port":(\d+)/.exec(fresh)?.[1];
        if (!port || !fresh.includes("Ossuary is running")) return;
        this.port = Number(port);
        resolve();
      };
      child.stdout!.on("data", hear);
      child.stderr!.on("data", hear);
      child.once("close", () => {
        process.off("exit", reap);
        reject(new Error(fresh));
      });
    });
    return this;
  }

  async kill(signal: NodeJS.Signals = "SIGKILL") {
    if (!this.child || this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, "exit");
  }

  createTable(template?: string, name?: string) {
    return createTable(this.origin, template, name);
  }

  async stop() {
    await this.kill();
    this.#claim?.release();
    rmSync(this.data, { recursive: true, force: true });
  }
}
