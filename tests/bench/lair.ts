import { computeViewport } from "visibility-polygon";
import type { Cell } from "../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { cellsBetween, plus } from "../../shared/map/cells.ts";
import { Random } from "../../shared/map/generator/random.ts";
import type { Blueprint, Segment } from "../../shared/map/model.ts";
import { reachFrom } from "../../shared/map/paths.ts";
import { wayFor } from "../../shared/rules/combat/movement.ts";
import { placeGround } from "../../shared/rules/ground/laying.ts";
import { SIGHT_RANGE } from "../../shared/rules/lair/vision.ts";
import { at, explorer, hall, sketch, tableWith } from "../support/lairs.ts";
import { built } from "./rig/built.ts";
import { type Figures, median, percentile, pooled, timed } from "./rig/measure.ts";

const { Projector }: typeof import("../../server/views/project.ts") = await built("server/views/project");
const { run }: typeof import("../../shared/game.ts") = await built("shared/game");
const { castField }: typeof import("../../shared/map/field.ts") = await built("shared/map/field");
const { geometryOf }: typeof import("../../shared/map/geometry.ts") = await built("shared/map/geometry");

const ROOM = 10;
const MOVES = 600;
const STEPS = 8;

const anyCell = (random: Random, size: number) => at(random.between(0, size - 1), random.between(0, size - 1));

/**
 * Dark rooms with a doorway in each side, a light each, and loose slanting walls to make up one wall in eight cells.
 * No two segments cross or form a T, as `visibility-polygon` demands.
 */
function warren(size: number): Blueprint {
  const random = new Random("warren");
  const lair: Blueprint = { ...sketch(hall(size, size), { ambient: "dark" }), walls: [] };
  for (let line = 0; line <= size; line += ROOM) {
    for (let from = 0; from < size; from += ROOM) {
      for (const lay of [
        (a: number, b: number): Segment => [line, from + a, line, from + b],
        (a: number, b: number): Segment => [from + a, line, from + b, line],
      ]) {
        const isOuter = line === 0 || line === size;
        lair.walls.push(...(isOuter ? [lay(0, ROOM)] : [lay(0, 4), lay(6, ROOM)]));
        if (!isOuter && random.chance(0.5))
          lair.portals.push({ kind: "door", line: lay(4, 6), open: random.chance(0.5), locked: false });
      }
      if (line < size) lair.lights.push({ x: line + 2.5, y: from + 2.5, radius: 5, color: "#ffb060" });
    }
  }
  const taken = new Set<number>();
  while (lair.walls.length < size ** 2 / 8) {
    const { x, y } = anyCell(random, size);
    if (taken.has(y * size + x)) continue;
    taken.add(y * size + x);
    lair.walls.push([x + 0.1, y + 0.1 + random.between(0, 19) / 100, x + 0.9, y + 0.1 + random.between(0, 19) / 100]);
  }
  return lair;
}

/** The milliseconds of this process's CPU that some work takes, its collector's and compiler's threads included. */
async function cpuTimed(work: () => unknown) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Slow ground, cover, and open and hidden traps, of 3×3 cells each, in the middle of the map where the party starts. */
function zonesOf(size: number, count: number) {
  const random = new Random("zones");
  return Array.from({ length: count }, (_, index) => {
    const corner = plus(anyCell(random, size / 2), at(size / 4, size / 4));
    const cells = cellsBetween(corner, plus(corner, at(2, 2)));
    const triggers = [{ when: "enter" as const, effects: [{ kind: "heal" as const }] }];
    const terms = [{ slow: true }, { cover: true }, { triggers }, { triggers, hidden: true }][index % 4];
    return { name: `Zone ${index}`, cells, ...terms };
  });
}

