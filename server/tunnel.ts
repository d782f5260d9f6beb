import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { log } from "./log.ts";
import { PlainError } from "./problem.ts";
import { isPublished } from "./published.ts";

const PATIENCE_MS = 45_000;
const DNS_PATIENCE_MS = 20_000;
/** cloudflared draws a box round the address. Its errors name other addresses, but never inside one. */
const BOXED_ADDRESS = /\|\s+(https:\/\/[\w.-]+)\s+\|/;
const CONNECTED = "Registered tunnel connection";

const HOW_TO_INSTALL = `--share needs the program cloudflared, which was not found. Install it and start again:
  macOS    brew install cloudflared
  Windows  winget install Cloudflare.cloudflared
  Linux    https://github.com/cloudflare/cloudflared/releases`;

/** Without a file of ours, cloudflared reads the user's own, whose rules win over `--url`. */
function ownConfig(): string {
  const folder = mkdtempSync(join(tmpdir(), "ossuary-tunnel-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, "config.yml");
  writeFileSync(file, "no-autoupdate: true\n");
  return file;
}

function connect(local: string): Promise<string> {
  // Left to itself it tries QUIC, which many networks block.
  const args = ["tunnel", "--config", ownConfig(), "--no-autoupdate", "--protocol", "http2", "--url", local];
  const child = spawn("cloudflared", args, { stdio: ["ignore", "ignore", "pipe"] });
  process.once("exit", () => child.kill());
  return new Promise((resolve, reject) => {
    let address: string | undefined;
    let isOpen = false;
    let lastLine = "nothing";
    const fail = (how: string): void =>
      reject(new PlainError("input", `cloudflared ${how}, so nothing is shared. It last said: ${lastLine}`));
    const timer = setTimeout(() => fail(`did not connect in ${PATIENCE_MS / 1000} s`), PATIENCE_MS);

    // Once it is up its lines are dropped, because they quote the addresses of pictures.
    createInterface(child.stderr).on("line", (line) => {
      if (isOpen) return;
      lastLine = line;
      address ??= BOXED_ADDRESS.exec(line)?.[1];
      if (!address || !line.includes(CONNECTED)) return;
      isOpen = true;
      clearTimeout(timer);
      resolve(address);
    });
    child.once("error", () => reject(new PlainError("input", HOW_TO_INSTALL)));
    child.once("close", () => {
      if (isOpen) log.error("the tunnel has closed: start Ossuary again to share it at a new address");
      else fail("stopped");
    });
  });
}

/** Opens a Cloudflare quick tunnel for as long as this process lives, and resolves with its address once that works. */
export async function openTunnel(local: string): Promise<string> {
  const address = await connect(local);
  if (!(await isPublished(new URL(address).hostname, DNS_PATIENCE_MS))) {
    log.warn("could not see the tunnel's address in the DNS: if its links do not open, try them again in a minute");
  }
  return address;
}
