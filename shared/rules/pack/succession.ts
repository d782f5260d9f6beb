import { applyChanges, type Change } from "../../engine/changes.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { combatantAfter } from "../combat/movement.ts";
import { isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isIdle, type Move, makeMove } from "./moves.ts";

type Chooser = (view: View, actor: Creature) => Move;

/** The view after all of a move that does not hang on dice. */
function foresee(view: View, move: Move): View {
  const { actor, steps, deed } = move;
  const hidden = actor.hidden && deed.kind !== "attack";
  const changes: Omit<Change, "before">[] = [];
  if (steps.length > 0 || hidden !== actor.hidden) {
    changes.push({ collection: "creatures", key: actor.id, after: { ...actor, ...steps.at(-1), hidden } });
  }
  if (deed.kind === "open") {
    const left = combatantAfter(view, move);
    changes.push({ collection: "portals", key: deed.portal, after: { ...view.portals[deed.portal], open: true } });
    if (left) changes.push({ collection: "combatants", key: actor.id, after: { ...left, minor: left.minor - 1 } });
  }
  return changes.length > 0 ? applyChanges(view, changes) : view;
}

/** The moves of several creatures, each chosen as if those before it were made. One who opens a door looks again. */
export function inSuccession(view: View, actors: readonly Creature[], choose: Chooser): Move[] {
  const moves: Move[] = [];
  let then = view;
  for (const actor of actors) {
    const last = moves.at(-1);
    if (last) then = foresee(then, last);
    const move = choose(then, actor);
    moves.push(move);
    if (move.deed.kind !== "open") continue;
    const opened = foresee(then, move);
    const further = choose(opened, opened.creatures[actor.id] as Creature);
    if (isIdle(further)) continue;
    moves.push(further);
    then = opened;
  }
  return moves;
}

export const actorsOf = (moves: readonly Move[]): Creature[] =>
  moves.map(({ actor }) => actor).filter(({ id }, index, all) => id !== all[index - 1]?.id);

/**
 * Makes the moves just as they were planned, until a blow fells someone, which no plan can foresee. Returns those who
 * have yet to move then.
 */
export function playUntilFall(play: Play, moves: readonly Move[]): Creature[] {
  for (const [index, move] of moves.entries()) {
    const target = move.deed.kind === "attack" ? play.get("creatures", move.deed.target.id) : null;
    makeMove(play, move);
    if (!target || play.game.creatures[target.id]?.state === target.state) continue;
    return actorsOf(moves.slice(index + 1))
      .flatMap(({ id }) => play.game.creatures[id] ?? [])
      .filter(isAble);
  }
  return [];
}

/** Whether a fall could come before the last of the moves. */
export const hangsOnDice = (moves: readonly Move[]): boolean =>
  moves.slice(0, -1).some(({ deed }) => deed.kind === "attack");