/** Four players walk 40 feet at a time, mostly onto new ground. Each time is one command and six views. */
async function moveTimes(size: number, tokens: number, zones = 0, clock = timed) {
  const random = new Random("moves");
  const table = tableWith(warren(size));
  table.arrange((play) => placeGround(play, table.scene, { zones: zonesOf(size, zones) }));
  const party = [0, 1, 2, 3].map((n) => explorer(table, { ...at(size / 2 + 3 + n, size / 2 + 5), light: 5 }));
  for (let n = party.length; n < tokens; n++) table.creature(`Feral ${n}`, anyCell(random, size));
  const projectors = [...party.map(({ seat }) => seat), GM, SPECTATOR].map((it) => new Projector(it, () => ""));
  const headings = party.map(() => anyCell(random, size));
  const times: number[] = [];
  let game = JSON.parse(JSON.stringify(table.game));
  for (let move = 0; move < MOVES; move++) {
    const index = move % party.length;
    const { id, seat } = party[index]!;
    const mover = game.creatures[id]!;
    if (random.chance(1 / 12)) headings[index] = anyCell(random, size);
    const away = ({ x, y }: Cell) => Math.hypot(x - headings[index]!.x, y - headings[index]!.y);
    const reach = reachFrom(game, table.scene, mover, wayFor(game, mover, STEPS));
    const { x, y } = reach.filter(({ steps }) => steps === reach.at(-1)!.steps).sort((a, b) => away(a) - away(b))[0]!;
    const intent = { type: "walk", creature: id, to: { x, y } };
    const before = game;
    const time = await clock(() => {
      const outcome = run(game, projectors[index]!.project(game), seat, intent, table.world);
      if (outcome.ok) game = outcome.value.game;
      for (const projector of projectors) projector.project(game);
    });
    // The goal is picked on the true map, so the player may know of no way there.
    if (game === before) headings[index] = anyCell(random, size);
    else times.push(time);
  }
  if (times.length < MOVES * 0.8) throw new Error(`Only ${times.length} of ${MOVES} moves were made`);
  return times;
}

/**
 * The package gets only the walls that can matter, picked outside the clock, and a viewport as wide as our range.
 * Each side is timed on its second pass, so our index of walls is built outside the clock too, but no field is
 * remembered. Theirs yields a polygon, and ours the cells.
 */
async function sightTimes(size: number) {
  const random = new Random("sight");
  const lair = warren(size);
  const table = tableWith(lair);
  const geometry = geometryOf(JSON.parse(JSON.stringify(table.game)), table.scene)!;
  const walls = [...lair.walls, ...lair.portals.filter(({ open }) => !open).map(({ line }) => line)];
  const looks = Array.from({ length: 600 }, () => {
    const eye = anyCell(random, size);
    const [x, y] = [eye.x + 0.5, eye.y + 0.5];
    const isNear = (a: number, b: number) => Math.hypot(a - x, b - y) <= SIGHT_RANGE;
    const near = walls.filter(([a, b, c, d]) => isNear(a, b) || isNear(c, d));
    const segments = near.map(([a, b, c, d]): [number, number][] => [
      [a, b],
      [c, d],
    ]);
    const corner = (sign: number): [number, number] => [x + sign * SIGHT_RANGE, y + sign * SIGHT_RANGE];
    return {
      ours: () => castField(geometry, eye, SIGHT_RANGE),
      theirs: () => computeViewport([x, y], segments, corner(-1), corner(1)),
    };
  });
  const pass = (side: "ours" | "theirs") => pooled(looks, 1, (look) => timed(look[side]));
  const secondPass = (side: "ours" | "theirs") => pass(side).then(() => pass(side));
  return { ours: await secondPass("ours"), theirs: await secondPass("theirs") };
}

export async function bench(): Promise<Figures> {
  // Once for the compiler's sake, so that neither size pays for its warming up.
  await moveTimes(100, 75);
  const large = await moveTimes(200, 300);
  const quarter = await moveTimes(100, 75);
  const [bare, zoned] = [await moveTimes(200, 300, 0, cpuTimed), await moveTimes(200, 300, 200, cpuTimed)];
  const { ours, theirs } = await sightTimes(200);
  return {
    moveMedianMs: median(large),
    moveP99Ms: percentile(large, 0.99),
    quarterMapMoveMedianMs: median(quarter),
    moveMedianCpuMs: median(bare),
    zonesMoveMedianCpuMs: median(zoned),
    sightMedianMs: median(ours),
    visibilityPolygonMedianMs: median(theirs),
    sightTimesAsFast: median(theirs) / median(ours),
  };
}
