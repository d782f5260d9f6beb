import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import type { Table } from "../../client/net/library.ts";
import { PART_BYTES } from "../../server/pictures/batch.ts";
import { MAX_TABLE_BYTES } from "../../server/store/blobs.ts";
import { ofScene } from "../../shared/engine/collection.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { Random } from "../../shared/map/generator/random.ts";
import { blueprintOf } from "../../shared/rules/lair/blueprints.ts";
import { eventually, named, useHall } from "../support/hall.ts";
import { base64Png, gap, painted, polyline, twoRooms, uvtt } from "../support/maps.ts";
import { must } from "../support/orders.ts";
import { CLI } from "../support/process.ts";

const { server, sit, stored } = useHall();

const get = (path: string, seat?: Table) =>
  fetch(server.origin + path, { headers: seat ? { authorization: `Bearer ${seat.token}` } : {} });
const bytesAt = async (path: string, seat?: Table) => Buffer.from(await (await get(path, seat)).arrayBuffer());

async function post(seat: Table, path: string, body: Uint8Array) {
  const headers = { authorization: `Bearer ${seat.token}` };
  const response = await fetch(server.origin + path, { method: "POST", headers, body });
  return { status: response.status, ...((await response.json()) as { scene: SceneId; url: string; error?: string }) };
}

async function importMap(gm: Table, body: Uint8Array, query = "") {
  const { scene, error } = await post(gm, `/api/maps?${query}`, body);
  expect(error).toBeUndefined();
  await eventually(() => gm.view.maps[scene]).toBeDefined();
  await gm.openScene(scene);
  return scene;
}

async function party() {
  const { id, links } = await server.createTable("blank");
  const [gm, player] = [await sit(links.gm), await sit(links.player, "Mira")];
  await must(player, { type: "takeReadyMade", key: "isaut" });
  return { id, links, gm, player };
}

async function colorAt(bytes: Uint8Array, left: number, top: number) {
  return [...(await sharp(bytes).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer())];
}
const near = (...color: number[]) => color.map((channel) => expect.closeTo(channel, -1));

const RED = [200, 30, 30];
const GREEN = [30, 200, 30];
const plain = (color = GREEN) => painted(64, 48, () => color);

describe("tiles", () => {
  // 21 pixels a cell: every cell has to be scaled, and no edge falls on a JPEG block.
  const rooms = async (secret: (x: number, y: number) => number[]) =>
    twoRooms(await base64Png(painted(16 * 21, 8 * 21, (x, y) => (x < 5 * 21 ? secret(x, y) : GREEN))));

  async function entered(file: Uint8Array) {
    const seats = await party();
    const scene = await importMap(seats.gm, file);
    expect(seats.player.view.tiles).toEqual({});
    await must(seats.gm, { type: "sendToScene", scene, cut: true });
    await eventually(() => Object.keys(seats.player.view.tiles)).toHaveLength(2);
    const leftTile = (seat: Table) => Object.values(seat.view.tiles).find((tile) => tile.x === 0)!.url;
    return { ...seats, scene, leftTile };
  }

  test("not one byte of a player's tile depends on what is unexplored, until the door is opened", async () => {
    const { gm, player, links, scene, leftTile } = await entered(await rooms(() => RED));
    const other = await entered(await rooms((x, y) => [(x * 97) % 256, (y * 59) % 256, (x * y) % 256]));
    const tile = await bytesAt(leftTile(player));
    expect(tile.equals(await bytesAt(other.leftTile(other.player)))).toBe(true);
    expect([await colorAt(tile, 119, 80), await colorAt(tile, 120, 80)]).toEqual([near(8, 9, 11), near(...GREEN)]);
    expect(await colorAt(await bytesAt(leftTile(gm)), 119, 80)).toEqual(near(...RED));

    const spectator = await sit(links.spectator);
    await eventually(() => Object.keys(spectator.view.tiles)).toHaveLength(2);
    expect(leftTile(spectator)).toBe(leftTile(player));
    for (const seat of [player, spectator]) {
      for (const { url } of ofScene(gm.view.tiles, scene))
        expect(JSON.stringify(seat.view)).not.toContain(url.slice(-24));
    }

    const before = leftTile(player);
    await must(gm, { type: "setPortal", portal: Object.keys(gm.view.portals)[0]!, open: true });
    await eventually(() => leftTile(player)).not.toBe(before);
    expect(await colorAt(await bytesAt(leftTile(player)), 110, 84)).toEqual(near(...RED));
  });

  test("a tile's address serves only its own mask, and the original goes only to the GM", async () => {
    const { player, scene, leftTile } = await entered(await rooms(() => RED));
    const [, table, key, mask, signature] = /(.*)\/tiles\/(.*)\/(.*)\/(.*)/.exec(leftTile(player))!;
    expect(mask).toBe(`08${"e0".repeat(8)}`);
    for (const path of [`${table}/tiles/${key}/08${"ff".repeat(8)}/${signature}`, `${table}/pictures/${key}`]) {
      expect((await get(path)).status).toBe(404);
    }
    expect([(await get(`/api/maps/${scene}`, player)).status, (await get(`/api/maps/${scene}`)).status]).toEqual([
      403, 401,
    ]);
  });
});

