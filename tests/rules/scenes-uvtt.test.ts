import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt } from "../../shared/engine/refusal.ts";
import { generateLair, LAIR_KINDS } from "../../shared/map/generator/generate.ts";
import { hasClearLine } from "../../shared/map/lines.ts";
import { type Blueprint, blueprint } from "../../shared/map/model.ts";
import { canStep } from "../../shared/map/steps.ts";
import { nameFromFile } from "../../shared/map/uvtt/bare.ts";
import { findGrid } from "../../shared/map/uvtt/find-grid.ts";
import { guessGrid } from "../../shared/map/uvtt/grid.ts";
import { readUvtt } from "../../shared/map/uvtt/read.ts";
import { writeUvtt } from "../../shared/map/uvtt/write.ts";
import { mergeWalls } from "../../shared/map/walls.ts";
import { tableWith } from "../support/lairs.ts";
import { gap, polyline, uvtt } from "../support/maps.ts";

const read = (bytes: Uint8Array) => readUvtt(bytes, "Map");
const mapOf = (...args: Parameters<typeof uvtt>) => read(uvtt(...args)).blueprint;
const reason = (bytes: Uint8Array) => {
  const result = attempt(() => read(bytes));
  return result.ok ? null : result.reason;
};

describe("reading Universal VTT", () => {
  test("a cropped export is moved by its origin, and what is outside is clipped", () => {
    const map = mapOf(
      {
        line_of_sight: [
          polyline([3, 13], [3, 13], [6, 13]),
          polyline([-4, 15], [40, 15]),
          polyline([0, 10], [6, 16]),
          polyline([50, 14], [54, 14]),
          polyline([0, 14], [4, 10]),
        ],
        portals: [gap([54, 17], [54, 16]), gap([11.5, 20], [12.5, 20])],
        lights: [
          { position: { x: 4, y: 14 }, range: 4.5, color: "80FFEBBF" },
          { position: { x: 40, y: 14 }, range: 4 },
        ],
      },
      [10, 12],
      [2, 12],
    );
    expect(map.walls).toEqual([
      [1, 1, 4, 1],
      [0, 3, 10, 3],
      [0, 0, 4, 4],
    ]);
    expect(map.portals.map((it) => it.line)).toEqual([[9.5, 8, 10, 8]]);
    expect(map.lights).toEqual([{ x: 2, y: 2, radius: 4.5, color: "#ffebbf" }]);
  });

  test("the origin may be fractional, and the size a float", () => {
    const map = mapOf({ line_of_sight: [polyline([1, 1], [3, 1])] }, [10.0000001, 6.5], [0.5, -0.25]);
    expect([map.width, map.height, map.walls]).toEqual([10, 7, [[0.5, 1.25, 2.5, 1.25]]]);
  });

  test.each([0.2, 0.3, 1, 7.5, "2.0", undefined])("format %s opens", (format) => {
    expect(mapOf({ format, line_of_sight: [polyline([1, 1], [2, 2])] }).walls).toEqual([[1, 1, 2, 2]]);
  });

  test("an imported window lets sight through but not bodies, and a shut door neither", () => {
    const walls = [polyline([5, 0], [5, 2]), polyline([5, 3], [5, 5]), polyline([5, 6], [5, 8])];
    const map = mapOf({ line_of_sight: walls, portals: [gap([5, 2], [5, 3]), gap([5, 5], [5, 6], false)] });
    expect(map.portals.map((it) => it.kind)).toEqual(["door", "window"]);
    const table = tableWith(map);
    const across = (y: number) => [table.game, table.scene, { x: 4, y }, { x: 5, y }] as const;
    expect([hasClearLine(...across(5), "sight"), canStep(...across(5))]).toEqual([true, false]);
    expect([hasClearLine(...across(2), "sight"), canStep(...across(2))]).toEqual([false, false]);
    const door = Object.values(table.game.portals).find((it) => it.kind === "door")!;
    table.arrange((play) => play.patch("portals", door.id, { open: true }));
    expect([hasClearLine(...across(2), "sight"), canStep(...across(2))]).toEqual([true, true]);
  });

  test("the four edges of a thin box are one door, in any order and direction", () => {
    const box = (x: number) => [
      gap([x, 1.9], [x, 2.1]),
      gap([x + 1, 2.1], [x + 1, 1.9]),
      gap([x, 1.9], [x + 1, 1.9]),
      gap([x, 2.1], [x + 1, 2.1]),
    ];
    const spans = (portals: object[]) =>
      mapOf({ portals })
        .portals.map(({ line: [x1, y1, x2, y2] }) => [Math.min(x1, x2), Math.max(x1, x2), y1, y2])
        .sort();
    fc.assert(
      fc.property(fc.shuffledSubarray([...box(2), ...box(3)], { minLength: 8 }), (portals) => {
        expect(spans(portals)).toEqual([
          [2, 3, 2, 2],
          [3, 4, 2, 2],
        ]);
      }),
      { seed: 1 },
    );
    const cage = [gap([1, 1], [2, 1]), gap([2, 1], [2, 2]), gap([2, 2], [1, 2]), gap([1, 2], [1, 1])];
    expect(spans(cage)).toHaveLength(4);
  });

  test("props' outlines are walls", () => {
    expect(mapOf({ objects_line_of_sight: [polyline([1, 1], [2, 1], [2, 2])] }).walls).toHaveLength(2);
  });

  test("a map with no lights is never dark", () => {
    const environment = { ambient_light: "ff000000" };
    expect(mapOf({ environment }).ambient).toBe("bright");
    expect(mapOf({ environment, lights: [{ position: { x: 1, y: 1 }, range: 3 }] }).ambient).toBe("dark");
  });

  test.each(["", undefined, null, "/etc/map.png", "C:\\Maps\\crypt.WEBP"])("the image %j is no picture", (image) => {
    const { picture, blueprint: map } = read(uvtt({ image }));
    expect([picture, map.wallStyle, map.floor[0]![0]]).toEqual([null, "stone", "s"]);
  });

  test("a byte order mark, Windows line ends and a data address are read", () => {
    const text = JSON.stringify(JSON.parse(uvtt({ image: "data:image/png;base64,AAAA" }).toString()), null, 2);
    expect(read(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)).picture).toBe("AAAA");
  });

  test("a bad file or one past a limit is refused by name", () => {
    const walls = (count: number) => Array.from({ length: count }, (_, i) => polyline([i / 2000, 1], [i / 2000, 2]));
    expect(reason(uvtt().subarray(0, 50))).toMatch(/damaged or cut short/);
    expect(reason(Buffer.from("<svg/>"))).toMatch(/not a PNG, .* or TIFF picture, nor a Universal VTT/);
    expect(reason(Buffer.from("{}"))).toContain("not a Universal VTT map (the resolution is missing)");
    expect(reason(uvtt({ line_of_sight: [[{ x: 1 }]] }))).toContain("the y of line of sight 1 1 is missing");
    expect(reason(uvtt({}, [257, 3]))).toBe("The map is 257×3 cells, and the limit is 256×256 cells.");
    expect(reason(uvtt({ line_of_sight: walls(20_001) }))).toBe(
      "The map has 20,001 wall segments, and the limit is 20,000.",
    );
    const long = Array.from({ length: 1000 }, () => polyline([0, 1], [200, 1]));
    expect(reason(uvtt({ line_of_sight: long }, [200, 2]))).toMatch(
      /200,000 cells' length of wall, and the limit is 150,000/,
    );
    expect(reason(uvtt({ line_of_sight: walls(20_000) }, [256, 256]))).toBeNull();
  });

  test("whatever the geometry, the result is a valid blueprint that lies on the map", () => {
    const point = fc.array(
      fc.oneof(fc.integer({ min: -3, max: 19 }), fc.double({ min: -1e9, max: 1e9, noNaN: true })),
      { minLength: 2, maxLength: 2 },
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(point, point)), (pairs) => {
        const map = mapOf({
          line_of_sight: pairs.map((it) => polyline(...it)),
          portals: pairs.map((it) => gap(...it)),
        });
        blueprint.parse(map);
        for (const [x1, y1, x2, y2] of map.walls) expect(Math.max(x1, x2) <= 16 && Math.max(y1, y2) <= 8).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

test.each(LAIR_KINDS)("a %s comes back from its export as it was", (kind) => {
  const lair = generateLair({ kind, size: "small", seed: "round trip" });
  const precise = (map: object) =>
    JSON.parse(JSON.stringify(map), (_, it) => (typeof it === "number" ? +it.toFixed(4) : it));
  const again = read(Buffer.from(writeUvtt(lair, "AAAA", 64, { fog: true, isPlan: true })));
  const unordered = (map: Blueprint) => {
    const { walls, ...rest } = precise(map) as Blueprint;
    return { ...rest, walls: mergeWalls(walls), count: walls.length };
  };
  expect(unordered(again.blueprint)).toEqual(unordered(lair));
  expect(again.picture).toBeNull();
});

test("a plain picture's grid is guessed from its name, or else its size", () => {
  expect(guessGrid("Crypt [30x20].JPG", 2880, 1920).cell).toBe(96);
  expect(guessGrid("crypt 2100x1400.png", 2100, 1400).cell).toBe(140);
  expect(guessGrid("crypt.png", 1001, 733).cell).toBe(70);
  expect(guessGrid("strip.png", 25_601, 100).cell).toBe(101);
});

test("a scene is named after its file", () => {
  expect(["lich_tomb.DD2VTT", "склеп-2.png", ".png"].map((it) => nameFromFile(it))).toEqual([
    "Lich tomb",
    "Склеп 2",
    "Untitled",
  ]);
});

test("a grid that is drawn on a picture is found, and none is found in noise", () => {
  const noise = fc.sample(fc.noBias(fc.nat(80)), { seed: 1, numRuns: 100_003 });
  const picture = (isLine: (x: number, y: number) => boolean) => ({
    width: 700,
    height: 500,
    data: Uint8Array.from({ length: 700 * 500 * 4 }, (_, at) => {
      const pixel = at >> 2;
      return (isLine(pixel % 700, Math.floor(pixel / 700)) ? 60 : 100) + noise[pixel % noise.length]!;
    }),
  });
  expect(findGrid(picture((x, y) => x % 47 === 12 || y % 47 === 30))).toEqual({ cell: 47, left: 12, top: 30 });
  expect(findGrid(picture(() => false))).toBeNull();
});
