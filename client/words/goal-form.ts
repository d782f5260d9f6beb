import type { View } from "../../shared/engine/game.ts";
import type { Cell, CreatureId, SceneId } from "../../shared/engine/values.ts";
import { byName, creaturesIn, isInPlay } from "../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { isFoeOfCult } from "../../shared/rules/objectives/course.ts";
import type { NewClock } from "../../shared/rules/objectives/objective.ts";
import { GOALS, type Goal, goal, MAX_PLACE, MAX_ROUNDS } from "../../shared/rules/objectives/records.ts";
import { MAX_COUNT } from "../../shared/rules/thresholds/records.ts";
import { blanksOf, choiceAmong, type Parts, within } from "./blanks.ts";

/** An objective as the GM is writing it. `made` counts while it names no clock. */
export interface GoalDraft extends Goal {
  readonly made: NewClock;
}

const USUAL_ROUNDS = 4;

export const GOAL_NAMES: Readonly<Record<Goal["kind"], string>> = {
  holdOut: "hold out",
  reach: "reach a place",
  stop: "stop a clock",
  capture: "take alive",
  protect: "keep alive",
};

const presentIn = (view: View, scene: SceneId): Creature[] => creaturesIn(view, scene).filter(isInPlay).sort(byName);

/** It starts with the likeliest creature. */
export function freshDraft(view: View, scene: SceneId, kind: Goal["kind"] = "holdOut"): GoalDraft {
  const present = presentIn(view, scene).toSorted((a, b) => b.maxEndurance - a.maxEndurance);
  const likely = present.find((it) => (kind === "protect" ? it.side === "bystanders" : isFoeOfCult(it)));
  const rounds = kind === "holdOut" ? USUAL_ROUNDS : null;
  return { ...goal.parse({ kind, rounds, creature: likely?.id }), made: { name: "", threshold: USUAL_ROUNDS } };
}

/** E8. */
export function goalParts(draft: GoalDraft, view: View, scene: SceneId): Parts<GoalDraft> {
  const { number, choice, text } = blanksOf(draft);
  const { kind, rounds, cell, made } = draft;
  const verbs = GOALS.map((it) => [it, GOAL_NAMES[it], freshDraft(view, scene, it)] as const);
  const opening = ["The cult must", choiceAmong("What the cult must do", kind, verbs)];
  const present = presentIn(view, scene).map(({ id, name }): [CreatureId, string] => [id, name]);
  const count = rounds === null ? [] : [number("rounds", "Rounds", 1, MAX_ROUNDS), rounds === 1 ? "round" : "rounds"];
  const limit = (none: string, some: string): Parts<GoalDraft> => [
    choiceAmong("Time", rounds !== null, [
      [false, none, { ...draft, rounds: null }],
      [true, some, { ...draft, rounds: rounds ?? USUAL_ROUNDS }],
    ]),
    ...count,
  ];
  switch (kind) {
    case "holdOut":
      return [...opening, "for", ...count];
    case "capture":
      return [...opening, choice("creature", "Whom", present), ...limit("in its own time", "within")];
    case "protect":
      return [...opening, choice("creature", "Whom", present), ...limit("to the end", "for")];
    case "reach":
      return [
        ...opening,
        text("place", "its name, such as the boat", MAX_PLACE, draft.place),
        scene in view.maps && {
          ...{ sort: "place", label: "Pick the place", text: cell ? "here" : "", scene },
          value: cell ? [cell] : [],
          set: (picked: Cell) => ({ ...draft, cell: picked }),
        },
        choice("everyone", "Who must get there", [
          [true, "with all who stand"],
          [false, "with anyone"],
        ]),
        ...limit("in its own time", "within"),
      ];
    case "stop": {
      const clocks = Object.values(view.gmClocks).map(({ id, name }) => [id, name] as const);
      const fresh = blanksOf(made);
      const naming = [
        fresh.text("name", "its name, such as The Rite", 60, made.name),
        "fills at",
        fresh.number("threshold", "It fills at", 1, MAX_COUNT),
      ];
      return [
        ...opening,
        "by felling",
        choice("creature", "Whom", [[null, "every foe"], ...present]),
        "before",
        (clocks.length > 0 || draft.clock !== null) &&
          choice("clock", "Which clock", [[null, "a new clock"], ...clocks]),
        ...(draft.clock ? ["fills"] : within(naming, (changed) => ({ ...draft, made: changed }))),
        choice("ticks", "When it ticks", [
          [true, "ticking each round"],
          [false, "ticking when told to"],
        ]),
      ];
    }
  }
}
