import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import { isShallowEqual } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { geometryOf } from "../../map/geometry.ts";
import { ROCK } from "../../map/model.ts";
import { isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { effectsOf } from "../effects/effect.ts";
import { runEffects } from "../effects/run.ts";
import { findScene } from "../scenes/scenes.ts";
import { addClock } from "../thresholds/clocks.ts";
import { taskOf, verdictOn } from "./progress.ts";
import { type Goal, goal as goalShape, type Names, type Objective } from "./records.ts";

export const newClock = addClock.shape.omit({ open: true });
export type NewClock = z.infer<typeof newClock>;

const NO_NAMES: Names = { creature: "", clock: "" };

/** A name that the players have had stays theirs. A stranger's number would count those who lie in wait. */
function namesFor(game: Game, { goal, names }: Objective): Names {
  const creature = goal.creature && game.creatures[goal.creature];
  const clock = goal.clock ? game.gmClocks[goal.clock] : undefined;
  const isNamed = creature && !isUnheardOf(game, creature) && !game.strangers[creature.id];
  return { creature: isNamed ? creature.name : names.creature, clock: clock?.open ? clock.name : names.clock };
}

export function settleNames(play: Play, scene: SceneId): void {
  const objective = play.game.objectives[scene];
  const names = objective && namesFor(play.game, objective);
  if (names && !isShallowEqual(names, objective.names)) play.patch("objectives", scene, { names });
}

export function showObjective(play: Play, scene: SceneId): void {
  const objective = play.game.objectives[scene];
  if (!objective || !play.game.turns[scene]) return;
  const { clock } = objective.goal;
  if (objective.ownsClock && clock && play.game.gmClocks[clock]) play.patch("gmClocks", clock, { open: true });
  settleNames(play, scene);
  play.tell({ kind: "objectiveSet", task: taskOf(play.get("objectives", scene)) }, witnessesOf(play.game, scene));
}

export function dropObjective(play: Play, scene: SceneId): void {
  const objective = play.game.objectives[scene];
  if (objective?.ownsClock && objective.goal.clock) play.remove("gmClocks", objective.goal.clock);
  play.remove("objectives", scene);
}

/** Replaces the scene's objective. One that is only adjusted keeps its count of rounds, and its clock. */
export function putObjective(play: Play, scene: SceneId, given: Goal, made: NewClock | null = null): Objective {
  const old = play.game.objectives[scene];
  const clock = made ? play.newId("clock") : given.clock;
  const keepsClock = clock !== null && old?.goal.clock === clock;
  if (!keepsClock) dropObjective(play, scene);
  if (made && clock) play.put("gmClocks", { ...made, id: clock, count: 0, open: false });
  play.put("objectives", {
    id: scene,
    goal: { ...given, clock },
    names: NO_NAMES,
    from: old?.goal.kind === given.kind ? old.from : Math.max(1, play.game.turns[scene]?.round ?? 1),
    ownsClock: made !== null || (keepsClock && old.ownsClock),
  });
  showObjective(play, scene);
  return play.get("objectives", scene);
}

export function tickObjective(play: Play, scene: SceneId, round: number): void {
  const objective = play.game.objectives[scene];
  if (objective?.goal.kind !== "stop" || !objective.goal.ticks || round <= objective.from) return;
  if (verdictOn(play.game, objective, round) !== null) return;
  const cause = { kind: "gm", name: "" } as const;
  runEffects(play, effectsOf({ kind: "clock", clock: objective.goal.clock }), { cause, scene, targets: [] });
}

/** The goal with no more than the fields that its kind reads. */
function checkGoal(view: View, sender: Sender, scene: SceneId, given: Goal, made: NewClock | null): Goal {
  const { kind, rounds, place, cell, everyone, clock, ticks, creature } = given;
  const only = (fields: Partial<Goal>): Goal => goalShape.parse({ kind, ...fields });
  if (kind === "holdOut") return only({ rounds: rounds ?? refuse("Say for how many rounds.") });
  if (kind === "reach") {
    const floor = cell && geometryOf(view, scene)?.floorAt(cell.x, cell.y);
    if (view.maps[scene] && !cell) refuse("Pick the place on the map.");
    if (floor === ROCK) refuse("That place is solid rock.");
    return only({ rounds, place, everyone, cell: floor ? cell : null });
  }
  const named = creature && findCreature(view, creature);
  if (named && (named.scene !== scene || !isInPlay(named))) refuse(`${named.name} is not in play in this scene.`);
  if (kind !== "stop") return only({ rounds, creature: creature ?? refuse("Pick whom.") });
  if (made) addClock.plan(view, { ...made, open: false }, sender);
  else if (!clock || !view.gmClocks[clock]) refuse("Pick a clock, or make a new one.");
  return only({ clock, ticks, creature });
}

/** With `newClock`, that is made and is the one to stop. */
export const setObjective = command({
  shape: z.object({ scene: sceneId, goal: goalShape.strict(), newClock: newClock.nullable().default(null) }),
  by: "gm",
  plan(view, args, sender) {
    const { id: scene } = findScene(view, args.scene);
    const made = args.goal.kind === "stop" ? args.newClock : null;
    return { scene, made, goal: checkGoal(view, sender, scene, args.goal, made) };
  },
  apply(play, { scene, goal, made }) {
    putObjective(play, scene, goal, made);
    if (play.game.courses[scene]) play.patch("courses", scene, { declined: [] });
  },
  label: () => "the objective",
});

export const liftObjective = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan: (view, { scene }) => view.objectives[scene] ?? refuse("This scene has no objective."),
  apply(play, { id: scene }) {
    dropObjective(play, scene);
    if (play.game.turns[scene]) play.tell({ kind: "objectiveLifted" }, witnessesOf(play.game, scene));
  },
  label: () => "lifting the objective",
});
