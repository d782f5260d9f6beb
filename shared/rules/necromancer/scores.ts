import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { isAdvancing } from "../time/halt.ts";
import type { Score, ScoreCause } from "./news.ts";
import { MAX_SCORE } from "./records.ts";

/**
 * The one way in which Knowledge, Depravity and maximum Essence rise or fall. A score stops at 0, and only those who
 * play the Necromancer are told.
 */
export function changeScore(play: Play, id: CreatureId, score: Score, by: number, cause: ScoreCause, about = ""): void {
  const sheet = play.game.sheets[id];
  if (!sheet) return;
  const from = sheet[score];
  const to = Math.min(MAX_SCORE, Math.max(0, from + by));
  if (to === from) return;
  const isMarked = score === "depravity" && sheet.mark === "none" && to >= play.game.ruleset.the.necromancer.markAt;
  play.patch("sheets", id, { [score]: to, mark: isMarked ? "owed" : undefined });
  // The GM's advance ends in one summary, which has the totals.
  if (!isAdvancing(play)) {
    const actor = who(play.get("creatures", id));
    play.tell({ kind: "scoreChanged", actor, score, by: to - from, now: to, cause, about }, keepersOf(play.game, id));
  }
  play.announce({ type: "scoreChanged", creature: id, score, from, to });
}

export function checkKnowledge(view: View, { id, name }: Creature, knowledge: number): void {
  const known = view.sheets[id]?.knowledge ?? 0;
  if (knowledge > known) refuse(`That takes ${knowledge} Knowledge, and ${name} has ${known}.`);
}
