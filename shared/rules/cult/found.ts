import { PARIS } from "../../content/settings.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { now } from "../time/calendar.ts";
import { makeKnown } from "./beliefs.ts";
import { censusOf } from "./census.ts";

/** These become the cult's Ghouls, and the first week begins. */
export function beginCult(play: Play, ghouls: readonly CreatureId[]): void {
  play.patch("warren", "the", { ghouls: [...ghouls] });
  makeKnown(play, { weekFrom: now(play.game) });
  play.patch("cult", "the", { founded: true, census: censusOf(play.game) });
  play.announce({ type: "cultFounded" });
}

/** Founds the cult in Paris with Ghouls that are already on the map. `starving` opens on a missed week. */
export function foundDemoCult(
  play: Play,
  { pontiff, ghouls, starving }: { pontiff: CreatureId; ghouls: readonly CreatureId[]; starving?: boolean },
): void {
  play.patch("clock", "the", { start: PARIS.start });
  play.patch("cult", "the", { ...PARIS.charter, pontiff, starving });
  beginCult(play, ghouls);
}
