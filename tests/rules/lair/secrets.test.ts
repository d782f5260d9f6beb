import fc from "fast-check";
import { expect, test } from "vitest";
import { project } from "../../../server/views/project.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { preview } from "../../../shared/game.ts";
import type { Blueprint, Segment } from "../../../shared/map/model.ts";
import { partOf } from "../../../shared/map/segments.ts";
import { blueprintOf } from "../../../shared/rules/lair/blueprints.ts";
import { at, explorer, hall, sketch, tableWith } from "../../support/lairs.ts";

const shut = { open: false, locked: false };
const lairOf = ({ maps, terrain, sight, portals, glimpses, lights, marks, drawings }) => ({
  ...{ maps, terrain, sight, portals, glimpses, lights, marks, drawings },
});

/** What a player gets of a map, without the ids, which count up with what was placed. */
function seenFrom(cell: { x: number; y: number }, blueprint: Blueprint) {
  const table = tableWith(blueprint);
  const view = table.view(explorer(table, cell).seat);
  return JSON.stringify(Object.values(lairOf(view)).map((records) => Object.values(records)));
}

test("two lairs that differ only where nobody has looked are the same to a player, byte for byte", () => {
  const walls: Segment[] = [[5, 0, 5, 4]];
  const plain = sketch(hall(40, 4), { walls });
  const furnished = sketch(
    hall(40, 4).map((row, y) => (y === 0 ? `${row.slice(0, 6)}${"~".repeat(34)}` : row)),
    {
      walls: [...walls, [5, 2, 30, 2]],
      entrance: at(9, 1),
      props: [{ kind: "altar", x: 6, y: 0.5, turn: 0 }],
      portals: [{ kind: "door", line: [8, 2, 9, 2], ...shut }],
      lights: [{ x: 5.5, y: 1.5, radius: 9, color: "#123456" }],
      marks: [
        { kind: "label", x: 7, y: 1, text: "MARKER" },
        { kind: "note", x: 1, y: 1, text: "MARKER" },
      ],
    },
  );
  expect(seenFrom(at(1, 1), furnished)).toBe(seenFrom(at(1, 1), plain));
  const table = tableWith(furnished);
  explorer(table, at(1, 1));
  const known = blueprintOf(table.view(SPECTATOR), table.scene)!;
  expect(known.walls).toEqual([
    [0, 0, 0, 4],
    [0, 0, 5, 0],
    [0, 4, 5, 4],
    [5, 0, 5, 4],
  ]);
  expect(known.floor[0]).toBe(`sssss${"?".repeat(35)}`);
});

test.each<[string, Segment, number, number]>([
  ["in a straight wall", [10, 0, 10, 24], 5 / 24, 6 / 24],
  ["across a chunk's edge", [10, 0, 10, 24], 15 / 24, 17 / 24],
  ["along a chunk's edge", [16, 0, 16, 24], 3 / 24, 4 / 24],
  ["in a slanting wall", [8.3, 0, 19.1, 24], 0.31, 0.36],
])("a secret door %s cannot be told from wall", (_, wall, from, to) => {
  const portals = [{ kind: "secret" as const, line: partOf(wall, from, to), ...shut }];
  const plain = seenFrom(at(2, 9), sketch(hall(24, 24), { walls: [wall] }));
  expect(seenFrom(at(2, 9), sketch(hall(24, 24), { walls: [wall], portals }))).toBe(plain);
});

test("a secret door that an import left short of its walls cannot be told from wall", () => {
  const walls: Segment[] = [
    [5, 0, 5, 2],
    [5, 3, 5, 6],
  ];
  const portals = [{ kind: "secret" as const, line: [5.04, 2.05, 5.04, 2.95] as Segment, ...shut }];
  const plain = seenFrom(at(1, 1), sketch(hall(9, 6), { walls: [[5, 0, 5, 6]] }));
  expect(seenFrom(at(1, 1), sketch(hall(9, 6), { walls, portals }))).toBe(plain);
});

