import type { Play } from "../../engine/play.ts";
import type { SceneId } from "../../engine/values.ts";
import { type CellSet, chunkOfKey } from "../../map/cells.ts";
import { CHUNK, chunkId, FOG, type Sight } from "../../map/model.ts";
import { fogOf } from "./seen.ts";

type Letter = (typeof FOG)[keyof typeof FOG];

const UNEXPLORED = FOG.unexplored.repeat(CHUNK * CHUNK);
const IN_SIGHT = FOG.inSight.charCodeAt(0);
const EXPLORED = FOG.explored.charCodeAt(0);

/** Gives some cells a letter. With `dimRest`, whatever else was in sight is now only explored. */
export function writeFog(play: Play, scene: SceneId, cells: CellSet, letter: Letter, dimRest = false): void {
  const fog = fogOf(play.game, scene);
  const keys = new Set(cells.keys);
  if (dimRest) for (const [key, letters] of fog) if (letters.includes(FOG.inSight)) keys.add(key);
  const given = letter.charCodeAt(0);
  const codes: number[] = [];
  const changed: Sight[] = [];
  for (const key of keys) {
    const before = fog.get(key) ?? UNEXPLORED;
    const flags = cells.flagsOf(key);
    let hasChanged = false;
    for (let place = 0; place < before.length; place++) {
      const old = before.charCodeAt(place);
      codes[place] = flags?.[place] ? given : dimRest && old === IN_SIGHT ? EXPLORED : old;
      hasChanged ||= codes[place] !== old;
    }
    if (!hasChanged) continue;
    const { column, row } = chunkOfKey(key);
    changed.push({ id: chunkId(scene, column, row), scene, column, row, cells: String.fromCharCode(...codes) });
  }
  if (changed.length > 0) play.put("sight", ...changed);
}
