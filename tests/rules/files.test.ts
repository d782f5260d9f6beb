import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt } from "../../shared/engine/refusal.ts";
import { textOf } from "../../shared/engine/text.ts";
import { MAX_THINGS, type Segment } from "../../shared/map/model.ts";
import { canStep } from "../../shared/map/steps.ts";
import { bareBlueprint } from "../../shared/map/uvtt/bare.ts";
import { chained } from "../../shared/map/uvtt/chains.ts";
import { findGrid } from "../../shared/map/uvtt/find-grid.ts";
import { readUvtt } from "../../shared/map/uvtt/read.ts";
import { writeUvtt } from "../../shared/map/uvtt/write.ts";
import { checkSound } from "../../shared/rules/scenes/loops.ts";
import { tableWith } from "../support/lairs.ts";
import { gap, polyline, uvtt } from "../support/maps.ts";

describe("a door in a frame", () => {
  const read = (...portals: object[]) =>
    readUvtt(uvtt({ line_of_sight: [polyline([5, 0], [5, 2]), polyline([5, 3], [5, 8])], portals }), "Map").blueprint;
  const spans = (...portals: object[]) =>
    read(...portals)
      .portals.map(({ kind, line }) => `${kind} ${[line[1], line[3]].sort().join("-")}`)
      .sort();

  test("is one door, which can be passed once it is open", () => {
    const table = tableWith(read(gap([5, 3], [5, 2], false), gap([5, 2], [5, 3])));
    const [door, ...others] = Object.values(table.game.portals);
    expect([door!.kind, others]).toEqual(["door", []]);
    table.arrange((play) => play.patch("portals", door!.id, { open: true }));
    expect(canStep(table.game, table.scene, { x: 4, y: 2 }, { x: 5, y: 2 })).toBe(true);
  });

  test("fills the wider of the two, and a double door stays double", () => {
    expect(spans(gap([5.05, 2.1], [5.05, 2.9]), gap([5, 2], [5, 3], false))).toEqual(["door 2-3"]);
    expect(spans(gap([5, 2], [5, 3]), gap([5, 2.1], [5, 2.9], false))).toEqual(["door 2-3"]);
    expect(spans(gap([5, 2], [5, 4], false), gap([5, 3], [5, 3.9]), gap([5, 2.1], [5, 3]))).toEqual([
      "door 2-3",
      "door 3-4",
    ]);
  });

  test("leaves the windows beside it, in front of it and round it", () => {
    expect(spans(gap([5, 2], [5, 3]), gap([5, 3], [5, 4], false))).toEqual(["door 2-3", "window 3-4"]);
    expect(spans(gap([5, 2], [5, 3]), gap([6, 2], [6, 3], false))).toEqual(["door 2-3", "window 2-3"]);
    expect(spans(gap([5, 2], [5, 3]), gap([5, 1], [5, 5], false))).toEqual(["door 2-3", "window 1-2", "window 3-5"]);
  });
});

test("chains hold each wall once, and none ends where it could have gone on", () => {
  const wall = fc.tuple(fc.nat(4), fc.nat(4), fc.nat(4), fc.nat(4)).filter(([a, b, c, d]) => a !== c || b !== d);
  const name = ([a, b, c, d]: Segment) => [`${a},${b}`, `${c},${d}`].sort().join(" ");
  fc.assert(
    fc.property(fc.array(wall, { maxLength: 30 }), (walls) => {
      const chains = chained(walls);
      const links = chains.flatMap((it) => it.slice(1).map(({ x, y }, i) => name([it[i]!.x, it[i]!.y, x, y])));
      expect(links.sort()).toEqual(walls.map(name).sort());
      const ends = chains.map((it) => [it[0]!, it.at(-1)!].map(({ x, y }) => `${x},${y}`));
      const loose = ends.filter(([first, last]) => first !== last).flat();
      expect(new Set(loose).size).toBe(loose.length);
    }),
    { seed: 1 },
  );
});

test("a map with all the doors, lights and notes that it may hold can be read back", () => {
  const spots = Array.from({ length: MAX_THINGS }, (_, i) => ({ x: i % 100, y: Math.floor(i / 100) }));
  const map = {
    ...bareBlueprint("Full", 101, 51),
    portals: spots.map(({ x, y }) => ({
      kind: "door" as const,
      line: [x, y, x + 1, y] as Segment,
      open: false,
      locked: true,
    })),
    lights: spots.map((spot) => ({ ...spot, radius: 3, color: "#ffb060" })),
    marks: spots.map((spot) => ({ ...spot, kind: "note" as const, text: "Here" })),
  };
  expect(readUvtt(Buffer.from(writeUvtt(map, "AAAA", 8, { fog: true, isPlan: true })), "").blueprint).toEqual(map);
});

describe("finding a grid", () => {
  const noise = fc.sample(fc.noBias(fc.nat(30)), { seed: 1, numRuns: 10_007 });
  const found = (darkness: (x: number, y: number) => number) => {
    const data = new Uint8Array(960 * 640 * 4);
    for (let at = 0; at < 960 * 640; at++) {
      data[at * 4 + 1] = 150 - darkness(at % 960, Math.floor(at / 960)) + noise[at % noise.length]!;
    }
    return findGrid({ width: 960, height: 640, data });
  };
  const lines = (cell: number, x: number, y: number) => Number(x % cell === 0 || y % cell === 0);

  test("floor tiles of half a cell are not taken for it", () => {
    expect(found((x, y) => 30 * lines(32, x, y) + 70 * lines(64, x, y))).toEqual({ cell: 64, left: 0, top: 0 });
    expect(found((x, y) => 70 * lines(32, x, y))?.cell).toBe(32);
  });

  test("nor are planks", () => expect(found((x) => 70 * lines(32, x, 1))).toBeNull());
});

test("an M4A of any encoder's brand is a sound, and an AVIF is not", () => {
  const isSound = (brand: string) => attempt(() => checkSound(Buffer.from(`\0\0\0\x1cftyp${brand}\0\0\0\0`))).ok;
  expect(["M4A ", "M4B ", "mp42", "isom", "iso5", "dash", "avif"].filter((brand) => !isSound(brand))).toEqual(["avif"]);
});

test("a file that is not in UTF-8 is refused by that name, and a byte order mark is passed over", () => {
  const text = '{"name":"Séance"}';
  expect(textOf(Buffer.from(`\ufeff${text}`))).toBe(text);
  for (const bytes of [Buffer.from(text, "latin1"), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    for (const read of [() => textOf(bytes), () => readUvtt(bytes, "Map")]) {
      expect(attempt<unknown>(read)).toMatchObject({ ok: false, reason: expect.stringContaining("in UTF-8") });
    }
  }
});
