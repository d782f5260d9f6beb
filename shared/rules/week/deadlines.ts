import type { View } from "../../engine/game.ts";
import { sacrificeDueAt } from "../cult/hunger.ts";
import { now } from "../time/calendar.ts";

export interface Deadline {
  readonly at: number;
  readonly what: string;
}

/** The moments ahead at which an advance stops, soonest first. What cannot be foreseen calls `haltAdvance`. */
export function deadlinesOf(view: View): Deadline[] {
  const deaths = Object.values(view.wounds)
    .filter(({ kind }) => kind === "dying")
    .map(({ creature, until }) => ({ at: until, what: `${view.creatures[creature]?.name} dies` }));
  return [
    ...deaths,
    { at: sacrificeDueAt(view), what: "The Ghouls' week runs out" },
    { at: view.cult.the.ghoulsComeAt, what: "The Ghouls answer the Ceremony" },
  ]
    .filter((deadline): deadline is Deadline => deadline.at !== null && deadline.at > now(view))
    .sort((a, b) => a.at - b.at);
}