describe("imports", () => {
  test("a cropped map comes back from its export with the same walls, doors and picture", async () => {
    const { gm } = await party();
    const image = await base64Png(painted(400, 80, (x) => (x < 200 ? RED : GREEN)));
    const contents = {
      line_of_sight: [polyline([0, 13], [30, 15.5])],
      portals: [gap([4, 13], [4, 14]), gap([6, 13], [6, 14], false)],
    };
    const scene = await importMap(gm, uvtt({ ...contents, image }, [20, 4], [2, 12]), "file=red_tower.DD2VTT");
    const [door, window] = ["door", "window"].map(
      (kind) => Object.values(gm.view.portals).find((it) => it.kind === kind)!.id,
    );
    await must(gm, { type: "setPortal", portal: door!, kind: "secret" });
    await must(gm, { type: "setPortal", portal: window!, kind: "door" });

    const exported = await bytesAt(`/api/maps/${scene}`, gm);
    expect(JSON.parse(exported.toString())).toMatchObject({ image, resolution: { pixels_per_grid: 20 } });
    const again = await importMap(gm, exported);
    const mapOf = async (id: SceneId) => {
      await gm.openScene(id);
      const map = blueprintOf(gm.view, id)!;
      return { ...map, portals: new Set(map.portals) };
    };
    expect(await mapOf(again)).toEqual(await mapOf(scene));
    expect(await mapOf(again)).toMatchObject({ name: "Red tower", walls: [[0, 1.1667, 20, 2.8333]] });
    expect([...(await mapOf(again)).portals].map((it) => it.kind).sort()).toEqual(["door", "secret"]);
  });

  test("a picture of many pieces, sent with no length after uploads that broke off, comes back byte for byte", async () => {
    const { gm } = await party();
    const random = new Random("grain");
    const image = await base64Png(painted(640, 480, () => [0, 0, 0].map(() => random.between(0, 255))));
    expect(image.length).toBeGreaterThan(4 * PART_BYTES);
    const file = uvtt({ image }, [8, 6]);
    const begin = () =>
      request(`${server.origin}/api/maps`, { method: "POST", headers: { authorization: `Bearer ${gm.token}` } });
    for (let left = 3; left > 0; left--) {
      const broken = begin().on("error", () => undefined);
      await new Promise((resolve) => broken.write(file.subarray(0, 200_000), resolve));
      broken.destroy();
    }
    const upload = begin();
    upload.write(file);
    const [answer] = await once(upload.end(), "response");
    const { scene } = (await json(answer)) as { scene: SceneId };
    expect(JSON.parse((await bytesAt(`/api/maps/${scene}`, gm)).toString()).image === image).toBe(true);
    await eventually(() => Object.keys(gm.view.maps)).toEqual([scene]);
  });

  test("a drawn map is exported with a picture of its floor", async () => {
    const { gm } = await party();
    await must(gm, { type: "blankMap" });
    const { id, entrance } = Object.values(gm.view.maps)[0]!;
    const { image, resolution } = JSON.parse((await bytesAt(`/api/maps/${id}`, gm)).toString());
    const at = (cell: number) => (cell + 0.5) * resolution.pixels_per_grid;
    expect(await colorAt(Buffer.from(image, "base64"), at(entrance.x), at(entrance.y))).toEqual(near(85, 83, 78));
  });

  test.each(["png", "jpeg", "webp"] as const)(
    "a %s lies under the grid that was lined up, in its export too",
    async (format) => {
      const { gm } = await party();
      const picture = painted(10 + 3 * 32, 6 + 2 * 32, (x, y) => (x >= 42 && y >= 38 ? RED : GREEN));
      const scene = await importMap(
        gm,
        await picture.toFormat(format, { quality: 100 }).toBuffer(),
        "cell=32&left=10&top=6",
      );
      expect(gm.view.maps[scene]).toMatchObject({ width: 3, height: 2 });
      const { image } = JSON.parse((await bytesAt(`/api/maps/${scene}`, gm)).toString());
      for (const bytes of [await bytesAt(Object.values(gm.view.tiles)[0]!.url), Buffer.from(image, "base64")]) {
        const isRed = async (x: number, y: number) => (await colorAt(bytes, x, y))[0]! > 150;
        expect([await isRed(29, 40), await isRed(40, 29), await isRed(34, 34)]).toEqual([false, false, true]);
      }
    },
  );

  test("a photograph is turned upright, and grey, 16-bit and transparent pictures are read", async () => {
    const { gm } = await party();
    const turned = await importMap(gm, await plain().withMetadata({ orientation: 6 }).jpeg().toBuffer(), "cell=16");
    expect(gm.view.maps[turned]).toMatchObject({ width: 3, height: 4 });
    const grey = plain([100, 100, 100]);
    for (const [picture, color] of [
      [grey.clone().toColourspace("b-w"), [100, 100, 100]],
      [grey.clone().toColourspace("rgb16"), [100, 100, 100]],
      [grey.clone().ensureAlpha(0), [8, 9, 11]],
    ] as const) {
      const scene = await importMap(gm, await picture.png().toBuffer(), "cell=16");
      expect(await colorAt(await bytesAt(ofScene(gm.view.tiles, scene)[0]!.url), 50, 40)).toEqual(near(...color));
    }
  });

  test("the largest map allowed arrives as one command, which one undo takes back", async () => {
    const { gm } = await party();
    const walls = Array.from({ length: 20_000 }, (_, i) =>
      polyline([(i % 200) + 0.2, Math.floor(i / 200) * 2], [(i % 200) + 0.8, Math.floor(i / 200) * 2 + 1]),
    );
    const scene = await importMap(gm, uvtt({ line_of_sight: walls }, [256, 256]));
    expect(blueprintOf(gm.view, scene)!.walls).toHaveLength(20_000);
    await must(gm, { type: "undo", step: gm.desk.undo!.seq });
    expect([gm.view.maps, gm.view.terrain]).toEqual([{}, {}]);
  });

  test("a bad file is refused by name and leaves nothing behind", async () => {
    const { id, gm, player } = await party();
    const png = await painted(400, 400, (x, y) => [x, y, x * y])
      .png()
      .toBuffer();
    const vast = Buffer.from(png);
    vast.writeUInt32BE(15_001, 16);
    vast.writeUInt32BE(10_000, 20);
    vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
    const reason = async (body: Uint8Array, query = "", seat = gm) =>
      (await post(seat, `/api/maps?${query}`, body)).error;
    expect(await reason(vast)).toBe("The picture has 150.1 megapixels, and the limit is 150 megapixels.");
    expect(
      await reason(
        await painted(1200, 8, () => RED)
          .png()
          .toBuffer(),
        "cell=4",
      ),
    ).toBe("The map is 300×2 cells, and the limit is 256×256 cells.");
    expect(await reason(png.subarray(0, png.length / 2))).toMatch(/^The picture is damaged or cut short/);
    expect(await reason(uvtt({ image: btoa("<svg/>") }))).toBe(
      "The picture is not a PNG, JPEG, WebP, AVIF, GIF or TIFF.",
    );
    expect(await reason(new Uint8Array())).toBe("The file is empty.");
    expect(await reason(png, "", player)).toBe("Only the GM can do that.");
    expect(Object.keys(gm.view.scenes)).toHaveLength(1);
    expect(stored("select name from blobs where table_id = ?", id)).toEqual([]);
  });

  test("a file over 100 MB is refused before any of it is sent", async () => {
    const { gm } = await party();
    const headers = { authorization: `Bearer ${gm.token}`, "content-length": 101 * 1024 * 1024 };
    const upload = request(`${server.origin}/api/maps`, { method: "POST", headers });
    upload.flushHeaders();
    const answer = await new Promise((resolve) =>
      upload.on("response", (it) => it.once("data", (text) => resolve(JSON.parse(text)))),
    );
    upload.destroy();
    expect(answer).toMatchObject({ error: "The file is 101 MB, and the limit is 100 MB." });
  });
});

