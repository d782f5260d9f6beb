import { recordsOf } from "../../../shared/engine/collection.ts";
import type { Game, RecordOf } from "../../../shared/engine/game.ts";
import { latest } from "../../../shared/engine/latest.ts";
import { scenePart } from "../../../shared/engine/per-scene.ts";
import type { LairMap } from "../../../shared/map/model.ts";
import type { Remembered } from "../../../shared/rules/lair/records.ts";

/** One map's records, with each that has changed out of the party's sight as they last saw it. */
function believed<Part extends Remembered>(part: Part): (game: Game, map: LairMap) => readonly RecordOf<Part>[] {
  const overlaid = latest((_: LairMap, actual: Record<string, object>, beliefs: Game["lastSeen"]) => {
    const records = new Map<string, object | null>(Object.entries(actual));
    for (const belief of recordsOf(beliefs)) if (belief.part === part) records.set(belief.of, belief[part]);
    return [...records.values()].filter((record) => record !== null) as RecordOf<Part>[];
  });
  return (game, map) =>
    overlaid(map, scenePart<RecordOf<Remembered>>(game[part], map.id), scenePart(game.lastSeen, map.id));
}

export const believedTerrain = believed("terrain");
export const believedPortals = believed("portals");
export const believedLights = believed("lights");
export const believedMarks = believed("marks");
