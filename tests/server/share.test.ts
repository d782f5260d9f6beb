import { readFileSync, writeFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventually, sit } from "../support/hall.ts";
import { ServerProcess } from "../support/process.ts";

const ASKING = "2027-01-01T00:00:00Z INF Terms of Use (https://www.cloudflare.com/website-terms/)";
const opened = (name: string) => `${ASKING}
2027-01-01T00:00:01Z INF +--------------------------------------------------------------------------------------------+
2027-01-01T00:00:01Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
2027-01-01T00:00:01Z INF |  https://${name}.trycloudflare.com                                                        |
2027-01-01T00:00:01Z INF +--------------------------------------------------------------------------------------------+
2027-01-01T00:00:02Z INF Registered tunnel connection connIndex=0 protocol=http2`;

/** The server's PATH holds only its own folder, so a real cloudflared is never found. */
function sharing() {
  const server = new ServerProcess({
    args: ["--share"],
    nodeArgs: ["--import", new URL("../support/mock-dns.js", import.meta.url).href],
  });
  server.env = { PATH: server.data };
  onTestFinished(() => server.stop());
  const standIn = (says: string, staysMs: number) => {
    const script = `#!${process.execPath}
      require("fs").writeFileSync(__dirname + "/called", process.argv.slice(2).join(" "));
      process.on("SIGTERM", () => { require("fs").writeFileSync(__dirname + "/called", "stopped"); process.exit(); });
      console.error(${JSON.stringify(says)});
      setTimeout(() => {}, ${staysMs});`;
    writeFileSync(pathOf(server.data, "cloudflared"), script, { mode: 0o755 });
  };
  return { server, standIn, called: () => readFileSync(pathOf(server.data, "called"), "utf8") };
}

test("--share prints the tunnel's links, and a seat carries over to next week's address", async () => {
  const { server, standIn, called } = sharing();
  const locally = (link: string) => link.replace(/^https:\/\/[^/]+/, server.origin);
  standIn(opened("this-week"), 60_000);
  server.port = 0;
  await server.start();
  const config = called().split(" ")[2]!;
  expect(called()).toBe(`tunnel --config ${config} --no-autoupdate --protocol http2 --url ${server.origin}`);
  expect(readFileSync(config, "utf8")).toBe("no-autoupdate: true\n");
  const asked = "DNS: this-week.trycloudflare.com asked of 127.0.0.53";
  expect(server.output.match(/^(DNS.*|Ossuary is running)/gm)).toEqual([asked, asked, asked, "Ossuary is running"]);
  const { links } = await server.createTable();
  expect(links.player).toMatch(/^https:\/\/this-week\.trycloudflare\.com\/table#/);
  const { desk } = await sit(locally(links.player), "Mira");
  await server.kill("SIGTERM");
  await eventually(called).toBe("stopped");

  standIn(opened("next-week"), 60_000);
  server.port = 0;
  await server.start();
  const [, printed] = /Mira +(https:\/\/next-week\S+)/.exec(server.output)!;
  expect((await sit(locally(printed!))).desk.viewer).toEqual(desk.viewer);
  expect((await sit(locally(links.gm))).desk.invites).toMatchObject({
    origin: "https://next-week.trycloudflare.com",
    reach: "internet",
  });
  await server.kill("SIGTERM");
});

test("--share says how to install cloudflared, or why it failed", async () => {
  const { server, standIn } = sharing();
  await expect(server.start()).rejects.toThrow("brew install cloudflared");
  standIn(`${ASKING}\nfailed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host`, 0);
  await expect(server.start()).rejects.toThrow(/cloudflared stopped, so nothing is shared.*no such host/);
});
