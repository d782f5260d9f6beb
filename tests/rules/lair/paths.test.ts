import { expect, test } from "vitest";
import { hasClearLine } from "../../../shared/map/lines.ts";
import type { Blueprint, Segment } from "../../../shared/map/model.ts";
import { findPath, freeCellsNear, reachFrom } from "../../../shared/map/paths.ts";
import { canStand, canStep } from "../../../shared/map/steps.ts";
import { blueprintOf, clearMap } from "../../../shared/rules/lair/blueprints.ts";
import { at, hall, sketch, tableWith } from "../../support/lairs.ts";

const split = (portal: Partial<Blueprint["portals"][0]>) =>
  tableWith(
    sketch(hall(6, 3), {
      walls: [[3, 0, 3, 3]],
      portals: [{ kind: "door", line: [3, 1, 3, 2], open: false, locked: false, ...portal }],
    }),
  );

test("C2 a diagonal costs one cell, and a path keeps to the straight line", () => {
  const { game, scene } = tableWith(sketch(hall(20, 20)));
  expect(findPath(game, scene, at(0, 0), at(5, 5))).toHaveLength(5);
  expect(findPath(game, scene, at(0, 3), at(4, 3))).toEqual([at(1, 3), at(2, 3), at(3, 3), at(4, 3)]);
  expect(findPath(game, scene, at(0, 0), at(6, 2))!.map(({ y }) => y)).toEqual([0, 1, 1, 1, 2, 2]);
  expect(findPath(game, scene, at(0, 0), at(9, 0), { maxSteps: 8 })).toBeNull();
  expect(findPath(game, scene, at(0, 0), ({ x }) => x === 3)).toHaveLength(3);
  expect(reachFrom(game, scene, at(9, 9), { maxSteps: 2 })).toHaveLength(25);
});

test("the corner of a wall, of rock or of a solid prop is never cut", () => {
  for (const blueprint of [
    sketch(hall(2, 2), { walls: [[1, 0, 1, 1]] }),
    { ...sketch(["s ", "ss"]), walls: [] },
    sketch(hall(2, 2), { props: [{ kind: "pillar", x: 1.5, y: 0.5, turn: 0 }] }),
  ]) {
    const { game, scene } = tableWith(blueprint);
    expect(canStep(game, scene, at(0, 0), at(1, 1))).toBe(false);
    expect(findPath(game, scene, at(0, 0), at(1, 1))).toEqual([at(0, 1), at(1, 1)]);
  }
});

test.each([
  [{}, false, false, true],
  [{ open: true }, true, true, true],
  [{ locked: true }, false, false, false],
  [{ kind: "window" as const }, true, false, false],
])("a portal %o passes sight: %s, bodies: %s, those who open doors: %s", (portal, sight, body, hands) => {
  const { game, scene } = split(portal);
  expect(hasClearLine(game, scene, at(0, 1), at(5, 1), "sight")).toBe(sight);
  expect(hasClearLine(game, scene, at(0, 1), at(5, 1), "body")).toBe(body);
  expect(findPath(game, scene, at(0, 0), at(5, 0)) !== null).toBe(body);
  expect(findPath(game, scene, at(0, 0), at(5, 0), { through: "doors" }) !== null).toBe(hands);
  expect(findPath(game, scene, at(0, 0), at(5, 0), { through: "walls" })).toHaveLength(5);
});

test("an open door that lies half a cell off the grid can be walked through", () => {
  const { game, scene } = split({ line: [3, 0.5, 3, 1.5], open: true });
  expect(findPath(game, scene, at(2, 1), at(3, 1))).toEqual([at(3, 1)]);
  expect(canStep(game, scene, at(2, 2), at(3, 2))).toBe(false);
});

test("a turned prop blocks its cells on both sides of a chunk's edge", () => {
  const { game, scene } = tableWith(sketch(hall(20, 20), { props: [{ kind: "altar", x: 3.5, y: 16, turn: 90 }] }));
  expect([14, 15, 16, 17].map((y) => canStand(game, scene, at(3, y)))).toEqual([true, false, false, true]);
});

test("free cells are in the same room while it has any, and never under a creature", () => {
  const table = split({});
  table.creature("Feral", at(2, 0));
  expect(freeCellsNear(table.game, table.scene, at(2, 0), 8).every(({ x }) => x < 3)).toBe(true);
  const all = freeCellsNear(table.game, table.scene, at(2, 0), 99);
  expect(all).toHaveLength(17);
  expect(all).not.toContainEqual(at(2, 0));
});

test("a blueprint comes back as it was placed, and clearing leaves nothing", () => {
  const blueprint = sketch(hall(32, 32), {
    walls: [[1.25, 2.5, 30.1, 29.7]],
    portals: [{ kind: "secret", line: [32, 3, 32, 4], open: false, locked: true }],
    lights: [{ x: 2, y: 3, radius: 4, color: "#ffb060" }],
    marks: [{ kind: "note", x: 1, y: 1, text: "A trap" }],
    props: [{ kind: "urn", x: 20.5, y: 3.5, turn: 10 }],
  });
  const table = tableWith(blueprint);
  const back = blueprintOf(table.game, table.scene)!;
  expect({ ...back, name: "Sketch", walls: back.walls.toSorted() }).toEqual({
    ...blueprint,
    walls: blueprint.walls.toSorted(),
  });
  table.arrange((play) => clearMap(play, table.scene));
  const { maps, terrain, portals, lights, marks } = table.game;
  expect([maps, terrain, portals, lights, marks].flatMap(Object.keys)).toEqual([]);
});

test("a shut room on a huge open map is found out without a flood, and a long way round is still found", () => {
  const walls: Segment[] = [
    [100, 100, 104, 100],
    [104, 100, 104, 104],
    [104, 104, 100, 104],
    [100, 104, 100, 100],
    [20, 0, 20, 60],
  ];
  const { game, scene } = tableWith(sketch(hall(200, 200), { walls }));
  let asked = 0;
  expect(findPath(game, scene, at(90, 101), at(101, 101), { canPass: () => ++asked > 0 })).toBeNull();
  expect(asked).toBeLessThan(2000);
  expect(findPath(game, scene, at(19, 0), at(20, 0))).toHaveLength(121);
});
