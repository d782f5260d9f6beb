import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { NetworkInterfaceInfo } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { addressOf } from "../../server/address.ts";
import { ossuary, scratchFolder } from "../support/process.ts";

const preload = (code: string) => `--import=data:text/javascript,${encodeURIComponent(code)}`;
const pretending = ({ node = process.versions.node, platform = process.platform, arch = process.arch }) => `
  Object.defineProperty(process.versions, "node", { value: "${node}" });
  Object.defineProperty(process, "arch", { value: "${arch}" });
  Object.defineProperty(process, "platform", { value: "${platform}" });`;

function folderForTest() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real scripts in an empty checkout, where `npm` and `node` are stand-ins that only note their calls. */
function checkout(name = "ossuary") {
  const tools = folderForTest();
  const root = join(tools, name);
  cpSync(join(import.meta.dirname, "../../bin"), join(root, "bin"), { recursive: true });
  for (const folder of ["client", "server", "shared"]) mkdirSync(join(root, folder));
  for (const file of ["package-lock.json", "tsconfig.json", "vite.config.ts"]) writeFileSync(join(root, file), "");
  writeFileSync(join(root, "package.json"), '{"type":"module"}');
  writeFileSync(join(tools, "npm"), "#!/bin/sh\necho npm $npm_config_allow_scripts; mkdir -p node_modules", {
    mode: 0o755,
  });
  writeFileSync(join(tools, "node"), "#!/bin/sh\nmkdir -p dist", { mode: 0o755 });
  const prepare = (machine: Parameters<typeof pretending>[0] = {}) =>
    spawnSync(process.execPath, [preload(pretending(machine)), join(root, "bin/prepare.js")], {
      encoding: "utf8",
      env: { PATH: `${tools}:/usr/bin:/bin`, npm_config_allow_scripts: "inherited" },
    });
  return { root, prepare };
}

describe("the first start", () => {
  test.each(["18.20.4", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])("Node %s is refused in a sentence", (node) => {
    const { status, stderr } = checkout().prepare({ node });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^Ossuary needs Node 22.12 or later, or 20.19, and this is ${node}.*\n$`));
  });

  test("another Node or another processor installs afresh, and the same one does not", () => {
    const { root, prepare } = checkout();
    const stale = join(root, "node_modules/stale");
    expect(prepare({ node: "20.19.0", arch: "x64" }).stderr).toMatch(/^Installing.*\nnpm\nBuilding/);
    expect(prepare({ node: "20.19.0", arch: "x64" })).toMatchObject({ status: 0, stderr: "" });
    for (const machine of [
      { node: "22.12.0", arch: "x64" },
      { node: "22.12.0", arch: "arm64" },
    ] as const) {
      writeFileSync(stale, "");
      expect(prepare(machine)).toMatchObject({ status: 0, stderr: expect.stringContaining("npm\n") });
      expect(existsSync(stale)).toBe(false);
    }
  });

  test.each(["#", "?"])("a %s in the checkout's path is named before anything is installed", (sign) => {
    const { root, prepare } = checkout(`C${sign} games`);
    expect(prepare()).toMatchObject({ status: 1, stderr: expect.stringContaining(`has a "${sign}" in its path`) });
    expect(existsSync(join(root, "node_modules"))).toBe(false);
  });

  test("no command in the README or the hosting page needs a bare --, which PowerShell drops", () => {
    for (const page of ["README.md", "docs/hosting.md"]) {
      expect(readFileSync(join(import.meta.dirname, "../..", page), "utf8")).not.toMatch(/[ `]-- -/);
    }
  });
});

describe("where SQLite's native code cannot be loaded", () => {
  // Only once libsql is asked for does it look like Windows, since Node's own modules would believe it too.
  const failing = (arch: NodeJS.Architecture) =>
    preload(`import Module from "node:module";
      const { require } = Module.prototype;
      Module.prototype.require = function (name) {
        if (!name.startsWith("@libsql/")) return require.call(this, name);
        ${pretending({ platform: "win32", arch })}
        throw new Error("The specified module could not be found.");
      };`).replaceAll("'", "%27");
  const serve = (env: Record<string, string>) => ossuary(["serve", "--port", "0", "--data", folderForTest()], env);

  test.each([
    ["x64", "Visual C++ runtime"],
    ["arm64", "x64 build of Node"],
  ] as const)("Windows on %s is told to install the %s", async (arch, what) => {
    const { status, output } = await serve({ NODE_OPTIONS: failing(arch) });
    expect([status, output.split("\n").length]).toEqual([1, 1]);
    expect(output).toContain(what);
  });

  test("a server on PostgreSQL does not ask for it", async () => {
    const DATABASE_URL = `postgres:///ossuary?host=${folderForTest()}`;
    expect((await serve({ NODE_OPTIONS: failing("x64"), DATABASE_URL })).output).toMatch(/^PostgreSQL cannot be used/);
  });
});

describe("the address in links", () => {
  const at = (address: string, mac = "3c:52:82:00:00:01") =>
    [{ address, mac, family: "IPv4", internal: address.startsWith("127.") }] as NetworkInterfaceInfo[];

  test("the home network's comes before WSL's, VirtualBox's and a VPN's, which are on offer", () => {
    const { origin, reach, others } = addressOf("0.0.0.0", 2567, undefined, {
      "vEthernet (WSL)": at("172.22.16.1"),
      "Ethernet 2": at("192.168.56.1", "0a:00:27:00:00:05"),
      Tailscale: at("100.101.5.9"),
      Bluetooth: at("169.254.3.3"),
      Loopback: at("127.0.0.1"),
      "Wi-Fi": at("10.0.0.23"),
    });
    expect([origin, reach]).toEqual(["http://10.0.0.23:2567", "network"]);
    expect(others.map(({ adapter }) => adapter)).toEqual(["Ethernet 2", "vEthernet (WSL)", "Tailscale"]);
  });

  test("with no network, it is this computer's", () => {
    expect(addressOf("0.0.0.0", 1, undefined, {})).toMatchObject({ origin: "http://127.0.0.1:1", reach: "computer" });
  });

  test.each([
    ["http://[::1]:2567", "computer"],
    ["http://localhost:5173", "computer"],
    ["http://192.168.1.5:2567", "network"],
    ["http://100.101.5.9", "network"],
    ["http://[fd00::5]", "network"],
    ["http://attic.local", "network"],
    ["http://attic", "network"],
    ["https://table.example.org", "internet"],
    ["https://127.example.org", "internet"],
  ])("--public-url %s reaches the %s", (url, reach) => {
    expect(addressOf("127.0.0.1", 2567, url).reach).toBe(reach);
  });
});
