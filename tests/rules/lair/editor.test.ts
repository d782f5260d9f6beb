import fc from "fast-check";
import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { specOf } from "../../../shared/game.ts";
import { FOG, GLOWS, type PropKind, type Segment } from "../../../shared/map/model.ts";
import { outlineWalls } from "../../../shared/map/outline.ts";
import { findPath } from "../../../shared/map/paths.ts";
import { canStand } from "../../../shared/map/steps.ts";
import { mergeWalls } from "../../../shared/map/walls.ts";
import { fogAt } from "../../../shared/rules/creatures/seen.ts";
import { blueprintOf } from "../../../shared/rules/lair/blueprints.ts";
import { at, explorer, hall, sketch, tableWith } from "../../support/lairs.ts";
import { LocalTable } from "../../support/local-table.ts";

const box = (x: number, y: number, toX: number, toY: number) => [{ from: at(x, y), to: at(toX, toY) }];
const rock = (size: number) => tableWith(sketch(Array.from({ length: size }, () => " ".repeat(size))));
const mapOf = (table: LocalTable) => blueprintOf(table.game, table.scene)!;

test("however rooms are dug and filled in, the walls are exactly the outline of the floor", () => {
  const corner = fc.record({ x: fc.nat(31), y: fc.nat(31) });
  const stroke = fc.record({ dig: fc.constantFrom(true, true, false), from: corner, to: corner });
  const property = fc.property(fc.array(stroke, { minLength: 1, maxLength: 6 }), (strokes) => {
    const table = rock(32);
    const { scene } = table;
    for (const { dig, ...area } of strokes) {
      const areas = [area];
      table.refusal(GM, dig ? { type: "digFloor", scene, areas, floor: "stone" } : { type: "fillRock", scene, areas });
    }
    const { floor, walls } = mapOf(table);
    expect(walls).toEqual(mergeWalls(outlineWalls(floor)));
    if (strokes.at(-1)!.dig) expect(canStand(table.game, scene, strokes.at(-1)!.to)).toBe(true);
    for (const chunk of Object.values(table.game.terrain)) specOf("terrain").shape.parse(chunk);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test("a door that is set in an outer wall stays when a corridor is dug behind it, and undo takes each step back", () => {
  const table = rock(12);
  const { scene } = table;
  table.gm({ type: "digFloor", scene, areas: box(1, 1, 3, 3), floor: "stone" });
  const room = table.game;
  table.gm({ type: "cutPortal", scene, line: [4, 2, 4, 3], kind: "door" });
  table.gm({ type: "digFloor", scene, areas: box(2, 2, 9, 2), floor: "earth" });
  expect(mapOf(table).floor[2]).toBe(" ssseeeeee  ");
  expect(findPath(table.game, scene, at(1, 1), at(9, 2))).toBeNull();
  expect(findPath(table.game, scene, at(1, 1), at(9, 2), { through: "doors" })).toHaveLength(8);
  expect(table.undo().undo().game).toEqual(room);
});

test("erasing takes one thing at a time: a door in rock leaves wall, and candles take their light", () => {
  const table = tableWith(sketch(hall(6, 6)));
  const { scene } = table;
  const bare = mapOf(table);
  table.gm({ type: "cutPortal", scene, line: [2, 0, 3, 0], kind: "window" });
  table.gm({ type: "placeProp", scene, prop: { kind: "candles", x: 3.5, y: 3.5, turn: 0 } });
  table.gm({ type: "placeLight", scene, x: 1.5, y: 4.5, radius: 4, color: "#66ccaa" });
  table.gm({ type: "writeMark", scene, kind: "note", x: 4.5, y: 1.5, text: "  Loose flagstone\r\n" });
  table.gm({ type: "buildWall", scene, from: at(0, 2), to: at(1, 2) });
  expect(mapOf(table)).toMatchObject({ lights: { length: 2 }, marks: [{ text: "Loose flagstone" }] });
  for (const place of [at(2.5, 0.1), at(3.5, 3.5), at(1.5, 4.5), at(4.5, 1.5), at(0.6, 2.1)]) {
    table.gm({ type: "eraseAt", scene, at: place });
  }
  expect(mapOf(table)).toEqual(bare);
  expect(table.refusal(GM, { type: "eraseAt", scene, at: at(3.5, 3.5) })).toBe("There is nothing here to erase.");
});

test("whatever glows on a ready map glows when the GM places it, and takes its light when erased", () => {
  const table = tableWith(sketch(hall(6, 6)));
  const { scene } = table;
  for (const [kind, glow] of Object.entries(GLOWS)) {
    table.gm({ type: "placeProp", scene, prop: { kind: kind as PropKind, x: 2.5, y: 2.5, turn: 0 } });
    expect(mapOf(table).lights).toEqual([{ x: 2.5, y: 2.5, ...glow }]);
    expect(mapOf(table.gm({ type: "eraseAt", scene, at: at(2.5, 2.5) })).lights).toEqual([]);
  }
});

test("water is painted on floor only, and nobody is buried in rock", () => {
  const table = tableWith(sketch(["ss  "]));
  const { scene } = table;
  table.gm({ type: "paintFloor", scene, areas: box(1, 0, 3, 0), floor: "water" });
  expect(mapOf(table).floor).toEqual(["s~  "]);
  table.creature("Feral 1", at(0, 0));
  expect(table.refusal(GM, { type: "fillRock", scene, areas: box(0, 0, 1, 0) })).toBe(
    "Move Feral 1 out of there first.",
  );
});

test("a blank map is dark, and those on the stage stand in its first room", () => {
  const table = new LocalTable();
  const ids = [explorer(table, {}).id, table.creature("Feral")];
  table.gm({ type: "blankMap", scene: table.scene });
  const [one, other] = ids.map((id) => table.game.creatures[id]!);
  expect(findPath(table.game, table.scene, one, other)).toHaveLength(1);
  expect(table.game.maps[table.scene]).toMatchObject({ ambient: "dark", fog: true });
  expect(table.refusal(GM, { type: "blankMap", scene: table.scene })).toBe("This scene has a map already.");
});

test("a map grows to 256×256 cells and 20,000 walls, and no further", () => {
  const ticks = Array.from({ length: 20_000 }, (_, n): Segment => {
    const [x, y] = [(n % 200) + 0.2, Math.floor(n / 200) + 0.2];
    return [x, y, x + 0.2, y + 0.1];
  });
  const table = tableWith({ ...sketch(hall(200, 101)), walls: [...ticks.slice(2), [0, 100.5, 200, 100.5]] });
  const { scene } = table;
  table.gm({ type: "buildWall", scene, from: at(0, 0), to: at(40, 0) });
  expect(table.refusal(GM, { type: "buildWall", scene, from: at(0, 1), to: at(1, 1) })).toBe(
    "A map holds at most 20,000 wall segments.",
  );
  expect(table.refusal(GM, { type: "setMap", scene, width: 257 })).toMatch(/The width must be at most 256/);
  expect(table.refusal(GM, { type: "buildWall", scene, from: at(0, 1), to: at(201, 1) })).toBe(
    "That lies off the map.",
  );
  table.gm({ type: "setMap", scene, width: 256, height: 256 });
  expect(canStand(table.game, scene, at(255, 255))).toBe(false);
  expect(table.refusal(GM, { type: "digFloor", scene, areas: box(255, 255, 255, 255), floor: "sand" })).toMatch(
    /20,000/,
  );
});

test("the GM brushes fog off and on, but cannot hide what is in plain sight", () => {
  const table = tableWith(sketch(["ss ss"]));
  const { scene } = table;
  const { seat } = explorer(table, at(0, 0));
  const ghoul = table.creature("Feral", at(4, 0));
  table.gm({ type: "brushFog", scene, areas: box(0, 0, 4, 0), reveal: true });
  expect([0, 4].map((x) => fogAt(table.game, scene, at(x, 0)))).toEqual([FOG.inSight, FOG.explored]);
  expect(table.view(seat).creatures[ghoul]).toBeUndefined();
  table.gm({ type: "brushFog", scene, areas: box(0, 0, 4, 0), reveal: false });
  expect(blueprintOf(table.view(seat), scene)!.floor).toEqual(["ss???"]);
  table.gm({ type: "setMap", scene, fog: false });
  expect(blueprintOf(table.view(seat), scene)!.floor).toEqual(["ss ss"]);
  expect(table.view(seat).creatures[ghoul]).toBeDefined();
});

test("anyone seated draws, up to a limit; players rub out their own lines and the GM any", () => {
  const table = tableWith(sketch(hall(6, 6)));
  const { scene } = table;
  const [ann, bob] = [explorer(table, at(0, 0)).seat, table.player("Bob")];
  const line = { type: "drawLine" as const, scene, color: "#ffffff", points: [at(1, 1), at(4, 1)] };
  for (let n = 0; n < 60; n++) table.send(ann, line);
  expect(table.refusal(ann, line)).toMatch(/at most 60 lines/);
  expect(table.refusal(bob, { type: "rubOut", scene })).toBe("There is no line of yours to rub out.");
  table.send(bob, line).send(ann, { type: "rubOut", scene, at: at(2, 1.2) });
  expect(Object.values(table.view(ann).drawings).map(({ seat }) => seat)).toEqual([bob.seat]);
  expect(table.gm({ type: "rubOut", scene }).game.drawings).toEqual({});
});

test("walls merge alike however they were split, turned or ordered", () => {
  const pieces: Segment[] = [
    [2, 0, 0, 0],
    [1, 0, 5, 0],
    [4, 4, 2, 2],
    [0, 0, 2, 2],
    [2, 2, 0, 0],
    [2, 2, 3, 5],
    [7, 0, 8, 0],
  ];
  const whole = [
    [0, 0, 4, 4],
    [0, 0, 5, 0],
    [2, 2, 3, 5],
    [7, 0, 8, 0],
  ];
  expect(mergeWalls(pieces)).toEqual(whole);
  expect(mergeWalls(pieces.toReversed())).toEqual(whole);
});
