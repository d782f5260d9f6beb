import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { log } from "./log.ts";
import { PlainError } from "./problem.ts";

const PATIENCE_MS = 45_000;
/** cloudflared draws a box round the address. Its errors name other addresses, but never inside one. */
const BOXED_ADDRESS = /\|\s+(https:\/\/[\w.-]+)\s+\|/;
const CONNECTED = "Registered tunnel connection";

const HOW_TO_INSTALL = `--share needs the program cloudflared, which was not found. Install it and start again:
  macOS    brew install cloudflared
  Windows  winget install Cloudflare.cloudflared
  Linux    https://github.com/cloudflare/cloudflared/releases`;

/** Opens a Cloudflare quick tunnel for as long as this process lives, and resolves with its address once it is up. */
export function openTunnel(local: string): Promise<string> {
  const child = spawn("cloudflared", ["tunnel", "--no-autoupdate", "--url", local], {
    stdio: ["ignore", "ignore", "pipe"],
  });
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
