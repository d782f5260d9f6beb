import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, type SceneId, sceneId } from "../../engine/values.ts";
import { endEncounter } from "../combat/encounter.ts";
import { findFight } from "../combat/fight.ts";
import { combatantsIn } from "../combat/order.ts";
import { isAble } from "../creatures/condition.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { inSight, isFoeOfCult } from "./course.ts";
import { dropObjective } from "./objective.ts";
import { taskOf, verdictOn } from "./progress.ts";
import { isVictory, type Reason } from "./records.ts";

/** Each ending that a fight has come to, the one that counts for most first. The Jailers make their own. */
function endingsOf(view: View, scene: SceneId, round: number, fighters: readonly CreatureId[]): Reason[] {
  const course = view.courses[scene];
  if (!course || round === 0 || view.veil.the.phase !== "whole") return [];
  const objective = view.objectives[scene];
  const verdict = objective ? verdictOn(view, objective, round) : null;
  const ward = objective?.goal.kind === "protect" ? objective.goal.creature : null;
  const known = new Set(course.foes);
  const standing = fighters.flatMap((id) => view.creatures[id] ?? []).filter(isAble);
  const isOverrun = course.cult.length > 0 && !standing.some(({ id, side }) => side === "cult" && id !== ward);
  const isCleared = known.size > 0 && !standing.some((it) => known.has(it.id) && !it.hidden && isFoeOfCult(it));
  const reasons: Reason[] = verdict ? [verdict] : [];
  if (isOverrun) return verdict === "met" && objective?.goal.kind === "stop" ? ["met"] : ["overrun"];
  return isCleared && course.cult.length > 0 ? [...reasons, "cleared"] : reasons;
}

function endingsNow(view: View, scene: SceneId): Reason[] {
  return endingsOf(view, scene, view.turns[scene]?.round ?? 0, combatantsIn(view, scene));
}

/** E8. The ending that waits for the GM's word, if any. Nobody else's view has one. */
export function endingOffered(view: View, scene: SceneId): Reason | null {
  const reasons = endingsNow(view, scene);
  const isFresh = reasons.some((reason) => !view.courses[scene]?.declined.includes(reason));
  return isFresh ? (reasons[0] as Reason) : null;
}

/** An ending that was declined is offered again if it lapses and comes back. */
export function forgetDeclined(play: Play, scene: SceneId): void {
  const { declined } = play.get("courses", scene);
  if (declined.length === 0) return;
  const reasons = endingsNow(play.game, scene);
  const kept = declined.filter((reason) => reasons.includes(reason));
  if (kept.length < declined.length) play.patch("courses", scene, { declined: kept });
}

const gmsWord = () => ({ reason: null as Reason | null });

/** However a fight is ended, its result is told if it had come to one. */
export function tellResult(play: Play, scene: SceneId, rounds: number, fighters: readonly CreatureId[]): void {
  const { game } = play;
  const reason = play.local(gmsWord).reason ?? endingsOf(game, scene, rounds, fighters)[0];
  const objective = game.objectives[scene];
  const down = (ids: readonly CreatureId[] = []) => inSight(game, scene, ids).filter((it) => !isAble(it));
  if (reason) {
    play.tell(
      {
        kind: "fightDecided",
        reason,
        task: objective ? taskOf(objective) : null,
        place: game.scenes[scene]?.name ?? "",
        beaten: down(game.courses[scene]?.foes).length,
        fallen: down(game.courses[scene]?.cult).map(({ name }) => name),
      },
      witnessesOf(game, scene),
    );
  }
  play.remove("courses", scene);
  if (reason || rounds > 0) dropObjective(play, scene);
  if (reason) play.announce({ type: "fightDecided", scene, won: isVictory(reason) });
}

/** Ends a fight with the result that the GM gives it, whatever the rules make of it. */
export const decideFight = command({
  shape: z.object({ scene: sceneId, won: z.boolean() }),
  by: "gm",
  plan(view, { scene, won }) {
    findFight(view, scene);
    const [victory, defeat] = view.objectives[scene] ? (["met", "failed"] as const) : (["cleared", "overrun"] as const);
    return { scene, reason: won ? victory : defeat };
  },
  apply(play, { scene, reason }) {
    play.local(gmsWord).reason = reason;
    endEncounter(play, scene);
    play.local(gmsWord).reason = null;
  },
  label: () => "the end of the fight",
});

export const declineEnding = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan: (view, { scene }) =>
    endingOffered(view, scene) ? { scene, declined: endingsNow(view, scene) } : refuse("No ending is offered here."),
  apply: (play, { scene, declined }) => void play.patch("courses", scene, { declined }),
  label: () => "fighting on",
});