test("the map that a player builds up step by step, forgetting and undoing too, is the one that a newcomer gets", () => {
  const step = fc.record({ x: fc.nat(39), y: fc.nat(39), deed: fc.constantFrom("go", "go", "hide", "undo") });
  const walls: Segment[] = [
    [16, 0, 16, 40],
    [0, 32, 40, 32],
    [3, 5, 37, 22],
  ];
  const props = [{ kind: "sigil" as const, x: 31.5, y: 15.5, turn: 0 }];
  const property = fc.property(fc.array(step, { minLength: 4, maxLength: 8 }), (steps) => {
    const table = tableWith(sketch(hall(40, 40), { ambient: "dark", walls, props }));
    const { id, seat } = explorer(table, { ...at(1, 1), light: 7 });
    for (const { x, y, deed } of steps) {
      const areas = [{ from: at(0, 0), to: at(x, y) }];
      if (deed === "hide") table.gm({ type: "brushFog", scene: table.scene, areas, reveal: false });
      else table.refusal(GM, { type: "moveCreatures", moves: [{ creature: id, to: at(x, y) }] });
      table.view(seat);
      if (deed === "undo") table.gm({ type: "brushFog", scene: table.scene, areas, reveal: true }).view(seat);
      if (deed === "undo") table.undo();
    }
    expect(lairOf(table.view(seat))).toEqual(lairOf(project(structuredClone(table.game), seat, () => "")));
  });
  fc.assert(property, { seed: 5, numRuns: 25 });
});

function twoRooms(portal: Partial<Blueprint["portals"][0]> = {}) {
  const portals = [{ kind: "door" as const, line: [5, 1, 5, 2] as Segment, ...shut, ...portal }];
  const table = tableWith(sketch(hall(10, 3), { walls: [[5, 0, 5, 3]], portals }));
  const { id, seat } = explorer(table, at(4, 1));
  const door = Object.keys(table.game.portals)[0];
  const use = (action: "open" | "shut" | "lock" | "unlock") =>
    table.refusal(seat, { type: "useDoor", portal: door, creature: id, action });
  const place = (x: number, y: number) => table.arrange((play) => play.patch("creatures", id, at(x, y)));
  return { table, id, seat, door, use, place, ghoul: table.creature("Feral", at(8, 1)) };
}

test("a door opens and shuts, and sight follows it", () => {
  const { table, seat, door, use, ghoul } = twoRooms();
  expect(table.view(seat).creatures[ghoul]).toBeUndefined();
  expect([use("shut"), use("open"), use("open")]).toEqual([
    "The door is shut already.",
    null,
    "The door is open already.",
  ]);
  expect(table.view(seat).portals[door].open).toBe(true);
  expect(table.view(seat).creatures[ghoul]).toBeDefined();
  use("shut");
  expect(table.view(seat).creatures[ghoul]).toBeUndefined();
});

test("the GM changes any portal's kind, and a window shows what is behind it but does not open", () => {
  const { table, seat, door, use, ghoul } = twoRooms({ locked: true });
  table.gm({ type: "setPortal", portal: door, kind: "window" });
  expect(table.view(seat).creatures[ghoul]).toBeDefined();
  expect(use("open")).toMatch(/window/);
  table.gm({ type: "setPortal", portal: door, kind: "secret" });
  expect(table.view(seat).portals).toEqual({});
  table.gm({ type: "setPortal", portal: door, kind: "door" });
  expect(use("open")).toBeNull();
  expect(table.game.portals[door].open).toBe(true);
  expect(table.refusal(seat, { type: "setPortal", portal: door, open: false })).toBe("Only the GM can do that.");
});

test("C2 a door takes a Minor Action, and the walk up to it takes feet", () => {
  const { table, id, use, place } = twoRooms();
  place(0, 1);
  table.gm({ type: "startFight", scene: table.scene, creatures: [id], initiative: "set" });
  expect(use("open")).toBeNull();
  expect(table.game.creatures[id]).toMatchObject(at(4, 1));
  expect(table.game.combatants[id]).toMatchObject({ feet: 20, major: 1, minor: 0 });
  expect(use("shut")).toBe("Isaut has no Minor Action left this turn.");
});

test("a door cannot be worked through the wall beside it", () => {
  const { table, use, place } = twoRooms();
  table.gm({ type: "buildWall", scene: table.scene, from: at(0, 1), to: at(5, 1) });
  place(4, 0);
  expect(use("open")).toBe("Isaut cannot get to that door.");
});

