import type { Game } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { Cell } from "../../../shared/engine/values.ts";
import { FOG, type LairMap } from "../../../shared/map/model.ts";
import { type Fog, fogOf, letterIn } from "../../../shared/rules/lair/seen.ts";

/** The fog of a map with "in sight" read as "explored", or null where there is no fog. */
export type Explored = Fog | null;

export const isExplored = (explored: Explored, cell: Cell): boolean =>
  !explored || letterIn(explored, cell) !== FOG.unexplored;

const latest = memo((_: LairMap): { fog: Fog; explored: Fog } => ({ fog: new Map(), explored: new Map() }));

/** The same object until a cell is explored or forgotten, so that walking over known ground redoes no work. */
export function exploredOf(game: Game, map: LairMap): Explored {
  if (!map.fog) return null;
  const last = latest(map);
  const fog = fogOf(game, map.id);
  if (fog === last.fog) return last.explored;
  const explored = new Map<number, string>();
  let isSame = fog.size === last.fog.size;
  for (const [key, letters] of fog) {
    const before = last.explored.get(key);
    const now = before && letters === last.fog.get(key) ? before : letters.replaceAll(FOG.inSight, FOG.explored);
    explored.set(key, now);
    isSame &&= now === before;
  }
  last.fog = fog;
  if (!isSame) last.explored = explored;
  return last.explored;
}

export const areIdentical = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((it, index) => it === b[index]);

/** Keeps the latest result for each map, and works it out again only when an input is another object. */
export function perMap<Inputs extends unknown[], Result>(
  compute: (map: LairMap, ...inputs: Inputs) => Result,
): (map: LairMap, ...inputs: Inputs) => Result {
  const results = new WeakMap<LairMap, { inputs: Inputs; result: Result }>();
  return (map, ...inputs) => {
    const last = results.get(map);
    if (last && areIdentical(last.inputs, inputs)) return last.result;
    const result = compute(map, ...inputs);
    results.set(map, { inputs, result });
    return result;
  };
}