describe("portraits, backdrops and handouts", () => {
  test("a player gives a portrait to their own character and to no other, and it loses its metadata", async () => {
    const { gm, player } = await party();
    const scene = gm.view.spotlight.the.scene!;
    await must(gm, { type: "placeCreatures", kind: "monarch", scene, hidden: true });
    const photo = await plain()
      .withExif({ IFD0: { Artist: "MARKER" } })
      .jpeg()
      .toBuffer();
    const { url } = await post(player, `/api/pictures?use=portrait&creature=${named(player, /Isaut/).id}`, photo);
    await eventually(() => named(gm, /Isaut/).portrait).toBe(url);
    const served = await bytesAt(url);
    expect([photo.includes("MARKER"), served.includes("MARKER"), await colorAt(served, 500, 500)]).toEqual([
      true,
      false,
      near(...GREEN),
    ]);
    const reason = async (query: string) => (await post(player, `/api/pictures?${query}`, photo)).error;
    expect(await reason(`use=portrait&creature=${named(gm, /Monarch/).id}`)).toBe("There is no such creature here.");
    expect(await reason(`use=backdrop&scene=${scene}`)).toBe("Only the GM can do that.");
  });

  test("a full table gives up only the pictures that are out of use, and then refuses", async () => {
    const { id, gm } = await party();
    const path = `/api/pictures?use=backdrop&scene=${gm.view.spotlight.the.scene}`;
    const picture = await plain().png().toBuffer();
    const { url } = await post(gm, path, picture);
    const names = () => stored("select name from blobs where table_id = ?", id).map(({ name }) => name);
    const [inUse] = names();
    const fill = () => stored("update tables set bytes = ? where id = ? returning id", MAX_TABLE_BYTES, id);
    stored(
      "insert into blobs (table_id, name, bytes) values (?, 'pic000000000unused-part-0', zeroblob(9999)) returning name",
      id,
    );
    fill();
    expect((await post(gm, path, picture)).status).toBe(201);
    expect([names().length, names().includes(inUse), (await get(url)).status]).toEqual([2, true, 200]);
    fill();
    expect((await post(gm, path, picture)).error).toMatch(/limit of 2 GB/);
    expect(names()).toHaveLength(2);
  });

  test("an upload whose scene is deleted meanwhile leaves nothing behind", async () => {
    const { id, gm } = await party();
    await must(gm, { type: "createScene", name: "Doomed" });
    const scene = Object.values(gm.view.scenes).find((it) => it.name === "Doomed")!.id;
    const headers = { authorization: `Bearer ${gm.token}` };
    const upload = request(`${server.origin}/api/pictures?use=backdrop&scene=${scene}`, { method: "POST", headers });
    const answer = new Promise((resolve) =>
      upload.on("response", (it) => it.once("data", (text) => resolve(JSON.parse(text)))),
    );
    upload.write(await plain().png().toBuffer());
    await get(`/api/maps/${scene}`, gm);
    await must(gm, { type: "deleteScene", scene });
    upload.end();
    expect(await answer).toMatchObject({ error: "There is no such scene." });
    expect(stored("select name from blobs where table_id = ?", id)).toEqual([]);
  });
});