test("a walk that is only previewed, or is refused at a wall, reveals nothing", () => {
  const { table, id, seat } = twoRooms();
  table.gm({ type: "setMap", scene: table.scene, ambient: "dark" });
  const before = table.known(seat);
  const through = { type: "walk", creature: id, to: at(7, 1) } as const;
  preview(table.view(seat), seat, through);
  expect(table.refusal(seat, through)).toBe("There is no way there.");
  expect(table.known(seat)).toBe(before);
});

test("a walk into the dark stops at an unseen wall, and explores only this side of it", () => {
  const table = tableWith(sketch(hall(12, 1), { ambient: "dark", walls: [[8, 0, 8, 1]] }));
  const { id, seat } = explorer(table, at(0, 0));
  table.send(seat, { type: "walk", creature: id, to: at(11, 0) });
  expect(table.game.creatures[id]).toMatchObject(at(7, 0));
  expect(blueprintOf(table.view(seat), table.scene)!.floor).toEqual(["ssssssss????"]);
});

test("that a door is locked is learnt by trying it, and the party can undo only its own locks", () => {
  const { table, seat, door, use } = twoRooms({ locked: true });
  expect(table.view(seat).portals[door].locked).toBe(false);
  for (const action of ["lock", "unlock", "open"] as const) {
    expect(use(action)).toBeNull();
    expect(table.entries(seat).at(-1)).toMatchObject({ kind: "doorUsed", deed: "tried" });
    expect(table.view(seat).portals[door]).toMatchObject({ open: false, locked: true });
  }
  table.gm({ type: "setPortal", portal: door, open: true });
  use("lock");
  expect(table.game.portals[door]).toMatchObject({ open: false, locked: true });
  use("open");
  expect(table.game.portals[door]).toMatchObject({ open: true, locked: false });
});

test("a door that swings out of sight changes nothing for players until they look again", () => {
  const { table, seat, door, place } = twoRooms();
  table.gm({ type: "setMap", scene: table.scene, ambient: "dark" });
  place(0, 0);
  const before = lairOf(table.view(seat));
  table.gm({ type: "setPortal", portal: door, open: true });
  table.gm({ type: "placeProp", scene: table.scene, prop: { kind: "urn", x: 8.5, y: 0.5, turn: 0 } });
  for (const [name, records] of Object.entries(lairOf(table.view(seat)))) expect(records).toBe(before[name]);
  place(3, 1);
  expect(table.view(seat).portals[door].open).toBe(true);
});

test("going to shut a door that was locked out of sight leaves it locked", () => {
  const { table, seat, door, use, place } = twoRooms({ open: true });
  table.gm({ type: "setMap", scene: table.scene, ambient: "dark" });
  place(0, 0);
  table.gm({ type: "setPortal", portal: door, locked: true });
  expect(use("shut")).toBeNull();
  expect(table.game.portals[door]).toMatchObject({ open: false, locked: true });
  expect(table.view(seat).portals[door]).toMatchObject({ open: false, locked: false });
});

test("a secret door answers like no door, and is found when it is seen to open", () => {
  const { table, seat, door, use, ghoul } = twoRooms({ kind: "secret" });
  expect(use("open")).toBe("There is no such door here.");
  expect(table.known(seat)).not.toContain(door);
  table.arrange((play) => play.patch("creatures", ghoul, at(5, 1)));
  table.send(GM, { type: "useDoor", portal: door, creature: ghoul, action: "open" });
  expect(table.view(seat).portals[door]).toMatchObject({ kind: "door", open: true });
  expect(table.entries(seat).map(({ kind }) => kind)).toContain("secretDoorFound");
});

test("players get only the part of the GM's drawing that is over explored ground", () => {
  const { table, seat } = twoRooms();
  const draw = (...xs: number[]) =>
    table.gm({ type: "drawLine", scene: table.scene, color: "#ffffff", points: xs.map((x) => at(x, 1.5)) });
  draw(7, 8, 9);
  draw(1, 3, 4, 7, 9);
  expect(Object.values(table.view(seat).drawings).map(({ points }) => points.map(({ x }) => x))).toEqual([[1, 3, 4]]);
});
