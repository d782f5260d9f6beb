import type { EntryOf } from "../../shared/engine/chronicle.ts";
import type { View } from "../../shared/engine/game.ts";
import { cellDistance } from "../../shared/map/cells.ts";
import { FEET_PER_CELL } from "../../shared/map/model.ts";
import { isAble } from "../../shared/rules/creatures/condition.ts";
import type { kinds, Task } from "../../shared/rules/objectives/news.ts";
import { hasArrived, roundsLeft, runnersIn, taskOf } from "../../shared/rules/objectives/progress.ts";
import { isVictory, type Objective, type Reason } from "../../shared/rules/objectives/records.ts";
import { aside, counted, listed, type Wording } from "./line.ts";

const opened = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What a task is about, with a stand-in for whatever the reader may not know. */
const termsOf = ({ names, place }: Task) => ({
  someone: names.creature || "someone unseen",
  clock: names.clock || "what is coming",
  place: place || "the marked place",
});

export function taskText(task: Task): string {
  const { kind, rounds, everyone, names } = task;
  const { someone, clock, place } = termsOf(task);
  const time = (link: string): string => (rounds === null ? "" : ` ${link} ${counted(rounds, "round")}`);
  return {
    holdOut: `Hold out${time("for")}`,
    reach: `Get ${everyone ? "everyone" : "someone"} to ${place}${time("within")}`,
    stop: `Stop ${clock}${names.creature ? ` by felling ${someone}` : ""}`,
    capture: `Take ${someone} alive${time("within")}`,
    protect: `Keep ${someone} alive${time("for")}`,
  }[kind];
}

/** With the names that this viewer has, which for the GM are all of them. */
export function taskIn(view: View, { goal, names }: Pick<Objective, "goal" | "names">): Task {
  const creature = (goal.creature && view.creatures[goal.creature]?.name) || names.creature;
  const clock = (goal.clock && view.gmClocks[goal.clock]?.name) || names.clock;
  return taskOf({ goal, names: { creature, clock } });
}

export interface Progress {
  readonly text: string;
  /** The time that has run: rounds, or the ticks of a clock. */
  readonly gauge: { readonly count: number; readonly of: number } | null;
}

function reachText(view: View, objective: Objective): string {
  const { cell, everyone } = objective.goal;
  const runners = runnersIn(view, objective);
  if (!cell) return objective.id in view.maps ? "not found yet" : "";
  const there = runners.filter((it) => hasArrived(view, objective, it)).length;
  if (there > 0) return everyone ? `${there} of ${runners.length} there` : "reached";
  return runners.length > 0
    ? `${Math.min(...runners.map((it) => cellDistance(it, cell))) * FEET_PER_CELL} ft away`
    : "";
}

/** As far as this viewer can tell. */
export function progressOf(view: View, objective: Objective): Progress {
  const { goal, id } = objective;
  const left = roundsLeft(objective, view.turns[id]?.round ?? 0);
  const clock = goal.clock ? view.gmClocks[goal.clock] : undefined;
  const creature = goal.creature && view.creatures[goal.creature];
  const parts = [
    goal.kind === "reach" && reachText(view, objective),
    clock && `${clock.count} of ${clock.threshold}`,
    creature &&
      !clock &&
      (isAble(creature) ? `${creature.endurance} Endurance` : creature.bound ? "bound" : creature.state),
    left !== null && (["time is up", "last round"][left] ?? `${left} rounds left`),
  ];
  const timed = left !== null && goal.rounds !== null ? { count: goal.rounds - left, of: goal.rounds } : null;
  return {
    text: parts.filter(Boolean).join(" · "),
    gauge: clock ? { count: clock.count, of: clock.threshold } : timed,
  };
}

export const resultTitle = (reason: Reason): string => (isVictory(reason) ? "The cult wins" : "The cult loses");

export function reasonText(reason: Reason, task: Task | null): string {
  if (reason === "cleared") return "No foe stands against them.";
  if (reason === "overrun" || !task) return "None of them is left to fight.";
  const { someone, clock, place } = termsOf(task);
  const [met, failed] = {
    holdOut: ["They have held out.", "They could not hold out."],
    reach: [`They have reached ${place}.`, `They did not reach ${place}.`],
    stop: [`They have stopped ${clock}.`, `They did not stop ${clock}.`],
    capture: [`${someone} is taken alive.`, `${someone} was not taken alive.`],
    protect: [`${someone} lives.`, `They could not save ${someone}.`],
  }[task.kind] as [string, string];
  return opened(reason === "met" ? met : failed);
}

export function tollText({ beaten, fallen }: EntryOf<"fightDecided">): string {
  const ours = fallen.length > 4 ? `${fallen.length} of the cult` : listed(fallen);
  return `${beaten > 0 ? counted(beaten, "foe") : "No foe"} fell. ${ours ? `${ours} went down.` : "All of the cult still stand."}`;
}

export const wording: Wording<typeof kinds> = {
  objectiveSet: ({ task }) => ({ tone: "you", lead: "Objective:", text: taskText(task) }),
  objectiveLifted: () => aside("The objective no longer stands."),
  tideTurned: ({ lead }) =>
    lead === "cult"
      ? { tone: "you", text: "The cult gains the upper hand" }
      : { tone: "harm", text: "The fight turns against the cult" },
  standsAlone: ({ actor }) => ({ tone: "harm", lead: actor.name, text: "is the last of the cult standing here" }),
  fightDecided: (entry) => ({
    tone: isVictory(entry.reason) ? "you" : "harm",
    lead: `${resultTitle(entry.reason)}.`,
    text: reasonText(entry.reason, entry.task),
    detail: tollText(entry),
  }),
};
