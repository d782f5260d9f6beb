import { expect, test } from "vitest";
import { project } from "../../../server/views/project.ts";
import type { Game, View } from "../../../shared/engine/game.ts";
import type { Cell, SceneId } from "../../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { perform } from "../../../shared/game.ts";
import { CellSet } from "../../../shared/map/cell-set.ts";
import { cellAt, cellKey, cellsBetween, centreOf, DIRECTIONS, plus, propCovers } from "../../../shared/map/cells.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { geometryOf } from "../../../shared/map/geometry.ts";
import { flanksOf } from "../../../shared/map/lines.ts";
import { type Blueprint, FOG, PROPS, type PropKind, type Segment } from "../../../shared/map/model.ts";
import { findPath } from "../../../shared/map/paths.ts";
import { landmarkAt } from "../../../shared/map/search.ts";
import { cutAtGrid, lengthOf, meets, segmentBetween } from "../../../shared/map/segments.ts";
import { canStep } from "../../../shared/map/steps.ts";
import { mergeWalls } from "../../../shared/map/walls.ts";
import { fogAt, isSeen } from "../../../shared/rules/creatures/seen.ts";
import { blueprintOf } from "../../../shared/rules/lair/blueprints.ts";
import { controls } from "../../../shared/rules/table/control.ts";
import { at, explorer, hall, sketch, tableWith } from "../../support/lairs.ts";
import { Monkey } from "../../support/monkey.ts";

/** Across the corner where four chunks meet. */
const SIZE = 24;
const everywhere = cellsBetween(at(0, 0), at(SIZE - 1, SIZE - 1));
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

function anyWall(random: Random): Segment {
  const steps = random.pick([1, 1, 2, 100]);
  const place = () => random.between(0, SIZE * steps) / steps;
  const [x, y, way] = [place(), place(), random.between(0, 2)];
  return [x, y, way === 0 ? x : place(), way === 1 ? y : place()];
}

const anyProp = (random: Random) => ({
  kind: random.pick(Object.keys(PROPS) as PropKind[]),
  x: random.between(0, SIZE * 2) / 2,
  y: random.between(0, SIZE * 2) / 2,
  turn: random.pick([0, 45, 90, 200]),
});

function anyLair(random: Random): Blueprint {
  const floor = hall(SIZE, SIZE).map((row) => row.replace(/s/g, () => (random.chance(0.08) ? " " : "s")));
  const walls = times(6, () => anyWall(random)).filter((wall) => lengthOf(wall) > 0);
  return sketch(floor, { walls, props: times(12, () => anyProp(random)), ambient: "dark" });
}

test("a set of cells holds what a plain set does, however they were added", () => {
  const random = new Random("cells");
  const [cells, plain] = [new CellSet(), new Set<number>()];
  for (let left = 200; left > 0; left--) {
    const [x, y, length] = [random.between(0, 255), random.between(0, 255), random.between(0, 40)];
    const isAcross = random.chance(0.5);
    const end = isAcross ? at(Math.min(255, x + length), y) : at(x, Math.min(255, y + length));
    if (isAcross) cells.addAcross(x, end.x, y);
    else cells.addDown(x, y, end.y);
    for (const cell of cellsBetween(at(x, y), end)) plain.add(cellKey(cell));
  }
  const listed = new Set<number>();
  cells.eachCell((x, y) => listed.add(cellKey(at(x, y))));
  expect(listed).toEqual(plain);
  const held = cellsBetween(at(-1, -1), at(256, 256)).filter(({ x, y }) => cells.has(x, y));
  expect(new Set(held.map(cellKey))).toEqual(plain);
  expect(held).toHaveLength(plain.size);
});

test("a wall that is cut at the grid is the same wall, in pieces that each lie in one cell", () => {
  const random = new Random("cuts");
  for (const wall of times(300, () => anyWall(random)).filter((it) => lengthOf(it) > 0)) {
    const pieces = cutAtGrid(wall, 1);
    expect([...pieces.map((it) => it.slice(0, 2)), wall.slice(2)]).toEqual([
      wall.slice(0, 2),
      ...pieces.map((it) => it.slice(2)),
    ]);
    const spans = (a: number, b: number) => Math.ceil(Math.max(a, b)) - Math.floor(Math.min(a, b)) > 1;
    expect(pieces.filter(([x, y, toX, toY]) => spans(x, toX) || spans(y, toY))).toEqual([]);
  }
});

const diagonalsOf = (start: Cell, path: Cell[] | null) =>
  path?.filter(({ x, y }, index) => x !== (path[index - 1] ?? start).x && y !== (path[index - 1] ?? start).y).length;

test("steps and paths agree with a test of every step against every wall and prop, and a plain flood", () => {
  const random = new Random("paths");
  for (const lair of times(8, () => anyLair(random))) {
    const { game, scene } = tableWith(lair);
    const isSolid = (cell: Cell) =>
      (lair.floor[cell.y]?.[cell.x] ?? " ") === " " ||
      lair.props.some((prop) => PROPS[prop.kind].solid && propCovers(prop, centreOf(cell)));
    const isOpen = (from: Cell, to: Cell) =>
      !isSolid(to) &&
      (from.x === to.x || from.y === to.y || !(isSolid(at(from.x, to.y)) || isSolid(at(to.x, from.y)))) &&
      !lair.walls.some((wall) => meets(segmentBetween(centreOf(from), centreOf(to)), wall));
    const around = (cell: Cell) => DIRECTIONS.map((side) => plus(cell, side));
    const exits = new Map(everywhere.map((from) => [cellKey(from), around(from).filter((to) => isOpen(from, to))]));
    expect(everywhere.map((from) => around(from).filter((to) => canStep(game, scene, from, to)))).toEqual([
      ...exits.values(),
    ]);

    const standing = everywhere.filter((cell) => !isSolid(cell));
    const start = random.pick(standing);
    const distances = new Map([[cellKey(start), 0]]);
    for (const [key, steps] of distances) {
      for (const to of exits.get(key)!) if (!distances.has(cellKey(to))) distances.set(cellKey(to), steps + 1);
    }
    for (const goal of times(40, () => random.pick(everywhere))) {
      const path = findPath(game, scene, start, goal);
      const landmark = landmarkAt(geometryOf(game, scene)!, random.pick(standing), {}, [start, random.pick(standing)]);
      const guided = findPath(game, scene, start, goal, { landmark });
      expect([guided?.length, diagonalsOf(start, guided)]).toEqual([path?.length, diagonalsOf(start, path)]);
      expect(path?.length).toBe(distances.get(cellKey(goal)));
      expect(path?.filter((to, index) => !isOpen(path[index - 1] ?? start, to)) ?? []).toEqual([]);
    }
  }
});

