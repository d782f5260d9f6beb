import fc from "fast-check";
import { expect, test } from "vitest";
import { cellKey, cellsBetween } from "../../../shared/map/cells.ts";
import { castField } from "../../../shared/map/field.ts";
import { geometryOf } from "../../../shared/map/geometry.ts";
import { hasClearLine } from "../../../shared/map/lines.ts";
import { FOG, type Segment } from "../../../shared/map/model.ts";
import { reachFrom } from "../../../shared/map/paths.ts";
import { fogAt } from "../../../shared/rules/creatures/seen.ts";
import { canSee } from "../../../shared/rules/lair/vision.ts";
import { at, explorer, hall, sketch, tableWith } from "../../support/lairs.ts";

const SEEDED = { seed: 1349, numRuns: 120 };

/** The gap between two segments, by ternary search along one: it shares no code and no method with the product. */
function gap([ax, ay, bx, by]: number[], [cx, cy, dx, dy]: number[]) {
  const from = (t: number) => {
    const [x, y] = [ax + (bx - ax) * t, ay + (by - ay) * t];
    const along = ((x - cx) * (dx - cx) + (y - cy) * (dy - cy)) / ((dx - cx) ** 2 + (dy - cy) ** 2);
    const u = Math.min(1, Math.max(0, along));
    return Math.sqrt((x - cx - (dx - cx) * u) ** 2 + (y - cy - (dy - cy) * u) ** 2);
  };
  let [low, high] = [0, 1];
  for (let round = 0; round < 32; round++) {
    const third = (high - low) / 3;
    if (from(low + third) < from(high - third)) high -= third;
    else low += third;
  }
  return from(low);
}

const SIZE = 20;
const everywhere = cellsBetween(at(0, 0), at(SIZE - 1, SIZE - 1));
const anyCell = fc.record({ x: fc.nat(SIZE - 1), y: fc.nat(SIZE - 1) });
const anyPlace = fc.oneof(
  fc.nat(SIZE * 2).map((n) => n / 2),
  fc.nat(SIZE * 100).map((n) => n / 100),
);
const anyWall = fc
  .tuple(anyPlace, anyPlace, anyPlace, anyPlace, fc.constantFrom(0.1, 0.3, 1), fc.nat(3))
  .map(([x, y, toX, toY, share, way]): Segment => {
    return [x, y, way === 0 ? x : x + (toX - x) * share, way === 1 ? y : y + (toY - y) * share];
  })
  .filter(([a, b, c, d]) => Math.hypot(c - a, d - b) > 0.01);

