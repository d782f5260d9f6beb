import * as z from "zod";
import type { Audience } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, cell, creatureId } from "../../engine/values.ts";
import { CellSet } from "../../map/cell-set.ts";
import { sameCell } from "../../map/cells.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import type { Way } from "../../map/search.ts";
import { creaturesIn, isAble, isBodiless, isHelpless, loadOf } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature, Side } from "../creatures/records.ts";
import { whereSeen } from "../creatures/seen.ts";
import { keepersOf, who, witnessesOf } from "../creatures/witnesses.ts";
import { checkTurn, checkTurnKey, isLimited, turnArgument } from "./actions.ts";
import { shareOfFeet, stepFactor } from "./allowance.ts";
import { turnOf } from "./order.ts";
import type { Combatant } from "./records.ts";
import { firstBarred, pathArgument, planRoute } from "./route.ts";

interface CreatureWay extends Way {
  canPass(cell: Cell): boolean;
  canStop(cell: Cell): boolean;
  /** A walk may end there, and would not stand over anyone helpless. */
  isVacant(cell: Cell): boolean;
}

/** The index of the step on which something halts a walk or a push. The earliest answer counts. */
export const haltsAt = question<[view: View, mover: Creature, steps: readonly Cell[], how: "walk" | "push"], number>();

/** The extra steps that each cell is worth to a mover, for slow ground and the dangers that it knows of. */
export const cellCosts = question<[view: View, mover: Creature], (to: Cell) => number>();

/** The steps as far as the halt. Where someone stands on that cell, it goes on to the next that is free. */
export function untilHalted(
  view: View,
  mover: Creature,
  steps: readonly Cell[],
  how: "walk" | "push",
): readonly Cell[] {
  const halt = Math.min(...haltsAt.all(view, mover, steps, how));
  if (halt >= steps.length - 1) return steps;
  const { canStop } = wayFor(view, mover);
  const last = steps.findIndex((to, index) => index >= halt && canStop(to));
  return last < 0 ? steps : steps.slice(0, last + 1);
}

export const wayFor = (view: View, mover: Creature, maxSteps?: number): CreatureWay => ({
  ...wayAmong(creaturesIn(view, mover.scene), mover, maxSteps),
  costOf: cellCosts.ask(view, mover) ?? undefined,
});

export const takesRoom = (it: Creature): boolean => it.nature !== "astral" && isAble(it);

function cellsOfAll(present: readonly Creature[], counts: (creature: Creature) => boolean): CellSet {
  const cells = new CellSet();
  for (const it of present) if (counts(it)) cells.add(it.x, it.y);
  return cells;
}

/** Where some creatures stand, and for each side that has asked, which of those cells its members cannot pass. */
const crowdOf = memo((present: readonly Creature[]) => ({
  taken: cellsOfAll(present, takesRoom),
  lain: cellsOfAll(present, (it) => isHelpless(it) && !it.carrier),
  barred: {} as Partial<Record<Side, CellSet>>,
}));

/** C2. A creature passes through its own side and ends where nobody else stands. The helpless bar nothing. */
export function wayAmong(present: readonly Creature[], mover: Creature, maxSteps = Infinity): CreatureWay {
  const { taken, lain, barred } = crowdOf(present);
  barred[mover.side] ??= cellsOfAll(present, (it) => it.side !== mover.side && isAble(it) && !isBodiless(it));
  const foes = isBodiless(mover) ? undefined : barred[mover.side];
  const isItsOwn = (to: Cell): boolean =>
    sameCell(to, mover) && !present.some((it) => sameCell(it, to) && it.id !== mover.id && takesRoom(it));
  const canStop = (to: Cell): boolean => mover.nature === "astral" || !taken.has(to.x, to.y) || isItsOwn(to);
  return {
    canPass: (to) => !foes?.has(to.x, to.y),
    canStop,
    isVacant: (to) => canStop(to) && !lain.has(to.x, to.y),
    through: foes ? undefined : "walls",
    maxSteps,
  };
}

/** The feet of its turn that one step takes: more with a load (C12), and none in the Astral Realm (M7). */
export function feetPerStep(view: View, mover: Creature): number {
  if (mover.nature === "astral") return 0;
  const percent = loadOf(view, mover.id) ? view.ruleset.the.combat.carryingPercent : 100;
  return Math.round((FEET_PER_CELL * 100) / percent);
}

/** The feet that a walk takes, over whatever ground it crosses. */
export const feetFor = (view: View, mover: Creature, steps: readonly Cell[]): number =>
  steps.reduce((sum, to) => sum + (stepFactor.ask(view, mover, to) ?? 1), 0) * feetPerStep(view, mover);

/** It cannot walk at all, in a fight or out of one. */
const isRooted = (view: View, { id }: Creature): boolean => shareOfFeet(view, id) === 0 && !turnOf(view, id)?.waived;

const feetLeft = (view: View, { id }: Creature): number =>
  isLimited(view, id) ? (view.combatants[id]?.feet ?? 0) : Number.POSITIVE_INFINITY;

/** Over plain ground. Infinity outside a fight. */
export function stepsLeft(view: View, mover: Creature): number {
  const each = feetPerStep(view, mover);
  if (isRooted(view, mover)) return 0;
  return each === 0 ? Number.POSITIVE_INFINITY : Math.floor(feetLeft(view, mover) / each);
}

export const isBeyondFeet = (view: View, mover: Creature, steps: readonly Cell[]): boolean =>
  steps.length > stepsLeft(view, mover) || feetFor(view, mover, steps) > feetLeft(view, mover);

