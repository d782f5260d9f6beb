import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { join, sentenceOf } from "../../client/net/library.ts";
import { CLI, ServerProcess } from "../support/process.ts";

function started(options?: ConstructorParameters<typeof ServerProcess>[0]) {
  const server = new ServerProcess(options);
  onTestFinished(() => server.stop());
  return server.start();
}

function failureOf(...args: string[]) {
  const { status, stderr } = spawnSync(process.execPath, [CLI, "serve", ...args], {
    encoding: "utf8",
    timeout: 40_000,
  });
  expect(status).toBe(1);
  return stderr.trim();
}

test("the demo prints three working links, each with the opening lines, and the same three after a restart", async () => {
  const server = await started({ args: ["--demo"] });
  const printed = () => server.output.match(/http\S+#\S+/g)!;
  const roles = [];
  for (const link of printed()) {
    const table = await join(link, { name: "Mira" });
    roles.push(table.desk.viewer.role);
    const { entries } = await table.older(Date.now() + 1000);
    expect(entries.slice(0, 3).map(sentenceOf)).toEqual([
      "Session 1.",
      expect.stringContaining("Paris, 1349."),
      expect.stringContaining("Isaut is marked to be devoured."),
    ]);
    table.leave();
  }
  expect(roles).toEqual(["gm", "player", "spectator"]);
  await server.kill("SIGTERM");
  expect(server.child.exitCode).toBe(0);
  await server.start();
  expect(printed().slice(3)).toEqual(printed().slice(0, 3));
});

test("by default it listens on loopback, with a host key of its own that only its owner can read", async () => {
  const server = await started({ env: { OSSUARY_HOST_KEY: "" } });
  const file = pathOf(server.data, "host-key");
  const key = readFileSync(file, "utf8").trim();
  expect(server.output).toContain('"host":"127.0.0.1"');
  expect(server.output).not.toContain(key);
  expect([key.length, statSync(file).mode & 0o077]).toEqual([32, 0]);
  const list = (secret: string) =>
    fetch(`${server.origin}/api/tables`, { headers: { authorization: `Bearer ${secret}` } });
  expect([(await list(key)).status, (await list("")).status]).toEqual([200, 401]);
});

test("a port in use, a folder in use and a folder that cannot be written each get one sentence", async () => {
  const { port, data } = await started();
  expect(failureOf("--port", String(port), "--data", pathOf(data, "other"))).toBe(
    `Port ${port} is in use: stop the other program, or choose another port with --port.`,
  );
  expect(failureOf("--port", "0", "--data", data)).toBe(
    `Another Ossuary is using ${data}: stop it, or choose another folder with --data.`,
  );
  writeFileSync(pathOf(data, "file"), "");
  expect(failureOf("--port", "0", "--data", pathOf(data, "file", "inside"))).toMatch(
    /^The data folder \S+ cannot be written \(ENOTDIR\): choose another with --data\.$/,
  );
});
