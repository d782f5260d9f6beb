import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId } from "../../engine/values.ts";
import { type CellSet, type Rows, sameRows, withLetter } from "../../map/cell-set.ts";
import { chunkOfKey } from "../../map/chunks.ts";
import { CHUNK, chunkId, FOG, type Sight } from "../../map/model.ts";
import { fogOf } from "../creatures/seen.ts";
import { areas } from "./building.ts";
import { cellsIn, findMap } from "./ground.ts";
import { noticeChanges } from "./remembering.ts";

const UNEXPLORED = FOG.unexplored.repeat(CHUNK * CHUNK);

/** From the bits that one row of a chunk had and those of the given cells in it, the bits that it is to have. */
type Blend = (had: number, given: number) => number;

const add: Blend = (had, given) => had | given;
const take: Blend = (had, given) => had & ~given;
const replace: Blend = (_, given) => given;

const writer =
  (blendExplored: Blend, blendInSight: Blend) =>
  (play: Play, scene: SceneId, cells: CellSet): void => {
    const fog = fogOf(play.game, scene);
    const changed: Sight[] = [];
    for (const key of new Set([...cells.keys, ...fog.inSight.keys])) {
      const given = cells.rowsOf(key);
      const blended = (had: CellSet, blend: Blend): Rows =>
        had.rowsOf(key).map((bits, row) => blend(bits, given[row] as number));
      const explored = blended(fog.explored, blendExplored);
      const inSight = blended(fog.inSight, blendInSight);
      if (sameRows(explored, fog.explored.rowsOf(key)) && sameRows(inSight, fog.inSight.rowsOf(key))) continue;
      const letters = withLetter(withLetter(UNEXPLORED, explored, FOG.explored), inSight, FOG.inSight);
      const { column, row } = chunkOfKey(key);
      changed.push({ id: chunkId(scene, column, row), scene, column, row, cells: letters });
    }
    if (changed.length > 0) play.put("sight", ...changed);
  };

/** They are explored, and out of sight until sight is next worked out. */
const revealCells = writer(add, take);
const hideCells = writer(take, take);
export const addToSight = writer(add, add);
/** Whatever else was in sight is now only explored. */
export const setSight = writer(add, replace);

/** Revealed ground shows as it is now. What the party can see at this moment shows again at once. */
export const brushFog = command({
  shape: z.object({ scene: sceneId, areas, reveal: z.boolean() }),
  by: "gm",
  plan(view, { scene, reveal, ...args }) {
    const map = findMap(view, scene);
    if (!map.fog) refuse("Fog is off for this map.");
    return { scene, reveal, cells: cellsIn(map, args.areas) };
  },
  apply(play, { scene, reveal, cells }) {
    (reveal ? revealCells : hideCells)(play, scene, cells);
    if (reveal) noticeChanges(play, scene, cells);
  },
  label: ({ reveal }) => (reveal ? "the lifting of fog" : "the laying of fog"),
});
