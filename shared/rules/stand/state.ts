import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { SceneId } from "../../engine/values.ts";
import { nameSenders, scentOf } from "../thresholds/scent.ts";
import { escapeOf } from "./escape.ts";
import { dropNamings } from "./naming.ts";
import { candidatesFor, pursuitsIn, scenesAtBay } from "./quarry.ts";
import { roundsLeftIn } from "./rounds.ts";

const SOURCES = [
  ...["veil", "creatures", "combatants", "encounters", "turns", "conditions"],
  ...["jailers", "scents", "sheets", "arts", "ruleset", "maps"],
] as const;

function showPursuits(play: Play, scene: SceneId, afresh: boolean): void {
  const pursuits = pursuitsIn(play.game, scene, afresh);
  for (const [index, it] of pursuits.entries()) {
    const last = play.game.jailers[it.id];
    if (JSON.stringify(it) !== JSON.stringify(last)) play.put("jailers", it);
    if (!it.quarry || it.grip || it.quarry === last?.quarry) continue;
    const among = candidatesFor(play.game, play.get("creatures", it.id), pursuits.slice(0, index));
    nameSenders(play, play.get("creatures", it.quarry), among);
  }
}

/** Keeps what the table is shown of a last stand in step with the game, and clears it away afterwards. */
export function showStand(play: Play, before: Game): void {
  const isOn = play.game.veil.the.phase === "stand";
  if (!isOn && before.veil.the.phase !== "stand") return;
  if (SOURCES.every((name) => play.game[name as keyof Game] === before[name as keyof Game])) return;
  const scenes = isOn ? scenesAtBay(play.game) : [];
  const hasShifted = Object.values(play.game.scents).some(({ id }) => scentOf(play.game, id) !== scentOf(before, id));
  for (const scene of scenes) showPursuits(play, scene, hasShifted);
  for (const { id } of Object.values(play.game.jailers))
    if (!isOn || !play.game.combatants[id]) play.remove("jailers", id);
  for (const { id } of Object.values(play.game.pleas)) {
    const way = isOn && play.game.combatants[id] && escapeOf(play.game, id);
    if (way) play.patch("pleas", id, { lacks: way.lacks });
    else play.remove("pleas", id);
  }
  if (!isOn) play.remove("whisperers", ...Object.values(play.game.whisperers).map(({ id }) => id));
  play.patch("veil", "the", { roundsLeft: Math.max(0, ...scenes.map((it) => roundsLeftIn(play.game, it))) });
  dropNamings(play);
}
