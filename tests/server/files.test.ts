import sharp from "sharp";
import { expect, test } from "vitest";
import type { Table } from "../../client/net/library.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { eventually, useHall } from "../support/hall.ts";
import { gap, painted, polyline, uvtt } from "../support/maps.ts";
import { must } from "../support/orders.ts";
import { readPlainly } from "../support/plain-uvtt.ts";

const { server, sit } = useHall();
const newGm = async () => sit((await server.createTable("blank")).links.gm);
const call = (gm: Table, path: string, body?: Uint8Array | string) =>
  fetch(server.origin + path, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${gm.token}` },
    body,
  });
const exported = async (gm: Table, scene: SceneId) => (await call(gm, `/api/maps/${scene}`)).text();

async function imported(gm: Table, file: Uint8Array | string, query = "") {
  const { scene, error } = await (await call(gm, `/api/maps?${query}`, file)).json();
  expect(error).toBeUndefined();
  await eventually(() => gm.view.maps[scene]).toBeDefined();
  return scene as SceneId;
}

const green = () => painted(160, 80, () => [30, 200, 30]);

test.each(["avif", "gif", "tiff"] as const)(
  "a picture in %s is a handout, and a map that others can read",
  async (format) => {
    const gm = await newGm();
    const file = await green().toFormat(format).toBuffer();
    const { url } = await (await call(gm, "/api/pictures?use=handout&title=Clue", file)).json();
    const { channels } = await sharp(await (await fetch(server.origin + url)).arrayBuffer()).stats();
    expect(channels.slice(0, 3).map(({ mean }) => mean)).toEqual([30, 200, 30].map((it) => expect.closeTo(it, -1)));
    const { size, scale } = await readPlainly(await exported(gm, await imported(gm, file, "cell=40")));
    expect(size).toEqual([4 * scale, 2 * scale]);
  },
);

test("an SVG is refused, even dressed as an AVIF", async () => {
  const gm = await newGm();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const file of [svg, `<!--ftypavif-->${svg}`]) {
    expect((await (await call(gm, "/api/pictures?use=handout&title=Clue", file)).json()).error).toMatch(/is not a PNG/);
  }
});

test("a plain reader finds our export's walls, chained, and its doors, windows and lights", async () => {
  const gm = await newGm();
  const room = [
    [5, 3],
    [5, 1],
    [1, 1],
    [1, 6],
    [5, 6],
    [5, 4],
  ];
  const pillar = [
    [9, 2],
    [10, 2],
    [10, 3],
    [9, 2],
  ];
  const apart = (points: number[][]) => points.slice(1).map((to, i) => polyline(points[i]!, to));
  const file = uvtt({
    line_of_sight: [...apart(room), ...apart(pillar)],
    portals: [gap([5, 3], [5, 4]), gap([12, 1], [13, 1], false)],
    lights: [{ position: { x: 3, y: 2.5 }, range: 4, color: "ff3fd6b0" }],
  });
  const { scale, polylines, ...rest } = await readPlainly(await exported(gm, await imported(gm, file)));
  const pixels = (...points: number[][]) => points.map((point) => point.map((cells) => cells * scale));
  expect(polylines).toHaveLength(2);
  for (const [index, points] of [room, pillar].entries()) {
    expect([pixels(...points), pixels(...points).toReversed()]).toContainEqual(polylines[index]);
  }
  expect(rest).toEqual({
    size: pixels([16, 8])[0],
    doors: [pixels([5, 3], [5, 4])],
    windows: [pixels([12, 1], [13, 1])],
    lights: [{ at: pixels([3, 2.5])[0], radius: 4 * scale, rgb: "3fd6b0" }],
  });
});

test.each(["drawn", "pictured"])("a %s map with no fog and undrawn walls comes back the same", async (kind) => {
  const gm = await newGm();
  const image = kind === "pictured" ? (await green().png().toBuffer()).toString("base64") : "";
  const scene = await imported(gm, uvtt({ line_of_sight: [polyline([1, 1], [9, 2], [9, 7])], image }));
  await must(gm, { type: "setMap", scene, fog: false, wallStyle: "none" });
  const file = await exported(gm, scene);
  const again = await imported(gm, file);
  expect(gm.view.maps[again]).toEqual({ ...gm.view.maps[scene], id: again, fog: false, wallStyle: "none" });
  expect(await exported(gm, again)).toBe(file);
  expect(JSON.parse(file).ossuary.isPlan).toBe(kind === "drawn");
});

test("the page's script comes in Brotli or gzip, as the browser can take it", async () => {
  const [, path] = /type="module"[^>]* src="([^"]+)"/.exec(await (await fetch(`${server.origin}/table`)).text())!;
  const get = (encodings: string) => fetch(server.origin + path, { headers: { "accept-encoding": encodings } });
  const [secure, plain] = [await get("gzip, deflate, br"), await get("gzip, deflate")];
  expect([secure, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["br", "gzip"]);
  expect(await secure.text()).toBe(await plain.text());
});
