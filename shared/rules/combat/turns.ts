import type { Play } from "../../engine/play.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { now } from "../time/calendar.ts";
import { passTime } from "../time/pass.ts";
import { allowanceOf } from "./allowance.ts";
import { currentSlot, slotsOf, takesTurns } from "./order.ts";
import type { Slot } from "./records.ts";

const ROUND_SECONDS = 6;

/** Gives a combatant the feet and Actions of a new turn. */
function refresh(play: Play, id: CreatureId): void {
  const { feet, major } = allowanceOf(play.game, play.get("creatures", id));
  const { scene, staggered } = play.get("combatants", id);
  play.patch("combatants", id, {
    actedIn: play.get("turns", scene).round,
    feet,
    major: staggered ? 0 : major,
    minor: 1,
    staggered: false,
  });
}

function beginTurn(play: Play, scene: SceneId, slot: Slot, creatures: CreatureId[]): void {
  play.patch("turns", scene, { key: play.newId("t"), slot: slot.id, waived: false });
  for (const id of slot.members) {
    if (creatures.includes(id)) refresh(play, id);
    else play.patch("combatants", id, { feet: 0, major: 0, minor: 0 });
  }
  play.announce({ type: "turnStarted", scene, creatures });
}

/** Starts the turn of the first who have not had one this round. Those passed over on the way have lost theirs. */
function beginNextTurn(play: Play, scene: SceneId): boolean {
  const { round } = play.get("turns", scene);
  const isWaiting = (id: CreatureId): boolean => (play.game.combatants[id]?.actedIn ?? round) < round;
  for (const slot of slotsOf(play.game, scene)) {
    if (!slot.members.some(isWaiting)) continue;
    const waiting = slot.members.filter(isWaiting);
    const able = waiting.filter((id) => takesTurns(play.game, id));
    for (const id of waiting) if (!able.includes(id)) play.patch("combatants", id, { actedIn: round });
    if (able.length === 0) continue;
    beginTurn(play, scene, slot, able);
    return true;
  }
  return false;
}

function beginRound(play: Play, scene: SceneId): void {
  const last = play.get("turns", scene);
  const round = last.round + 1;
  const before = now(play.game);
  // Fights in other scenes go on in the same seconds, so only what is left of this round's six passes.
  const since = round > 1 ? Math.max(before, (last.since ?? before) + ROUND_SECONDS) : before;
  play.patch("turns", scene, { round, since });
  play.tell({ kind: "roundBegan", round }, witnessesOf(play.game, scene));
  passTime(play, since - before, false);
  if (play.game.turns[scene]) play.announce({ type: "roundStarted", scene, round });
}

export function closeTurn(play: Play, scene: SceneId): void {
  const creatures = currentSlot(play.game, scene)?.members ?? [];
  play.patch("turns", scene, { key: play.newId("t"), slot: null, waived: false });
  if (creatures.length > 0) play.announce({ type: "turnEnded", scene, creatures });
}

/**
 * Ends the turn and starts the next. It goes at most one round on, so where nobody can act it stops with no slot.
 * Whatever reacts to an event may end the fight, hence the checks between the steps.
 */
export function nextTurn(play: Play, scene: SceneId): void {
  const isOn = (): boolean => scene in play.game.turns;
  closeTurn(play, scene);
  if (!isOn() || beginNextTurn(play, scene)) return;
  beginRound(play, scene);
  if (isOn()) beginNextTurn(play, scene);
}
