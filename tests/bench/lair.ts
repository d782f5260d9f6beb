import { computeViewport } from "visibility-polygon";
import { Projector } from "../../server/views/project.ts";
import { run } from "../../shared/engine/run.ts";
import type { Cell } from "../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { castField } from "../../shared/map/field.ts";
import { geometryOf } from "../../shared/map/geometry.ts";
import type { Blueprint, Segment } from "../../shared/map/model.ts";
import { reachFrom } from "../../shared/map/paths.ts";
import { wayFor } from "../../shared/rules/combat/movement.ts";
import { SIGHT_RANGE } from "../../shared/rules/lair/vision.ts";
import { at, explorer, hall, sketch, tableWith } from "../support/lairs.ts";
import { percentile } from "./rig/measure.ts";

const ROOM = 10;
const MOVES = 600;
const STEPS = 8;

function chance(seed: number) {
  return (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

/**
 * Dark rooms with a doorway in each side, a light each, and loose slanting walls to make up one wall in eight cells.
 * No two segments cross or form a T, as `visibility-polygon` demands.
 */
function warren(size: number): Blueprint {
  const roll = chance(1349);
  const lair: Blueprint = { ...sketch(hall(size, size), { ambient: "dark" }), walls: [] };
  for (let line = 0; line <= size; line += ROOM) {
    for (let from = 0; from < size; from += ROOM) {
      for (const lay of [
        (a: number, b: number): Segment => [line, from + a, line, from + b],
        (a: number, b: number): Segment => [from + a, line, from + b, line],
      ]) {
        const isOuter = line === 0 || line === size;
        lair.walls.push(...(isOuter ? [lay(0, ROOM)] : [lay(0, 4), lay(6, ROOM)]));
        if (!isOuter && roll(2)) lair.portals.push({ kind: "door", line: lay(4, 6), open: roll(2) > 0, locked: false });
      }
      if (line < size) lair.lights.push({ x: line + 2.5, y: from + 2.5, radius: 5, color: "#ffb060" });
    }
  }
  const taken = new Set<number>();
  while (lair.walls.length < size ** 2 / 8) {
    const [x, y] = [roll(size), roll(size)];
    if (taken.has(y * size + x)) continue;
    taken.add(y * size + x);
    lair.walls.push([x + 0.1, y + 0.1 + roll(20) / 100, x + 0.9, y + 0.1 + roll(20) / 100]);
  }
  return lair;
}

function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Four players walk 40 feet at a time, mostly onto new ground. Each time is one command and six views. */
function moveTimes(size: number, tokens: number) {
  const roll = chance(7);
  const table = tableWith(warren(size));
  const party = [0, 1, 2, 3].map((n) => explorer(table, { ...at(size / 2 + 3 + n, size / 2 + 5), light: 5 }));
  for (let n = party.length; n < tokens; n++) table.creature(`Feral ${n}`, at(roll(size), roll(size)));
  const projectors = [...party.map(({ seat }) => seat), GM, SPECTATOR].map((it) => new Projector(it, () => ""));
  const headings = party.map(() => at(roll(size), roll(size)));
  const times: number[] = [];
  let { game } = table;
  for (let move = 0; move < MOVES; move++) {
    const index = move % party.length;
    const { id, seat } = party[index]!;
    const mover = game.creatures[id]!;
    if (roll(12) === 0) headings[index] = at(roll(size), roll(size));
    const away = ({ x, y }: Cell) => Math.hypot(x - headings[index]!.x, y - headings[index]!.y);
    const reach = reachFrom(game, table.scene, mover, { ...wayFor(game, mover), maxSteps: STEPS });
    const { x, y } = reach.filter(({ steps }) => steps === reach.at(-1)!.steps).sort((a, b) => away(a) - away(b))[0]!;
    const intent = { type: "walk", creature: id, to: { x, y } };
    times.push(
      timed(() => {
        const outcome = run(game, projectors[index]!.project(game), seat, intent, table.world);
        if (!outcome.ok) throw new Error(outcome.reason);
        game = outcome.value.game;
        for (const projector of projectors) projector.project(game);
      }),
    );
  }
  return times;
}

/**
 * The package gets only the walls that can matter, picked outside the clock, and a viewport as wide as our range.
 * Each side is timed on its second pass, so our index of walls is built outside the clock too, but no field is
 * remembered. Theirs yields a polygon, and ours the cells.
 */
function sightTimes(size: number) {
  const roll = chance(11);
  const lair = warren(size);
  const table = tableWith(lair);
  const geometry = geometryOf(table.game, table.scene)!;
  const walls = [...lair.walls, ...lair.portals.filter(({ open }) => !open).map(({ line }) => line)];
  const looks = Array.from({ length: 600 }, () => {
    const eye = at(roll(size), roll(size));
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
  const secondPass = (side: "ours" | "theirs") => [0, 1].map(() => looks.map((look) => timed(look[side])))[1]!;
  return { ours: secondPass("ours"), theirs: secondPass("theirs") };
}

export async function bench(): Promise<Record<string, number>> {
  // Once for the compiler's sake, so that neither size pays for its warming up.
  moveTimes(100, 75);
  const large = moveTimes(200, 300);
  const quarter = moveTimes(100, 75);
  const { ours, theirs } = sightTimes(200);
  return {
    moveMedianMs: percentile(large, 0.5),
    moveP99Ms: percentile(large, 0.99),
    quarterMapMoveMedianMs: percentile(quarter, 0.5),
    sightMedianMs: percentile(ours, 0.5),
    visibilityPolygonMedianMs: percentile(theirs, 0.5),
    sightTimesAsFast: percentile(theirs, 0.5) / percentile(ours, 0.5),
  };
}
