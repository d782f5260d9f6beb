import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { hasClearLine } from "../../map/lines.ts";
import { creaturesIn, isAble, isHelpless, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty } from "../creatures/seen.ts";
import type { Task } from "./news.ts";
import { ARRIVAL_STEPS, type Objective } from "./records.ts";

export const taskOf = ({
  goal: { kind, rounds, place, everyone },
  names,
}: Pick<Objective, "goal" | "names">): Task => ({
  kind,
  rounds,
  place,
  everyone,
  names,
});

/** Counting this one. Null where there is no limit. */
export const roundsLeft = ({ goal, from }: Objective, round: number): number | null =>
  goal.rounds === null ? null : Math.max(0, from + goal.rounds - Math.max(from, round));

/** Those who have a place to reach: the party's own, and not their servants. */
export const runnersIn = (view: View, { id }: Objective): Creature[] =>
  creaturesIn(view, id).filter((it) => it.side === "cult" && !it.master && isAble(it) && isOfParty(view, it));

export const hasArrived = (view: View, { id, goal: { cell } }: Objective, at: Cell): boolean =>
  cell !== null && cellDistance(at, cell) <= ARRIVAL_STEPS && hasClearLine(view, id, at, cell, "body");

/** E8. Null while it is open. It needs the GM's view. */
export function verdictOn(view: View, objective: Objective, round: number): "met" | "failed" | null {
  const { goal, id: scene } = objective;
  const isTimeUp = roundsLeft(objective, round) === 0;
  const creature = goal.creature ? view.creatures[goal.creature] : undefined;
  const isLiving = creature !== undefined && isInPlay(creature);
  const isHere = isLiving && creature.scene === scene;
  switch (goal.kind) {
    case "holdOut":
      return isTimeUp ? "met" : null;
    case "protect":
      return !isLiving ? "failed" : isTimeUp ? "met" : null;
    case "capture":
      return isLiving && isHelpless(creature) ? "met" : !isHere || isTimeUp ? "failed" : null;
    case "reach": {
      const runners = runnersIn(view, objective);
      const there = runners.filter((it) => hasArrived(view, objective, it)).length;
      return there > 0 && (there === runners.length || !goal.everyone) ? "met" : isTimeUp ? "failed" : null;
    }
    case "stop": {
      const clock = goal.clock ? view.gmClocks[goal.clock] : undefined;
      if (clock && clock.count >= clock.threshold) return "failed";
      return !clock || (goal.creature && !(isHere && isAble(creature))) ? "met" : null;
    }
  }
}
