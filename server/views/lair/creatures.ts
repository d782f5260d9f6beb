import type { Game } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isOfParty, isSeen } from "../../../shared/rules/lair/seen.ts";
import { areIdentical } from "./explored.ts";

const latest = memo((_: Game["creatures"]) => new Map<SceneId | null, { inputs: object[]; found: Creature[] }>());

/** Every creature that some viewer of a scene might get: those seen in it, and the party wherever they are. */
export function noticeableIn(game: Game, scene: SceneId | null): Creature[] {
  const { creatures, sight, maps, seats } = game;
  const inputs = [sight, maps, seats];
  const last = latest(creatures).get(scene);
  if (last && areIdentical(last.inputs, inputs)) return last.found;
  const known = { creatures, sight, maps, seats };
  const found = Object.values(creatures).filter(
    (it) => (it.scene === scene && isSeen(known, it)) || isOfParty(known, it),
  );
  latest(creatures).set(scene, { inputs, found });
  return found;
}