describe("check-map", () => {
  const folder = mkdtempSync(join(tmpdir(), "ossuary-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const check = (name: string, bytes?: Uint8Array) => {
    if (bytes) writeFileSync(join(folder, name), bytes);
    return new Promise((resolve) => {
      execFile(process.execPath, [CLI, "check-map", name], { cwd: folder }, (error, out, err) =>
        resolve([error?.code ?? 0, out, err]),
      );
    });
  };

  test("prints one JSON object", async () => {
    expect(await check("ROOMS.UVTT", twoRooms(await base64Png(plain())))).toEqual([
      0,
      '{"width":16,"height":8,"walls":2,"doors":1,"windows":0,"picture":true}\n',
      "",
    ]);
  });

  test("names the cause of a failure", async () => {
    expect(await check("none.uvtt")).toEqual([1, "", "none.uvtt: There is no such file.\n"]);
    expect(await check("wide.uvtt", uvtt({}, [300, 1]))).toEqual([
      1,
      "",
      "wide.uvtt: The map is 300×1 cells, and the limit is 256×256 cells.\n",
    ]);
  });
});

describe("sound loops", () => {
  const wav = (size = 2_500_000) => Buffer.concat([Buffer.from("RIFF\0\0\0\0WAVE"), Buffer.alloc(size, "drip")]);
  const liveScene = (gm: Table) => gm.view.spotlight.the.scene!;

  test("a loop is served to those of the table who were shown it, even once the scene has moved on", async () => {
    const { links, gm, player } = await party();
    const [spectator, home] = [await sit(links.spectator), liveScene(gm)];
    await must(gm, { type: "createScene", name: "The well" });
    const scene = Object.values(gm.view.scenes).find(({ id }) => id !== home)!.id;
    expect((await post(gm, `/api/loops?scene=${scene}&name=Drips`, wav())).status).toBe(201);
    await eventually(() => gm.view.scenes[scene]?.loop?.name).toBe("Drips");
    const { batch } = gm.view.scenes[scene]!.loop!;
    const path = `/api/loops/${batch}`;
    expect(JSON.stringify([player.view, spectator.view])).not.toMatch(new RegExp(`Drips|${batch}`));
    // What the address of a map's tile gives away of its upload fetches nothing.
    expect((await get(`/api/loops/${batch.slice(0, -24)}`, player)).status).toBe(404);

    await must(gm, { type: "sendToScene", scene, cut: true });
    await eventually(() => spectator.view.scenes[scene]?.loop?.batch).toBe(batch);
    expect((await bytesAt(path, player)).equals(wav())).toBe(true);
    expect((await get(path)).ok).toBe(false);
    expect((await get(path, (await party()).gm)).status).toBe(404);

    // A delayed spectator and a replay are still in the scene that the live table has left.
    await must(gm, { type: "sendToScene", scene: home, cut: true });
    await must(gm, { type: "removeLoop", scene });
    await must(gm, { type: "setBroadcast", curtain: true });
    expect((await bytesAt(path, spectator)).equals(wav())).toBe(true);
  });

  test("a loop that is a player's, too large or no sound is refused with its cause", async () => {
    const { gm, player } = await party();
    const path = `/api/loops?scene=${liveScene(gm)}&name=Drips`;
    expect((await post(player, path, wav(10))).error).toBe("Only the GM can do that.");
    expect((await post(gm, path, wav(10 * 1024 * 1024))).error).toBe("The file is 10.1 MB, and the limit is 10 MB.");
    expect((await post(gm, path, await plain().png().toBuffer())).error).toMatch(/not an MP3, Ogg, WAV, FLAC or M4A/);
    expect((await post(gm, "/api/loops?scene=n_none&name=Drips", wav(10))).error).toBe("There is no such scene.");
    expect(gm.view.scenes[liveScene(gm)]?.loop).toBeNull();
  });
});