/** The same game in new objects, of which nothing is remembered. */
const afresh = (game: Game): Game => JSON.parse(JSON.stringify(game));

const stepsOf = (view: View, scene: SceneId) =>
  everywhere.map((from) => DIRECTIONS.map((side) => +canStep(view, scene, from, plus(from, side))).join("")).join();

const EDITS = ["digFloor", "fillRock", "paintFloor", "brushFog", "setPortal", "placeLight", "eraseAt"];
const DEEDS = ["walk", "walk", "moveCreatures", "carryLight", "hideCreatures", "useDoor"];

test.each([1, 2, 3])(
  "what is remembered through edits, walks and undo is what is worked out afresh, seed %i",
  (seed) => {
    const [random, monkey] = [new Random(`edits ${seed}`), new Monkey(seed)];
    const table = tableWith(anyLair(random));
    const { scene } = table;
    const { seat } = explorer(table, { ...at(15, 15), light: 5 });
    explorer(table, at(4, 4));
    for (const cell of times(4, () => random.pick(everywhere))) table.creature("Feral", cell);
    for (let left = 60; left > 0; left--) {
      const [x, y, toX, toY] = anyWall(random);
      const kind = random.pick(["door", "window", "secret"] as const);
      const intent = random.pick([
        monkey.intent(table.game, random.pick(EDITS)),
        monkey.intent(table.game, random.pick(DEEDS)),
        { type: "buildWall", scene, from: at(x, y), to: at(toX, toY) } as const,
        { type: "cutPortal", scene, kind, line: [x, y, x, y + 1] as Segment } as const,
        { type: "placeProp", scene, prop: anyProp(random) } as const,
      ]);
      const before = table.game;
      if (table.refusal(GM, intent) !== null) continue;
      if (table.game.terrain !== before.terrain && random.chance(0.2)) table.undo();

      const { game } = table;
      const fresh = afresh(game);
      expect(perform(fresh, GM, table.world, (play) => Object.assign(play, { game: afresh(game) })).game.sight).toEqual(
        game.sight,
      );
      expect(stepsOf(game, scene)).toBe(stepsOf(fresh, scene));
      for (const viewer of [seat, SPECTATOR]) {
        expect(table.view(viewer)).toEqual(project(fresh, viewer, () => "signed"));
        const known = Object.values(game.creatures).filter((it) => isSeen(game, it) || controls(game, viewer, it.id));
        expect(Object.values(table.view(viewer).creatures)).toEqual(expect.arrayContaining(known));
        expect(Object.keys(table.view(viewer).creatures)).toHaveLength(known.length);
      }
    }
  },
);

test("a player gets just the pieces of wall that have an explored cell beside them, and the props over one", () => {
  const random = new Random("explored");
  for (const lair of times(8, () => anyLair(random))) {
    const table = tableWith(lair);
    const { scene } = table;
    const areas = times(60, () => random.pick(everywhere)).map((cell) => ({ from: cell, to: cell }));
    table.gm({ type: "brushFog", scene, areas, reveal: true });
    const isKnown = (cell: Cell) => fogAt(table.game, scene, cell) !== FOG.unexplored;
    const piecesOf = (walls: Segment[]) => mergeWalls(walls).flatMap((wall) => cutAtGrid(wall, 1));
    const lengthOfAll = (pieces: Segment[]) => pieces.reduce((sum, piece) => sum + lengthOf(piece), 0);
    const shown = blueprintOf(table.view(SPECTATOR), scene)!;
    const wanted = piecesOf(lair.walls).filter((piece) => flanksOf(piece).some(isKnown));
    expect(lengthOfAll(shown.walls)).toBeCloseTo(lengthOfAll(wanted), 2);
    const props = lair.props.filter(
      (prop) =>
        isKnown(cellAt(prop)) ||
        cellsBetween(at(0, 0), at(SIZE, SIZE)).some((cell) => isKnown(cell) && propCovers(prop, centreOf(cell))),
    );
    expect(new Set(shown.props)).toEqual(new Set(props));
  }
});

test.each([
  [at(14, 5), at(16.5, 5.5)],
  [at(5, 14), at(5.5, 16.5)],
  [at(17, 5), at(15.5, 5.5)],
  [at(5, 17), at(5.5, 15.5)],
])("exploring %o shows a prop over it that stands in the next, unexplored chunk", (cell, place) => {
  const table = tableWith(sketch(hall(SIZE, SIZE), { props: [{ kind: "sigil", ...place, turn: 45 }] }));
  const { scene } = table;
  const shown = () => blueprintOf(table.view(SPECTATOR), scene)!.props;
  expect(shown()).toEqual([]);
  table.gm({ type: "brushFog", scene, areas: [{ from: cell, to: cell }], reveal: true });
  expect(shown()).toHaveLength(1);
});
