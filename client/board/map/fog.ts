import type { FOG, Segment } from "../../../shared/map/model.ts";
import { pixels, rgba, slate, stroke } from "../brush.ts";
import { mix, phase, smooth } from "../maths.ts";
import { type Grid, readerOf } from "./grid.ts";
import { pathOf } from "./segments.ts";

export type Fog = keyof typeof FOG;

/** How much red, green and blue gets through each kind of fog, of 255. */
type Filter = readonly [number, number, number];
const FILTERS: Record<"player" | "gm", { unexplored: Filter; explored: Filter }> = {
  player: { unexplored: [0, 0, 0], explored: [104, 112, 134] },
  gm: { unexplored: [166, 172, 194], explored: [204, 208, 222] },
};

/** Lets the dark seep into a field, but never across a wall. Walls then take after their brighter side. */
function diffuse(start: Float32Array, walled: Uint8Array, size: number, passes: number): Float32Array {
  let [field, next]: [Float32Array, Float32Array] = [start, start.slice()];
  const sides = [-1, 1, -size, size];
  const pass = (onWalls: boolean): void => {
    for (let i = size; i < field.length - size; i++) {
      const own = field[i] as number;
      let value = own;
      if (onWalls && walled[i]) for (const side of sides) value = Math.max(value, field[i + side] as number);
      if (!onWalls && own > 0)
        for (const side of sides) value += walled[i + side] ? 0 : ((field[i + side] as number) - own) / 5;
      next[i] = value;
    }
    [field, next] = [next, field];
  };
  for (let i = 0; i < passes; i++) pass(false);
  for (let i = 0; i < 3; i++) pass(true);
  return field;
}

/** The fog over a square of cells, as a filter to multiply by. It is soft where the floor goes on, and sharp at walls. */
export function paintFog(grid: Grid<Fog>, walls: readonly Segment[], fineness: number, gm: boolean): HTMLCanvasElement {
  const { box } = grid;
  const fogAt = readerOf(grid, "unexplored");
  const size = (box.right - box.left) * fineness;
  const plan = slate("fog", size);
  plan.setTransform(fineness, 0, 0, fineness, -box.left * fineness, -box.top * fineness);
  stroke(plan, pathOf(walls), "#000", 2 / fineness);
  const { data } = plan.getImageData(0, 0, size, size);
  const walled = new Uint8Array(size * size);
  const [known, seen] = [new Float32Array(size * size), new Float32Array(size * size)];
  for (let i = 0; i < walled.length; i++) {
    const fog = fogAt(box.left + (i % size) / fineness, box.top + Math.floor(i / size) / fineness);
    walled[i] = Number((data[i * 4 + 3] as number) > 100);
    known[i] = Number(!walled[i] && fog !== "unexplored");
    seen[i] = Number(!walled[i] && fog === "inSight");
  }
  const passes = fineness ** 2 * 0.75;
  const [softKnown, softSeen] = [diffuse(known, walled, size, passes), diffuse(seen, walled, size, passes)];
  const { unexplored, explored } = FILTERS[gm ? "gm" : "player"];
  const channel = (i: 0 | 1 | 2, knowledge: number, sight: number): number =>
    mix(unexplored[i], mix(explored[i], 255, sight), knowledge);
  const filterAt = (x: number, y: number): number => {
    // The floor of an unexplored cell is not known, so the fog is already whole at its edge.
    const knowledge = smooth(phase(softKnown[y * size + x] as number, 0.14, 0.98));
    const sight = smooth(phase(softSeen[y * size + x] as number, 0, 0.85));
    return rgba(channel(0, knowledge, sight), channel(1, knowledge, sight), channel(2, knowledge, sight), 255);
  };
  return pixels(size, size, filterAt, plan);
}
