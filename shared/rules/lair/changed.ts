import type { Cell } from "../../engine/values.ts";
import { type CellSet, hasBit } from "../../map/cell-set.ts";
import { cellAt, cellsAround, cellsUnder } from "../../map/cells.ts";
import { keyOfChunk } from "../../map/chunks.ts";
import { flanksOf } from "../../map/lines.ts";
import { CHUNK, type Point, type Prop, type Segment, type Terrain } from "../../map/model.ts";
import { cutAtGrid } from "../../map/segments.ts";
import { wallsAsText, wallsOf } from "../../map/terrain.ts";
import { mergeWalls, withoutGaps } from "../../map/walls.ts";

/** What the party is looking at, and what they have explored. */
export interface Look {
  readonly seen: CellSet;
  readonly explored: CellSet;
}

export const isInLook = ({ seen }: Look, cells: readonly Cell[]): boolean => cells.some(({ x, y }) => seen.has(x, y));

/** Whether the party's belief about something on these cells stays as it was: they know the place, and do not see it. */
export const isOutOfSight = (look: Look, cells: readonly Cell[]): boolean =>
  !isInLook(look, cells) && cells.some(({ x, y }) => look.explored.has(x, y));

/** Those from which a point of a drawing shows. */
export const cellsOfPoint = (point: Point): Cell[] => cellsAround(point, 0.5);

function lacking<T>(things: readonly T[], from: readonly T[], keyOf: (thing: T) => string): T[] {
  const keys = new Set(from.map(keyOf));
  return things.filter((thing) => !keys.has(keyOf(thing)));
}

function floorAfter(look: Look, believed: Terrain, actual: Terrain): string {
  if (believed.floor === actual.floor) return actual.floor;
  const key = keyOfChunk(actual);
  const seen = look.seen.rowsOf(key);
  const unseen = look.explored.rowsOf(key).map((bits, row) => bits & ~(seen[row] as number));
  const letterAt = (letter: string, place: number): string =>
    hasBit(unseen, place % CHUNK, Math.floor(place / CHUNK)) ? believed.floor.charAt(place) : letter;
  return Array.from(actual.floor, letterAt).join("");
}

/** `actual` itself once no difference is out of sight, and `believed` itself while all are. */
function wallsAfter(look: Look, believed: Terrain, actual: Terrain): string {
  if (believed.walls === actual.walls) return actual.walls;
  const [was, is] = [wallsOf(believed), wallsOf(actual)];
  const [old, fresh] = [lacking(was, is, String), lacking(is, was, String)];
  const piecesOf = (walls: Segment[]): Segment[] => walls.flatMap((wall) => cutAtGrid(wall, 1));
  const [gone, built] = [piecesOf(withoutGaps(old, fresh)), piecesOf(withoutGaps(fresh, old))];
  const isNoticed = (piece: Segment): boolean => !isOutOfSight(look, flanksOf(piece));
  const [gaps, added] = [gone.filter(isNoticed), built.filter(isNoticed)];
  if (gaps.length + added.length === gone.length + built.length) return actual.walls;
  if (gaps.length + added.length === 0) return believed.walls;
  return wallsAsText(mergeWalls([...withoutGaps(was, gaps), ...added]));
}

function propsAfter(look: Look, { props: was }: Terrain, { props: is }: Terrain): Prop[] {
  if (was === is) return is;
  const keyOf = ({ kind, x, y, turn }: Prop): string => `${kind} ${x} ${y} ${turn}`;
  const [gone, placed] = [lacking(was, is, keyOf), lacking(is, was, keyOf)];
  const isNoticed = (prop: Prop): boolean => !isOutOfSight(look, [cellAt(prop), ...cellsUnder(prop)]);
  const [missed, added] = [gone.filter(isNoticed), placed.filter(isNoticed)];
  if (missed.length + added.length === gone.length + placed.length) return is;
  return missed.length + added.length === 0 ? was : [...was.filter((prop) => !missed.includes(prop)), ...added];
}

/** A chunk as the party believes it to be after a look. It is `actual` or `believed` itself where it is the same. */
export function chunkAfter(look: Look, believed: Terrain, actual: Terrain): Terrain {
  const floor = floorAfter(look, believed, actual);
  const walls = wallsAfter(look, believed, actual);
  const props = propsAfter(look, believed, actual);
  const same = [actual, believed].find((it) => it.floor === floor && it.walls === walls && it.props === props);
  return same ?? { ...actual, floor, walls, props };
}
