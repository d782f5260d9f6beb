// Opens a map in WebKit and in Firefox, and looks at the pixels on the screen.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { join } from "../../client/net/library.ts";
import { base64Png, painted, uvtt } from "../support/maps.ts";
import { must } from "../support/orders.ts";
import { claimPort } from "../support/ports.ts";
import { ServerProcess, scratchFolder } from "../support/process.ts";
import { type Driver, firefox, until, webkit } from "./drivers.ts";

const server = await new ServerProcess().start();

/** A table whose live map is a picture, red above and green below. The edge runs through the middle of the patches. */
async function picturedTable(): Promise<string> {
  const { links } = await server.createTable("blank");
  const gm = await join(links.gm);
  const image = await base64Png(painted(320, 160, (_x, y) => (y < 60 ? [200, 30, 30] : [30, 200, 30])));
  const headers = { authorization: `Bearer ${gm.token}` };
  const { scene } = await (
    await fetch(`${server.origin}/api/maps`, { method: "POST", headers, body: uvtt({ image }) })
  ).json();
  await must(gm, { type: "setMap", scene, fog: false });
  await must(gm, { type: "sendToScene", scene, cut: true });
  gm.leave();
  return links.gm;
}

/** Waits for the board, and gives the mean colour of any square of cells as it is on the screen. */
async function look(driver: Driver, name: string) {
  const pose = await driver.evaluate(`document.querySelector('.board canvas[aria-busy="false"]')?.dataset.camera`);
  const picture = Buffer.from(await driver.screenshot(), "base64");
  writeFileSync(`test-results/${name}.png`, picture);
  assert.ok(typeof pose === "string", `${name}: the board is not painted`);
  const [left = 0, top = 0, zoom = 0] = pose.split(" ").map(Number);
  const within = async (area: sharp.Region) =>
    (await sharp(await sharp(picture).extract(area).toBuffer()).stats()).channels;
  const cell = (x: number, y: number) =>
    within({ left: Math.round(left + x * zoom), top: Math.round(top + y * zoom), width: 4, height: 4 });
  return { cell };
}

async function check(name: string, driver: Driver, pictured: string, demo: string) {
  await driver.open(pictured);
  await until(async () => {
    const { cell } = await look(driver, `${name}-picture`);
    for (const [y, channel] of [
      [2.4, 0],
      [3.4, 1],
    ] as const) {
      const means = (await cell(6.4, y)).map(({ mean }) => mean);
      assert.ok(
        means[channel]! > 100 && means[1 - channel]! < 70,
        `${name}: row ${y} of the picture shows as ${means}`,
      );
    }
  });

  await driver.open("about:blank");
  await driver.open(demo);
  await until(async () => {
    const { cell } = await look(driver, `${name}-demo`);
    const lit = await Promise.all(floors.map(async ({ x, y }) => (await cell(x, y))[0]!.mean > 25));
    assert.ok(lit.filter(Boolean).length > floors.length / 2, `${name}: the floor round the party is black`);
  });
  console.log(`${name} draws an imported picture the right way up, and the demo's floor.`);
}

const [pictured, { links }] = [await picturedTable(), await server.createTable("demo")];
const gm = await join(links.gm);
const tokens = Object.values(gm.view.creatures);
/** The middles of the empty cells beside the party. */
const floors = tokens
  .filter(({ name }) => ["Isaut", "Odo", "Mahaut"].includes(name))
  .flatMap(({ x, y }) => [x + 1, x + 2].map((beside) => ({ x: beside + 0.5, y: y + 0.5 })))
  .filter((at) => !tokens.some(({ x, y }) => x + 0.5 === at.x && y + 0.5 === at.y));
gm.leave();

mkdirSync("test-results", { recursive: true });
const homes: string[] = [];
const results = await Promise.allSettled(
  Object.entries({ WebKit: webkit, Firefox: firefox }).map(async ([name, start]) => {
    const home = scratchFolder();
    homes.push(home);
    await check(name, await start(home, (await claimPort()).port), pictured, links.gm);
  }),
);
await server.stop();
for (const result of results) if (result.status === "rejected") console.error(result.reason);
process.once("exit", () => {
  for (const home of homes) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});
process.exit(results.some(({ status }) => status === "rejected") ? 1 : 0);
