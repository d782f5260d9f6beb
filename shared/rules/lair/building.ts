import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { sceneId } from "../../engine/values.ts";
import { type CellSet, inverted, isFull } from "../../map/cell-set.ts";
import { cellAt } from "../../map/cells.ts";
import type { Geometry } from "../../map/geometry.ts";
import { flanksOfPortal } from "../../map/lines.ts";
import { area, FLOORS, type Floor, type Point, ROCK, type Segment } from "../../map/model.ts";
import { Sides } from "../../map/outline.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { carryOut, cellsIn, findGeometry, unlessIdle } from "./ground.ts";
import { Groundwork } from "./groundwork.ts";

export const MAX_STROKE = 600;
export const areas = z.array(area).min(1).max(MAX_STROKE);
const floor = z.enum(Object.keys(FLOORS) as Floor[]);

/** The sides of some cells that they do not share with each other, sorted by what lies beyond. */
function bordersOf(geometry: Geometry, cells: CellSet): { onRock: Segment[]; onFloor: Segment[] } {
  const [onRock, onFloor] = [new Sides(), new Sides()];
  const facing = (x: number, y: number): Sides | null =>
    cells.has(x, y) ? null : geometry.floorAt(x, y) === ROCK ? onRock : onFloor;
  cells.rim().eachCell((x, y) => {
    facing(x - 1, y)?.addLeftOf(x, y);
    facing(x + 1, y)?.addLeftOf(x + 1, y);
    facing(x, y - 1)?.addTopOf(x, y);
    facing(x, y + 1)?.addTopOf(x, y + 1);
  });
  return { onRock: onRock.segments, onFloor: onFloor.segments };
}

/** Rooms and corridors. Ground that is dug already keeps its floor, and what is dug joins whatever it touches. */
export const digFloor = command({
  shape: z.object({ scene: sceneId, areas, floor }),
  by: "gm",
  plan(view, args) {
    const geometry = findGeometry(view, args.scene);
    const rock = cellsIn(geometry.map, args.areas).among((key) => geometry.rockIn(key));
    const work = new Groundwork(view, args.scene);
    const { onRock, onFloor } = bordersOf(geometry, rock);
    work.breach(onFloor);
    work.build(onRock);
    work.lay(rock, FLOORS[args.floor]);
    return unlessIdle({ chunks: work.done() }, "That is all dug out already.");
  },
  apply: carryOut,
  label: () => "the digging",
});

export const paintFloor = command({
  shape: z.object({ scene: sceneId, areas, floor }),
  by: "gm",
  plan(view, args) {
    const geometry = findGeometry(view, args.scene);
    const cells = cellsIn(geometry.map, args.areas).among((key) => inverted(geometry.rockIn(key)));
    if (cells.keys.length === 0) refuse("That is solid rock. Dig a room there first.");
    const work = new Groundwork(view, args.scene);
    work.lay(cells, FLOORS[args.floor]);
    return unlessIdle({ chunks: work.done() }, `That is all ${args.floor} already.`);
  },
  apply: carryOut,
  label: () => "the new floor",
});

/** Fills cells with rock again, and buries the walls, portals, props and lights that were in them. */
export const fillRock = command({
  shape: z.object({ scene: sceneId, areas }),
  by: "gm",
  plan(view, { scene, ...args }) {
    const geometry = findGeometry(view, scene);
    const cells = cellsIn(geometry.map, args.areas);
    const isFilled = (place: Point): boolean => cells.has(cellAt(place).x, cellAt(place).y);
    const buried = creaturesIn(view, scene).find(isFilled);
    if (buried) refuse(`Move ${buried.name} out of there first.`);
    const portals = ofScene(view.portals, scene).filter((portal) => flanksOfPortal(portal).some(isFilled));
    const kept = ofScene(view.portals, scene).filter((portal) => !flanksOfPortal(portal).some(isFilled));
    const work = new Groundwork(view, scene);
    const inside: Segment[] = [];
    const bury = (x: number, y: number): void => {
      for (const { line } of geometry.barriersIn(x, y)) inside.push(line);
    };
    for (const key of cells.keys) {
      work.changeProps(key, (props) => props.filter((prop) => !isFilled(prop)));
      if (isFull(cells.rowsOf(key))) work.raze(key);
      else cells.eachCell(bury, [key]);
    }
    const { onRock, onFloor } = bordersOf(geometry, cells);
    work.breach([...inside, ...onRock]);
    work.build(onFloor, kept);
    work.lay(cells, ROCK);
    const gone = { portals, lights: ofScene(view.lights, scene).filter(isFilled) };
    return unlessIdle({ chunks: work.done(), gone }, "That is solid rock already.");
  },
  apply: carryOut,
  label: () => "the filling in",
});
