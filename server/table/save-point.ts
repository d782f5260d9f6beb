import { isDeepStrictEqual } from "node:util";
import { applyChanges, changesBetween } from "../../shared/engine/changes.ts";
import { EVERYONE } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Placed } from "../../shared/engine/per-scene.ts";
import { Play, type World } from "../../shared/engine/play.ts";
import type { Attempt } from "../../shared/engine/refusal.ts";
import type { Outcome } from "../../shared/engine/run.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { isUndoable, RULES, specOf } from "../../shared/game.ts";
import type { SavePoint } from "../../shared/rules/table/records.ts";

/** Takes back all that undo could, in one step. Tonight's session stays tonight's, since its dice are committed to. */
export function restored(game: Game, past: Game, point: SavePoint, world: World): Attempt<Outcome> {
  const differences = changesBetween(game, { ...past, gameSession: game.gameSession }).filter(
    (change) => specOf(change.collection).outsideUndo !== true && !isDeepStrictEqual(change.before, change.after),
  );
  // Drawings stay as they are, unless their map goes back too.
  const maps = differences.filter(({ collection }) => collection === "maps").map(({ key }) => key);
  const changes = differences.filter(
    (change) => isUndoable(change) || maps.includes(((change.after ?? change.before) as Placed).scene),
  );
  if (changes.length === 0) return { ok: false, reason: "The game is just as it was at that save point." };
  // The past was settled when it was played, so no hook runs.
  const play = new Play(applyChanges(game, changes), GM, world, RULES);
  play.tell({ kind: "wentBack", to: point.at }, EVERYONE);
  return {
    ok: true,
    value: { game: play.game, news: play.news, label: `going back to ${point.name}`, anonymous: false },
  };
}
