import type { Game } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { Cell } from "../../../shared/engine/values.ts";
import { CellSet, sameRows } from "../../../shared/map/cell-set.ts";
import type { LairMap } from "../../../shared/map/model.ts";
import { fogOf } from "../../../shared/rules/creatures/seen.ts";

/** The cells of a map that the party knows, or null where there is no fog. */
export type Explored = CellSet | null;

export const isExplored = (explored: Explored, { x, y }: Cell): boolean => !explored || explored.has(x, y);

const lastOf = memo((_: LairMap) => ({ source: new CellSet(), explored: new CellSet() }));

/** The same object until a cell is explored or forgotten, so that walking over known ground redoes no work. */
export function exploredOf(game: Game, map: LairMap): Explored {
  if (!map.fog) return null;
  const last = lastOf(map);
  const source = fogOf(game, map.id).explored;
  if (source === last.source) return last.explored;
  const { explored } = last;
  const isSame =
    source.keys.length === explored.keys.length &&
    source.keys.every((key) => sameRows(source.rowsOf(key), explored.rowsOf(key)));
  last.source = source;
  if (!isSame) last.explored = source;
  return last.explored;
}