test("sight and clear lines agree with a slow test of every ray against every wall", () => {
  const property = fc.property(fc.array(anyWall, { minLength: 3, maxLength: 9 }), anyCell, (walls, eye) => {
    const { game, scene } = tableWith({ ...sketch(hall(SIZE, SIZE)), walls });
    const seen = castField(geometryOf(game, scene)!, eye, 15).cells;
    const wrong = everywhere.filter((cell) => {
      const ray = [eye.x + 0.5, eye.y + 0.5, cell.x + 0.5, cell.y + 0.5];
      const clearance = Math.min(...walls.map((wall) => gap(ray, wall)));
      if (cellKey(cell) === cellKey(eye) || Math.abs(clearance - 0.047) < 3e-4) return false;
      const isClear = clearance > 0.047;
      const inRange = Math.hypot(cell.x - eye.x, cell.y - eye.y) <= 15;
      return (
        seen.has(cell.x, cell.y) !== (isClear && inRange) || hasClearLine(game, scene, eye, cell, "sight") !== isClear
      );
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test("nothing sees or walks out of a room whose joints miss by up to 0.09 cell, on exact diagonals too", () => {
  const miss = fc.record({ size: fc.constantFrom(0.09, 0.09, 0.05), turn: fc.nat(15).map((n) => (n * Math.PI) / 8) });
  const corners = [at(5, 5), at(10, 5), at(15, 5), at(15, 10), at(15, 15), at(10, 15), at(5, 15), at(5, 10)];
  const eyes = fc.oneof(
    fc.integer({ min: 5, max: 14 }).chain((n) => fc.constantFrom(at(n, n), at(n, 19 - n))),
    fc.record({ x: fc.integer({ min: 5, max: 14 }), y: fc.integer({ min: 5, max: 14 }) }),
  );
  const property = fc.property(fc.array(miss, { minLength: 8, maxLength: 8 }), eyes, (misses, eye) => {
    const end = (index: number, sign: number) => {
      const { size, turn } = misses[index]!;
      const { x, y } = corners[index]!;
      return [x + (sign * size * Math.cos(turn)) / 2, y + (sign * size * Math.sin(turn)) / 2];
    };
    const walls = corners.map((_, index) => [...end(index, 1), ...end((index + 1) % 8, -1)] as Segment);
    const table = tableWith({ ...sketch(hall(SIZE, SIZE)), walls });
    explorer(table, eye);
    const inside = cellsBetween(at(5, 5), at(14, 14));
    expect(everywhere.filter((cell) => fogAt(table.game, table.scene, cell) !== FOG.unexplored)).toEqual(inside);
    expect(reachFrom(table.game, table.scene, eye)).toHaveLength(inside.length);
  });
  fc.assert(property, SEEDED);
});

test("the party's sight is what each of them can see, under any walls and lights", () => {
  const light = fc.record({
    x: anyPlace,
    y: anyPlace,
    radius: fc.integer({ min: 1, max: 8 }),
    color: fc.constant("#ffb060"),
  });
  const onGrid = anyWall.map(([x, y, toX]) => [x, y, toX, y].map(Math.round) as Segment);
  const stage = fc.tuple(
    fc.array(onGrid, { maxLength: 8 }),
    fc.array(light, { maxLength: 3 }),
    anyCell,
    anyCell,
    fc.nat(5),
  );
  const property = fc.property(stage, ([walls, lights, one, other, lantern]) => {
    const table = tableWith({ ...sketch(hall(SIZE, SIZE), { ambient: "dark", lights }), walls });
    const party = [explorer(table, { ...one, light: lantern }), explorer(table, other)];
    const { game, scene } = table;
    expect(everywhere.filter((cell) => fogAt(game, scene, cell) === FOG.inSight)).toEqual(
      everywhere.filter((cell) => party.some(({ id }) => canSee(game, game.creatures[id]!, cell))),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test("a light shows all that is in its range from its cell, wherever it stands among the chunks", () => {
  const light = fc.record({ x: anyPlace, y: anyPlace, radius: fc.nat(60).map((n) => 1 + n / 10) });
  const property = fc.property(light, anyCell, ({ x, y, radius }, eye) => {
    const table = tableWith(
      sketch(hall(SIZE, SIZE), { ambient: "dark", lights: [{ x, y, radius, color: "#ffb060" }] }),
    );
    const creature = table.creature("Isaut", { kind: "necromancer", nature: "necromancer", side: "cult", ...eye });
    const { game, scene } = table;
    const source = at(Math.min(SIZE - 1, Math.floor(x)), Math.min(SIZE - 1, Math.floor(y)));
    const isWithin = (a: typeof eye, b: typeof eye, range: number) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= range ** 2;
    const wanted = everywhere.filter((cell) => isWithin(cell, eye, 1.5) || isWithin(cell, source, radius));
    expect(everywhere.filter((cell) => fogAt(game, scene, cell) === FOG.inSight)).toEqual(wanted);
    expect(everywhere.filter((cell) => canSee(game, game.creatures[creature]!, cell))).toEqual(wanted);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test.each([
  [at(15, 5), [16.5, 0, 16.5, SIZE], at(16, 5)],
  [at(16, 5), [15.5, 0, 15.5, SIZE], at(15, 5)],
  [at(5, 15), [0, 16.5, SIZE, 16.5], at(5, 16)],
  [at(5, 16), [0, 15.5, SIZE, 15.5], at(5, 15)],
])("from %o the near half of a walled cell shows in the next chunk", (eye, wall, cell) => {
  const table = tableWith(sketch(hall(SIZE, SIZE), { walls: [wall as Segment] }));
  explorer(table, eye);
  expect(fogAt(table.game, table.scene, cell)).toBe(FOG.inSight);
});

const rowOf = (table: ReturnType<typeof tableWith>, y = 0) =>
  Array.from({ length: table.game.maps[table.scene]!.width }, (_, x) => fogAt(table.game, table.scene, at(x, y))).join(
    "",
  );

test("in the dark the living see one cell, their lantern's reach and whatever a candle lights; Ghouls see all", () => {
  const table = tableWith(
    sketch(hall(16, 1), { ambient: "dark", lights: [{ x: 12.5, y: 0.5, radius: 1, color: "#ffb060" }] }),
  );
  const { id, seat } = explorer(table, at(0, 0));
  const ghoul = table.creature("Feral", at(9, 0));
  expect(rowOf(table)).toBe("2200000000022200");
  table.send(seat, { type: "carryLight", creature: id, lit: true });
  const lantern = table.game.creatures[id]!.light;
  expect(rowOf(table).indexOf("0")).toBe(lantern + 1);
  table.send(seat, { type: "carryLight", creature: id, lit: false });
  expect(rowOf(table).slice(0, 4)).toBe("2211");
  expect(canSee(table.game, table.game.creatures[ghoul]!, at(0, 0))).toBe(true);
  expect(canSee(table.game, table.game.creatures[id]!, at(9, 0))).toBe(false);
});

test("what was seen along a walk stays explored, without the creatures in it", () => {
  const table = tableWith(sketch(hall(12, 2), { ambient: "dark" }));
  const { id, seat } = explorer(table, at(0, 0));
  const ghoul = table.creature("Feral", { ...at(4, 1), side: "bystanders" });
  table.send(seat, { type: "walk", creature: id, to: at(8, 0) });
  expect(rowOf(table)).toBe("111111122200");
  expect(table.view(seat).creatures[ghoul]).toBeUndefined();
});

test("servants and astral selves share their sight; a rival Necromancer gives none and stays unseen", () => {
  const table = tableWith(sketch(["ss ss ss ss"]));
  const { id, seat } = explorer(table, at(0, 0));
  table.creature("Servant", { ...at(3, 0), nature: "undead", side: "cult", master: id });
  table.creature("Astral self", { ...at(6, 0), nature: "astral", side: "cult", master: id });
  const rival = table.creature("Rival", { ...at(9, 0), kind: "necromancer", nature: "necromancer", side: "outsiders" });
  expect(rowOf(table)).toBe("22022022000");
  expect(table.view(seat).creatures[rival]).toBeUndefined();
});

test("a cut corner shows from inside, and nobody can stand in it", () => {
  const table = tableWith({ ...sketch(hall(4, 4)), walls: [[0, 2, 2, 0]] });
  explorer(table, at(3, 3));
  expect([rowOf(table, 0), rowOf(table, 1)]).toEqual(["0222", "2222"]);
  expect(reachFrom(table.game, table.scene, at(3, 3))).toHaveLength(13);
});

test("C2 the ruleset says how far anyone sees, and a change shows at once", () => {
  const table = tableWith(sketch(hall(40, 1), { ambient: "dim" }));
  explorer(table, at(0, 0));
  const furthest = () =>
    cellsBetween(at(0, 0), at(39, 0)).findLast((cell) => fogAt(table.game, table.scene, cell) === FOG.inSight)?.x;
  expect(furthest()).toBe(12);
  table.gm({ type: "setRule", path: ["combat", "dimSightFeet"], value: 100 });
  expect(furthest()).toBe(20);
  table.gm({ type: "setRule", path: ["combat", "sightFeet"], value: 40 });
  expect(furthest()).toBe(8);
});
