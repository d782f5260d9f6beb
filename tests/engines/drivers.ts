// Playwright drives only its own builds of Firefox and WebKit. Debian's speak the standard protocols, of which
// little is needed here.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { claimPort } from "../support/ports.ts";

export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** A PNG in base64. */
  screenshot(): Promise<string>;
}

/** Tries until it works, and gives up with the last error. */
export async function until<T>(work: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 40_000; ; await sleep(250)) {
    try {
      return await work();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs a program on a screen of its own, since neither browser has WebGL without one. Both end with this process. */
function launch(home: string, ...command: string[]) {
  const child = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1100x760x24", ...command], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LIBGL_ALWAYS_SOFTWARE: "1" },
    stdio: "ignore",
    detached: true,
  });
  process.once("exit", () => child.exitCode === null && process.kill(-child.pid!));
}

/** By WebDriver. */
export async function webkit(home: string, port: number): Promise<Driver> {
  launch(home, "WebKitWebDriver", `--port=${port}`);
  const call = async (path: string, body?: object) => {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("/status"));
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => call(`${session}/screenshot`),
  };
}

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  // Whatever Firefox would ask of the internet goes to a port where nobody listens.
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_remote_dns": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
};

/** By WebDriver BiDi. */
export async function firefox(home: string, port: number): Promise<Driver> {
  const { port: nobody } = await claimPort();
  const preferences = Object.entries({ ...FIREFOX_PREFERENCES, "network.proxy.socks_port": nobody });
  writeFileSync(
    join(home, "user.js"),
    preferences.map((it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`).join("\n"),
  );
  launch(
    home,
    "firefox-esr",
    "--profile",
    home,
    "--remote-debugging-port",
    String(port),
    "--width=1100",
    "--height=760",
  );
  const socket = await until(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");
    return opening;
  });
  // One call at a time, and no events are asked for, so the next message is the answer.
  const call = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const answer = JSON.parse(String(await once(socket, "message").then(([message]) => message)));
    if (answer.error) throw new Error(`${answer.error}: ${answer.message}`);
    return answer.result;
  };
  await call("session.new", { capabilities: {} });
  const [{ context }] = (await call("browsingContext.getTree", {})).contexts;
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "interactive" }),
    evaluate: async (expression) =>
      (await call("script.evaluate", { expression, target: { context }, awaitPromise: false })).result?.value,
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
  };
}
