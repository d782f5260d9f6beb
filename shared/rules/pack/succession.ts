import { applyChanges, type Change } from "../../engine/changes.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { sameCell } from "../../map/cells.ts";
import { combatantAfter } from "../combat/movement.ts";
import { creaturesIn, isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { type Deed, isIdle, type Move, makeMove } from "./moves.ts";

type Chooser = (view: View, actor: Creature) => Move;

const isMinor = (deed: Deed): boolean =>
  deed.kind === "open" || (deed.kind === "ability" && deed.ability.moment === "minor");

const showsItself = (deed: Deed): boolean =>
  deed.kind === "attack" || (deed.kind === "ability" && deed.ability.area.shape !== "self");

const loadIn = (deed: Deed): Creature | null => (deed.kind === "ability" && deed.ability.drags ? deed.target : null);

/** The view after all of a move that does not hang on dice or on what an ability brings about. */
function foresee(view: View, move: Move): View {
  const { actor, steps, deed } = move;
  const hidden = actor.hidden && !showsItself(deed);
  const changes: Omit<Change, "before">[] = [];
  if (steps.length > 0 || hidden !== actor.hidden) {
    changes.push({ collection: "creatures", key: actor.id, after: { ...actor, ...steps.at(-1), hidden } });
  }
  if (deed.kind === "open")
    changes.push({ collection: "portals", key: deed.portal, after: { ...view.portals[deed.portal], open: true } });
  const load = loadIn(deed);
  if (load) changes.push({ collection: "creatures", key: load.id, after: { ...load, carrier: actor.id } });
  const left = isMinor(deed) && combatantAfter(view, move);
  if (left) {
    const feet = deed.kind === "ability" && deed.ability.windUp ? 0 : left.feet;
    changes.push({ collection: "combatants", key: actor.id, after: { ...left, feet, minor: left.minor - 1 } });
  }
  return changes.length > 0 ? applyChanges(view, changes) : view;
}

/** The moves of several creatures, each chosen as if those before it were made. After a Minor Action it looks again. */
export function inSuccession(view: View, actors: readonly Creature[], choose: Chooser): Move[] {
  const moves: Move[] = [];
  let then = view;
  for (const actor of actors) {
    const last = moves.at(-1);
    if (last) then = foresee(then, last);
    const move = choose(then, actor);
    moves.push(move);
    if (!isMinor(move.deed)) continue;
    const after = foresee(then, move);
    const further = choose(after, after.creatures[actor.id] as Creature);
    if (isIdle(further)) continue;
    moves.push(further);
    then = after;
  }
  return moves;
}

export const actorsOf = (moves: readonly Move[]): Creature[] =>
  moves.map(({ actor }) => actor).filter(({ id }, index, all) => id !== all[index - 1]?.id);

const standsAlike = (a: Creature, b: Creature): boolean =>
  sameCell(a, b) && a.scene === b.scene && a.state === b.state && a.hidden === b.hidden;

/** Whether a move did more than `foresee` says: someone fell, came, went or was moved, or a door or a turn changed. */
function hasUpset(before: View, after: View, { actor, steps, deed }: Move, rest: readonly Move[]): boolean {
  const present = creaturesIn(before, actor.scene);
  const foreseen = { ...actor, ...steps.at(-1), hidden: actor.hidden && !showsItself(deed) };
  const isAsForeseen = (it: Creature): boolean => {
    const now = after.creatures[it.id];
    return it.id === actor.id ? !!now && standsAlike(now, foreseen) : now === it || (!!now && standsAlike(now, it));
  };
  const isFettered = ({ actor: { id } }: Move): boolean =>
    (id !== actor.id && after.combatants[id] !== before.combatants[id]) ||
    (id in before.combatants && !after.combatants[id]);
  if (deed.kind !== "open" && after.portals !== before.portals) return true;
  return (
    creaturesIn(after, actor.scene).length !== present.length || !present.every(isAsForeseen) || rest.some(isFettered)
  );
}

/**
 * Makes the moves just as they were planned, until one brings about what no plan can foresee, such as a fall or a push.
 * Returns those who have yet to move then.
 */
export function playAsPlanned(play: Play, moves: readonly Move[]): Creature[] {
  for (const [index, move] of moves.entries()) {
    const rest = moves.slice(index + 1);
    // A simulation changes its game in place.
    const before = rest.length > 0 && { ...play.game };
    makeMove(play, move);
    if (!before || !hasUpset(before, play.game, move, rest)) continue;
    return actorsOf(rest)
      .flatMap(({ id }) => play.game.creatures[id] ?? [])
      .filter(isAble);
  }
  return [];
}

/** Whether a fall or a push could come before the last of the moves. */
export const hangsOnDice = (moves: readonly Move[]): boolean =>
  moves.slice(0, -1).some(({ deed }) => deed.kind === "attack" || (deed.kind === "ability" && !isMinor(deed)));
