import { differingScenes, eachDifference } from "../../engine/changes.ts";
import { recordsOf } from "../../engine/collection.ts";
import type { Game, RecordOf } from "../../engine/game.ts";
import { scenePart } from "../../engine/per-scene.ts";
import type { Play } from "../../engine/play.ts";
import type { CellSet } from "../../map/cell-set.ts";
import { isOutOfSight } from "../lair/changed.ts";
import { alsoNotices, lookAt } from "../lair/remembering.ts";
import type { Zone } from "./records.ts";
import { isOpen } from "./zones.ts";

const ifOpen = (zone: Zone | undefined): Zone | null => (zone && isOpen(zone) ? zone : null);

/** A belief lasts until the party sees a cell of the zone, as it was or as it is. */
function lasts(game: Game, { id, scene, zone }: RecordOf<"zonesSeen">, seen?: CellSet): boolean {
  const cells = [zone, ifOpen(scenePart(game.zones, scene)[id])].flatMap((it) => it?.cells ?? []);
  return !!game.maps[scene]?.fog && isOutOfSight(lookAt(game, scene, seen), cells);
}

export const noticeZones = alsoNotices.answer((play, scene, seen) => {
  const beliefs = recordsOf(scenePart(play.game.zonesSeen, scene));
  play.remove("zonesSeen", ...beliefs.flatMap((it) => (lasts(play.game, it, seen) ? [] : it.id)));
  return null;
});

/** Keeps what the party knew of each zone that a command changed on explored ground out of their sight. */
export function rememberZones(play: Play, before: Game): void {
  const { game } = play;
  if (game.zones === before.zones) return;
  for (const scene of differingScenes(before.zones, game.zones)) {
    eachDifference(scenePart(before.zones, scene), scenePart(game.zones, scene), (id, was) => {
      const belief = scenePart(game.zonesSeen, scene)[id] ?? { id, scene, zone: ifOpen(was) };
      if (lasts(game, belief)) play.put("zonesSeen", belief);
      else play.remove("zonesSeen", id);
    });
  }
}