/** As much of a path as the creature can walk this turn and end on. */
export function partWay(view: View, mover: Creature, path: readonly Cell[], { canStop } = wayFor(view, mover)): Cell[] {
  const within = path.slice(0, stepsLeft(view, mover));
  while (feetFor(view, mover, within) > feetLeft(view, mover)) within.pop();
  return within.slice(0, within.findLastIndex(canStop) + 1);
}

export function checkFeet(view: View, mover: Creature, steps: readonly Cell[]): void {
  if (steps.length === 0) return;
  if (isRooted(view, mover)) refuse(`${mover.name} cannot move from the spot.`);
  const [feet, left] = [feetFor(view, mover, steps), feetLeft(view, mover)];
  if (feet > left) refuse(`That takes ${feet} feet, and ${mover.name} has ${left} left.`);
}

/** The GM gets the whole walk, and the party each stretch of it that lay in their sight. */
export function tellWalk(play: Play, mover: Creature, steps: readonly Cell[]): void {
  const trail = [{ x: mover.x, y: mover.y }, ...steps];
  const tell = (seen: Cell[], audience: Audience): void =>
    play.tell({ kind: "walked", quiet: true, actor: who(mover), steps: seen }, audience);
  const witnesses = witnessesOf(play.game, mover.scene);
  const where = whereSeen(play.game, mover);
  const seen = trail.map((at) => where.has(at.x, at.y));
  const keepers = seen.every(Boolean) ? witnesses : keepersOf(play.game, mover.id);
  tell(trail, keepers);
  const onlookers = witnesses.filter((reader) => !keepers.includes(reader));
  for (let start = onlookers.length > 0 ? seen.indexOf(true) : -1; start >= 0; ) {
    const end = [...seen, false].indexOf(false, start);
    tell(trail.slice(start, end), onlookers);
    start = seen.indexOf(true, end);
  }
}

/** The steps, at least one, of a creature as it stands. */
interface Walk {
  readonly actor: Creature;
  readonly steps: readonly Cell[];
}

/** The walker's place in its fight, less the feet that the walk takes. Nothing where feet are not counted. */
export function combatantAfter(view: View, { actor, steps }: Walk): Combatant | undefined {
  const combatant = view.combatants[actor.id];
  if (!combatant || !isLimited(view, actor.id)) return undefined;
  return { ...combatant, feet: Math.max(0, combatant.feet - feetFor(view, actor, steps)) };
}

function stride(play: Play, walks: readonly Walk[]): void {
  const spent = walks.flatMap((it) => combatantAfter(play.game, it) ?? []);
  if (spent.length > 0) play.put("combatants", ...spent);
  play.put("creatures", ...walks.map(({ actor, steps }) => ({ ...actor, ...steps.at(-1) })));
  for (const { actor, steps } of walks) {
    play.announce({ type: "walked", creature: actor.id, steps });
    tellWalk(play, actor, steps);
  }
}

/** `actor` is the creature as it was before it moved. */
export const announceArrival = (play: Play, { actor: { id, x, y }, steps }: Walk): void =>
  play.announce({ type: "arrived", creature: id, from: { x, y }, steps });

/** Makes walks that were planned on the true game: all in one write, unless one is halted or someone has moved since. */
export function takeSteps(play: Play, walks: readonly Walk[]): void {
  const { game } = play;
  const isPlain = ({ actor, steps }: Walk): boolean =>
    game.creatures[actor.id] === actor && haltsAt.ask(game, actor, steps, "walk") === null;
  if (walks.length > 1 && walks.every(isPlain)) {
    stride(play, walks);
    for (const walk of walks) announceArrival(play, walk);
  } else for (const { actor, steps } of walks) walkPath(play, actor.id, steps);
}

/**
 * Walks a planned path against the true game, and stops short of whatever its planner could not see. True if the
 * walker stands at the end of the path, and is still able to act.
 */
export function walkPath(play: Play, id: CreatureId, planned: readonly Cell[]): boolean {
  if (planned.length === 0) return true;
  const { game } = play;
  const actor = play.get("creatures", id);
  if (!isAble(actor)) return false;
  const way = wayFor(game, actor);
  const barred = firstBarred(game, actor, planned, way);
  const open = barred < 0 ? planned : planned.slice(0, barred);
  const possible = open.slice(0, open.findLastIndex(way.canStop) + 1);
  const steps = untilHalted(game, actor, possible, "walk");
  if (steps.length > 0) stride(play, [{ actor, steps }]);
  if (steps === possible && steps.length < planned.length) tellStoppedShort(play, actor);
  if (steps.length > 0) announceArrival(play, { actor, steps });
  const now = play.get("creatures", id);
  return isAble(now) && now.scene === actor.scene && sameCell(now, planned.at(-1) as Cell);
}

export function tellStoppedShort(play: Play, mover: Creature): void {
  play.tell({ kind: "stoppedShort", actor: who(mover) }, keepersOf(play.game, mover.id));
}

export const walk = command({
  shape: z.object({ creature: creatureId, to: cell, path: pathArgument, turn: turnArgument }),
  by: "seated",
  plan(view, { creature, to, path, turn }, sender) {
    const actor = findControlled(view, sender, creature);
    checkTurnKey(view, creature, turn);
    checkTurn(view, actor);
    if (!actor.scene || !view.maps[actor.scene]) refuse("This scene has no map: everyone is already in reach.");
    if (sameCell(actor, to)) refuse(`${actor.name} is already there.`);
    const way = wayFor(view, actor);
    if (!way.canStop(to)) refuse("Someone is in that place.");
    const steps = planRoute(view, actor, to, way, path);
    checkFeet(view, actor, steps);
    return { actor, steps, feet: feetFor(view, actor, steps) || steps.length * FEET_PER_CELL };
  },
  apply: (play, { actor, steps }) => void walkPath(play, actor.id, steps),
  label: ({ actor }) => `${actor.name}'s move`,
});
