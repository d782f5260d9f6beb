import type { View } from "../../engine/game.ts";
import { sacrificeDueAt } from "../cult/hunger.ts";
import { now } from "../time/calendar.ts";
import type { Halt } from "../time/halt.ts";

export interface Deadline extends Halt {
  readonly at: number;
}

/** The moments ahead at which an advance stops, soonest first. What cannot be foreseen calls `haltAdvance`. */
export function deadlinesOf(view: View): Deadline[] {
  const deaths = Object.values(view.wounds)
    .filter(({ kind }) => kind === "dying")
    .map(({ creature, until }) => ({ at: until, why: "death", name: view.creatures[creature]?.name ?? "" }));
  return [
    ...deaths,
    { at: sacrificeDueAt(view), why: "hunger", name: "" },
    { at: view.cult.the.ghoulsComeAt, why: "ceremony", name: "" },
  ]
    .filter((deadline): deadline is Deadline => deadline.at !== null && deadline.at > now(view))
    .sort((a, b) => a.at - b.at);
}
